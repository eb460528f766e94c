/* The one leaf image of an export. Other programs' materials cannot repeat a sprite inside an atlas, so a
 * card that does gets a cell with its repeats painted in. The flipbook's further frames are left out. */
#ifndef BOUGH_EXPORT_SHEET_H
#define BOUGH_EXPORT_SHEET_H

#include "compiler/export/scene.h"
#include "compiler/export/texels.h"

#include <bough/lod.h>

#define BOUGH_MAX_PATTERNS (2 * BOUGH_MAX_LODS)

/* What a card shows. 1 x 1 has a cell for each sprite, and any other pattern one cell. */
typedef struct bough_pattern {
    float repeats[2];
    bool clump; /* a sprite at every half step */
    uint32_t first_cell;
} bough_pattern;

/* Starts zeroed but for the seed, which may be NULL. */
struct bough_sheet {
    const bough_seed *seed;
    bough_pattern patterns[BOUGH_MAX_PATTERNS];
    uint32_t pattern_count;
    uint32_t cell_count;
};

/* Adds the commonest patterns of a scene's cards. All these functions fail only with BOUGH_ERROR_MEMORY. */
bool bough_sheet_add(bough_sheet *sheet, const bough_scene *scene, bough_error *error);

/* A UV for each vertex, for the caller to free. Each card takes the pattern most like its own. */
float *bough_sheet_uvs(const bough_sheet *sheet, const bough_part *part, bough_error *error);

/* The cells in a row and in a column. */
void bough_sheet_grid(const bough_sheet *sheet, uint32_t grid[2]);

/* The seed must have textures. The caller releases both images whatever the result. */
bool bough_sheet_paint(const bough_sheet *sheet, bough_image *color, bough_image *normal, bough_error *error);

static inline bool bough_pattern_is_plain(const bough_pattern *pattern) {
    return pattern->repeats[0] == 1 && pattern->repeats[1] == 1;
}

#endif
