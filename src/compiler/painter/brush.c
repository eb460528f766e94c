#include "compiler/painter/brush.h"

#include <stdlib.h>
#include <string.h>

#define FEWEST_TEXELS 12
#define MOST_TEXELS 1024

bool bough_brush_begin(bough_brush *brush, const bough_brush_params *params, float density,
                       bough_error *error) {
    uint32_t counts[2];
    for (int axis = 0; axis < 2; axis++) {
        float extent = brush->high[axis] - brush->low[axis];
        counts[axis] = (uint32_t)glm_clamp(extent * density, FEWEST_TEXELS, MOST_TEXELS);
        brush->density[axis] = (float)counts[axis] / extent;
    }
    brush->columns = counts[0];
    brush->rows = counts[1];
    brush->variation = params->color_variation;
    brush->flower = params->flower || params->outline == BOUGH_OUTLINE_BLOSSOM;
    size_t count = (size_t)brush->columns * brush->rows;
    brush->texels = bough_allocate(NULL, count, sizeof *brush->texels, error);
    if (brush->texels) {
        memset(brush->texels, 0, count * sizeof *brush->texels);
    }
    return brush->texels != NULL;
}

void bough_brush_finish(bough_brush *brush) {
    for (uint32_t row = 0; row < brush->rows; row++) {
        uint32_t band = row * BOUGH_BRUSH_BANDS / brush->rows;
        for (uint32_t column = 0; column < brush->columns; column++) {
            if (!brush->texels[(size_t)row * brush->columns + column].solid) {
                continue;
            }
            float left = brush->low[0] + (float)column / brush->density[0];
            for (uint32_t edge = band; edge <= band + 1; edge++) {
                brush->edges[edge][0] = glm_min(brush->edges[edge][0], left);
                brush->edges[edge][1] = glm_max(brush->edges[edge][1], left + 1 / brush->density[0]);
            }
        }
    }
}

void bough_brush_release(bough_brush *brush) {
    bough_release(NULL, brush->texels);
    *brush = (bough_brush){0};
}
