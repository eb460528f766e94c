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

#define BOUGH_NO_LIST UINT32_MAX

/* Four trees in a row, of which at least one is in view. */
typedef struct bough_sighting {
    uint32_t first_tree;
    uint32_t lists[4]; /* model * BOUGH_MAX_LODS + level, or BOUGH_NO_LIST */
    float blends[4];   /* above 0, the tree is in the next list too */
} bough_sighting;

struct bough_culler {
    const bough_forest *forest;
    bough_allocator allocator;
    uint32_t capacity;
    bough_ladder *ladders;      /* by species */
    bough_model_ball *balls;    /* by model */
    bough_model_levels *levels; /* by model */
    bough_forest_cell *cells;
    bough_bounds *blocks; /* round each BOUGH_BLOCK_CELLS cells in a row */
    bough_sighting *sightings;
    uint32_t *cursors; /* by list */
    bough_draw_list *lists;
    bough_drawn_tree *trees;
};

#define BOUGH_BLOCK_CELLS 16

/* Fills the lists and their trees from that many sightings. Returns the number of lists. */
uint32_t bough_sort_into_lists(const bough_culler *culler, size_t sightings);

#endif
