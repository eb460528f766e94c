/* The bark's two textures, from parameters or photographs. */
#ifndef BOUGH_BARK_BARK_H
#define BOUGH_BARK_BARK_H

#include "compiler/image/source.h"

#include <bough/texture.h>

/* In the order of the `pattern` row. */
typedef enum bough_bark_pattern {
    BOUGH_BARK_FURROWED,
    BOUGH_BARK_PLATED,
    BOUGH_BARK_PAPERY,
    BOUGH_BARK_SMOOTH,
    BOUGH_BARK_RINGED
} bough_bark_pattern;

typedef struct bough_bark_params {
#define ROW BOUGH_ROW_FIELD
#include "compiler/bark/bark.def"
#undef ROW
} bough_bark_params;

extern const bough_section bough_bark_section;

/* The caller releases the textures, even after a failure. */
bool bough_bark_bake(const bough_source *source, bough_texture textures[BOUGH_TEXTURE_COUNT],
                     bough_error *error);

#endif
