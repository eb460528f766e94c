/* How thick the bark is, which the mesh and the collision capsules must agree on. */
#ifndef BOUGH_MESH_GIRTH_H
#define BOUGH_MESH_GIRTH_H

#include "runtime/base/wide_math.h"
#include "runtime/skeleton/store.h"

#include <bough/mesh.h>

/* Rings with fewer sides stay round. */
#define BOUGH_FEWEST_BUMPY_SIDES 7

/* A swelling at a stem's base that dies away. */
typedef struct bough_flare {
    float amount;
    float per_reach;
} bough_flare;

BOUGH_INLINE bough_flare bough_flare_of(const bough_mesh_def *def, const bough_stem *stem, float base_radius,
                                        float parent_radius) {
    if (stem->parent == BOUGH_NO_PARENT) {
        return (bough_flare){def->root_flare, 1 / def->root_flare_height};
    }
    float amount = stem->kind == BOUGH_STEM_FORK ? 0 : def->junction_flare;
    return (bough_flare){amount, 1 / (3 * parent_radius + 8 * base_radius)};
}

/* What the flare adds, as a share of the radius. */
BOUGH_INLINE float bough_swelling(bough_flare flare, float distance) {
    float left = bough_max(1 - distance * flare.per_reach, 0);
    return flare.amount * left * left * left;
}

/* The radius where a stem starts on its parent, before any flare; 0 for a trunk. */
BOUGH_INLINE float bough_parent_radius(const bough_skeleton *skeleton, const bough_stem *stem) {
    if (stem->parent == BOUGH_NO_PARENT) {
        return 0;
    }
    bough_spot spot = bough_spot_on(&skeleton->stems[stem->parent], stem->along);
    const bough_node *from = &skeleton->nodes[spot.node];
    return from->radius + (from[1].radius - from->radius) * spot.share;
}

/* Lobes belong to the stems that stand on the ground, and deepen into buttresses with the root flare. */
BOUGH_INLINE float bough_lobe_depth(const bough_mesh_def *def, const bough_stem *stem, float distance) {
    if (stem->parent != BOUGH_NO_PARENT || def->lobes == 0) {
        return 0;
    }
    return bough_min(def->lobe_depth * (1 + 6 * bough_swelling(bough_flare_of(def, stem, 0, 0), distance)),
                     0.5f);
}

uint32_t bough_capsules(const bough_skeleton *skeleton, const bough_mesh_def *def, float min_radius,
                        float scale, bough_capsule *capsules, uint32_t capacity);

#endif
