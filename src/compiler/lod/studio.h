/* Measures how much a mesh covers from all round, and how bright it is in daylight. */
#ifndef BOUGH_LOD_STUDIO_H
#define BOUGH_LOD_STUDIO_H

#include "compiler/lod/view.h"

#include <bough/impostor.h>

#define BOUGH_DIM_LIGHT 0.6f

/* Sums over the covered samples. */
typedef struct bough_tally {
    double area;
    double moment; /* the squared distance from the frame's middle */
    double light[3];
    double dim_light[3]; /* if leaf_light were BOUGH_DIM_LIGHT */
} bough_tally;

typedef struct bough_studio {
    bough_frame frames[BOUGH_MAX_IMPOSTORS]; /* each tree's first figure sets its frame */
    bough_canvas eye;
    bough_canvas sun;
    bough_canvas overhead;
} bough_studio;

/* Release it whether or not it succeeds. */
bool bough_studio_create(bough_studio *studio, uint32_t side, bough_error *error);
void bough_studio_release(bough_studio *studio);

/* Adds a figure of that tree to the tally; its light only if `lit`. */
void bough_studio_add(bough_studio *studio, uint32_t tree, const bough_figure *figure, bool lit,
                      bough_tally *tally);

#endif
