/* A brush is the flat picture of one leaf, stalk down, that the painter wraps on leaf meshes. */
#ifndef BOUGH_PAINTER_BRUSH_H
#define BOUGH_PAINTER_BRUSH_H

#include "compiler/image/color.h"
#include "compiler/image/source.h"
#include "compiler/painter/spray.h"

#define BOUGH_BRUSH_BANDS 6

typedef struct bough_brush_texel {
    vec3s color;
    float tilt[2]; /* of the surface's normal, to the right and to the tip */
    float translucency;
    bool solid;
} bough_brush_texel;

/* Lengths are metres from the stalk's foot, with y towards the tip. Row 0 is the lowest. */
typedef struct bough_brush {
    bough_brush_texel *texels;
    uint32_t columns;
    uint32_t rows;
    float low[2];
    float high[2];
    float density[2];                      /* texels in a metre */
    float edges[BOUGH_BRUSH_BANDS + 1][2]; /* left and right of a tight outline, at even heights */
    float variation;
    bool flower;
} bough_brush;

/* `density` is the texels in a metre that the painter would like. Release the brush even after a failure. */
bool bough_brush_from_outline(bough_brush *brush, const bough_brush_params *params, float density,
                              bough_error *error);
bool bough_brush_from_image(bough_brush *brush, const bough_brush_params *params, float density,
                            const bough_source *source, bough_error *error);
void bough_brush_release(bough_brush *brush);

/* For the two makers: gives a brush whose `low` and `high` are set its empty texels; and, once those are
 * painted, its edges. */
bool bough_brush_begin(bough_brush *brush, const bough_brush_params *params, float density,
                       bough_error *error);
void bough_brush_finish(bough_brush *brush);

/* The nearest texel. */
static inline const bough_brush_texel *bough_brush_at(const bough_brush *brush, float x, float y) {
    float column = glm_clamp((x - brush->low[0]) * brush->density[0], 0, (float)brush->columns - 1);
    float row = glm_clamp((y - brush->low[1]) * brush->density[1], 0, (float)brush->rows - 1);
    return &brush->texels[(size_t)(int)row * brush->columns + (size_t)(int)column];
}

#endif
