/* What tree.vert and tree.frag know of a sample: its surface, its open sky and its shadow. */
#ifndef BOUGH_LOD_SHADING_H
#define BOUGH_LOD_SHADING_H

#include "compiler/lod/daylight.h"
#include "compiler/lod/view.h"

typedef struct bough_sun {
    bough_view view;
    bough_canvas map; /* the caller creates and releases it */
    float blur;       /* metres */
} bough_sun;

typedef struct bough_spot {
    bough_lit_surface surface;
    vec3s position; /* where its shadow is looked up */
    vec3s tap;      /* a random direction */
    float lift;     /* off the surface, in blurs */
    float extent;   /* how far its clump's sprites stray, in metres */
} bough_spot;

/* `toward` is in the tree's space. The figure's clumps are left turned that way. */
void bough_sun_draw(bough_sun *sun, const bough_frame *frame, vec3s toward, bough_figure *figure);

/* Sets each vertex's `overhead`. It draws over the sun's map. */
void bough_find_open_sky(bough_sun *scratch, const bough_frame *frame, bough_figure *figure);

/* The sample must be covered. */
bough_spot bough_spot_at(const bough_figure *figure, const bough_view *view, const bough_canvas *canvas,
                         uint32_t x, uint32_t y);

/* The share of the sun that reaches the spot. */
float bough_sun_at(const bough_sun *sun, const bough_spot *spot);

#endif
