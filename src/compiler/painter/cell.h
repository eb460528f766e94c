/* One cell of the atlas: drawn from a model, then stored with its mips. */
#ifndef BOUGH_PAINTER_CELL_H
#define BOUGH_PAINTER_CELL_H

#include "compiler/image/raster.h"
#include "compiler/painter/model.h"

#include <bough/texture.h>

/* Samples along each side of a texel. */
#define BOUGH_CELL_SAMPLES 3

/* Seasons show these at different times, so their colours are never mixed. */
typedef enum bough_matter {
    BOUGH_MATTER_TWIG,
    BOUGH_MATTER_FLOWER,
    BOUGH_MATTER_LEAF,
    BOUGH_MATTER_COUNT
} bough_matter;

/* Colours are multiplied by their matter's cover, and the rest, but `random`, by the whole cover. */
typedef struct bough_cell_texel {
    float cover[BOUGH_MATTER_COUNT];
    vec3s color[BOUGH_MATTER_COUNT];
    float normal[2];
    float translucency;
    float distance;
    float random;
} bough_cell_texel;

typedef struct bough_cell {
    uint32_t width;
    uint32_t height;
    uint32_t margin; /* texels round the canvas */
    bough_cell_texel *texels;
    float *scratch; /* one number for each texel */
    bough_raster raster;
} bough_cell;

/* `zoom` shrinks the model towards the canvas' bottom centre. */
void bough_cell_draw(bough_cell *cell, const bough_sprig_mesh *model, const bough_spray_params *spray,
                     float zoom);

/* Writes every mip of the three leaf textures at a place in the grid, using up the cell's texels. */
void bough_cell_store(bough_cell *cell, const bough_texture textures[BOUGH_TEXTURE_COUNT], uint32_t column,
                      uint32_t row);

#endif
