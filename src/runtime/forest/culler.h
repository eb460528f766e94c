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

/* A tree in view, before the lists are sorted. */
typedef struct bough_sighting {
    uint32_t tree;
    uint32_t list; /* model * BOUGH_MAX_LODS + level */
    float cos_turn;
    float sin_turn;
    float fade;
} bough_sighting;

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
    bough_sighting *sightings; /* with room for BOUGH_SIGHTINGS_AT_ONCE past the capacity */
    uint32_t *cursors;         /* by list */
    bough_draw_list *lists;
    bough_drawn_tree *trees;
};

/* Four trees, each at two levels. */
#define BOUGH_SIGHTINGS_AT_ONCE 8

#endif
