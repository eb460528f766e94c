/* Baked textures for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_TEXTURES_H
#define BOUGH_TESTS_TEXTURES_H

#include "compiler/image/mips.h"
#include "runtime/base/error.h"

#include <bough/painter.h>

#define SAMPLE_TEXTURES BOUGH_SOURCE_DIR "/../shared/samples/textures/"

/* Bakes a <spray> or <bark> document. Errors call it test.xml. */
bough_texture_set bake_xml(const char *format, ...) BOUGH_PRINTF(1);

/* Returns the error that baking it must give. */
bough_error refusal_to_bake(const char *xml);

/* One cell of one mip, as a copy that the caller releases. */
bough_image copy_cell(const bough_texture_set *set, bough_texture_role role, uint32_t level, uint32_t cell);

/* The share of a picture's texels whose alpha passes the cut-off. */
double coverage_of(const bough_image *image);

bool same_texture(const bough_texture *first, const bough_texture *second);

void save_png(const char *path, const bough_image *image);

/* Skips the test where the sample photographs are absent. */
void need_sample_textures(void);

#endif
