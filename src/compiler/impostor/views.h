/* An impostor's views, drawn at twice the size of its textures. */
#ifndef BOUGH_IMPOSTOR_VIEWS_H
#define BOUGH_IMPOSTOR_VIEWS_H

#include "compiler/lod/view.h"

#include <bough/impostor.h>

#define BOUGH_IMPOSTOR_GRID 8
#define BOUGH_IMPOSTOR_VIEWS (BOUGH_IMPOSTOR_GRID * BOUGH_IMPOSTOR_GRID)
#define BOUGH_IMPOSTOR_MIPS 5

typedef struct bough_views {
    bough_figure figure;
    bough_frame frame;
    uint32_t side; /* of a view, in texels */
    bough_view views[BOUGH_IMPOSTOR_VIEWS];
    bough_canvas canvases[BOUGH_IMPOSTOR_VIEWS];
} bough_views;

/* Sums over the samples that a texel covers. */
typedef struct bough_texel_sums {
    float covered;
    float bare;
    float bark;
    float leaves;
    vec3s color;
    vec3s normal;
    float depth;
    float occlusion;
    /* The share of the sun that arrives from direction s is shadow[3] + dot(shadow, s). */
    float shadow[4];
} bough_texel_sums;

/* Fills side x side texels of one view. Every view must have been drawn, since each is also a shadow map. */
void bough_views_resolve(const bough_views *views, uint32_t view, bough_texel_sums *texels);

/* Writes one view into every mip of the textures. `texels` has room for a third more than the view, for its
 * mips. Its coverage is multiplied by about `area`. */
void bough_views_store(bough_texel_sums *texels, uint32_t view, uint32_t side, float area,
                       bough_impostor *impostor);

#endif
