/* Measures how much a mesh covers from all round, and what colour it is in daylight. */
#ifndef BOUGH_LOD_STUDIO_H
#define BOUGH_LOD_STUDIO_H

#include "compiler/lod/shading.h"

/* Every picture is lit three times over, to learn what leaf_light and leaf_depth would do to it. */
enum {
    BOUGH_AS_IT_IS,
    BOUGH_DIMMER,
    BOUGH_DEEPER,
    BOUGH_TRIALS
};

#define BOUGH_DIMMER_LIGHT 0.7f
#define BOUGH_DEEPER_BY 0.15f

typedef struct bough_tally {
    /* Sums over the covered samples. */
    double area;
    double moment; /* the squared distance from the frame's middle */
    /* Sums over the views. */
    double color[BOUGH_TRIALS][3]; /* the mean, as a screen shows it */
    double contrast[BOUGH_TRIALS]; /* its green, times how nearly the sun is behind the eye */
} bough_tally;

typedef struct bough_studio {
    bough_frame frame; /* the first figure sets it, so a studio serves one tree */
    bough_canvas eye;
    bough_sun sun;
} bough_studio;

/* Release it whether or not it succeeds. */
bool bough_studio_create(bough_studio *studio, uint32_t side, bough_error *error);
void bough_studio_release(bough_studio *studio);

/* Adds a figure to the tally; its colour only if `lit`. Each `tree` is seen from other sides. */
void bough_studio_add(bough_studio *studio, uint32_t tree, bough_figure *figure, bool lit,
                      bough_tally *tally);

#endif
