/* What the culler keeps between frames. */
#ifndef BOUGH_FOREST_CULLER_H
#define BOUGH_FOREST_CULLER_H

#include "runtime/forest/format.h"

/* A model as culling reads it: four floats in one load. */
typedef struct bough_model_ball {
    float middle;
    float radius;
    float height;
    float coarsest_below; /* pixels */
} bough_model_ball;

typedef struct bough_model_levels {
    const bough_ladder *ladder;
    uint32_t coarsest_list;
} bough_model_levels;

struct bough_culler {
    const bough_forest *forest;
    bough_allocator allocator;
    uint32_t capacity;
    bough_ladder *ladders;      /* by species */
    bough_model_ball *balls;    /* by model */
    bough_model_levels *levels; /* by model */
    bough_forest_cell *cells;
    bough_bounds *blocks; /* round each BOUGH_BLOCK_CELLS cells in a row */
    /* The trees in view before they are sorted, with room for BOUGH_SIGHTINGS_AT_ONCE past the capacity. */
    bough_drawn_tree *sighted;
    uint32_t *sighted_lists; /* model * BOUGH_MAX_LODS + level */
    uint32_t *cursors;       /* by list */
    bough_draw_list *lists;
    bough_drawn_tree *trees;
};

#define BOUGH_BLOCK_CELLS 16

/* Four trees, each at two levels. */
#define BOUGH_SIGHTINGS_AT_ONCE 8

#endif
