/* Stand-ins for a seed without textures: brown bark, and a plain green spray that still has seasons. */
#ifndef BOUGH_RENDERER_PLACEHOLDER_H
#define BOUGH_RENDERER_PLACEHOLDER_H

#include <bough/texture.h>

#define BOUGH_PLACEHOLDER_SIZE 64

/* The textures point into the struct, so do not move it. */
typedef struct bough_placeholders {
    bough_texture textures[BOUGH_TEXTURE_COUNT];
    uint8_t color[BOUGH_PLACEHOLDER_SIZE][BOUGH_PLACEHOLDER_SIZE][4];
    uint8_t marks[BOUGH_PLACEHOLDER_SIZE][BOUGH_PLACEHOLDER_SIZE][4];
    bough_mean_colors means;
} bough_placeholders;

void bough_placeholders_paint(bough_placeholders *placeholders);

#endif
