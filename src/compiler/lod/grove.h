/* The few variants of a species that its ladder is fitted to. */
#ifndef BOUGH_LOD_GROVE_H
#define BOUGH_LOD_GROVE_H

#include "compiler/lod/sprites.h"
#include "runtime/lod/lods.h"

#define BOUGH_LARGEST_SPREAD 100.0f /* that clump_spread allows */

typedef struct bough_grove {
    bough_tree *trees[BOUGH_MAX_IMPOSTORS];
    uint32_t variants[BOUGH_MAX_IMPOSTORS];
    uint32_t count;
    bough_mesh_def full; /* the species' own options */
    bool climbs;
    float flatness; /* of the first tree's leaves */
    /* Means over the trees. */
    float bark_triangles;
    float leaves;
    float leaf_size;
    float trunk_radius;
    float height; /* the least */
} bough_grove;

/* How long LOD 0's cards are when the tree is `pixels` tall. */
static inline float bough_card_pixels(const bough_grove *grove, float pixels) {
    return grove->leaf_size * grove->full.leaf_scale * pixels / grove->height;
}

/* Spends a recipe's budget, by counting alone, and so the same with or without textures. Lowers its `pixels`
 * if a stem wider than a pixel would otherwise vanish. */
bool bough_search_recipe(const bough_grove *grove, bough_recipe *recipe, bough_error *error);

/* Sets the clump_ options from how the first tree's leaves lie. The density is the least that looks well, or
 * 0 if the clumps are better left as they lie. */
bool bough_shape_clumps(const bough_grove *grove, uint32_t lod, bough_recipe *recipe, bough_error *error);

/* Draws the first `trees` of the grove, and sizes each recipe's cards and twigs to look as LOD 0 does. */
bool bough_calibrate_recipes(const bough_grove *grove, uint32_t trees, const bough_texture_set *textures,
                             bough_recipe *recipes, uint32_t count, bough_error *error);

#endif
