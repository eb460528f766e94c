/* How thick the bark is, which the mesh and the collision capsules must agree on. */
#ifndef BOUGH_MESH_GIRTH_H
#define BOUGH_MESH_GIRTH_H

#include "runtime/skeleton/spots.h"

#include <bough/mesh.h>

/* Rings with fewer sides stay round. */
#define BOUGH_FEWEST_BUMPY_SIDES 7

/* A limb's buried base ring is this many times its flare wider than the limb, and its collar this many. The
 * cone between them is about one flare wider where it comes out of the parent. */
#define BOUGH_COLLAR_BASE 2.6f
#define BOUGH_COLLAR_NECK 0.25f

/* A swelling at a stem's base that dies away. */
typedef struct bough_flare {
    wide amount;
    wide per_reach;
} bough_flare;

BOUGH_INLINE bough_flare bough_root_flare(const bough_mesh_def *def) {
    return (bough_flare){w_set(def->root_flare), w_set(1 / def->root_flare_height)};
}

/* `parent_radius` is 0 for a stem that stands on the ground. A fork swells only at its base ring. */
BOUGH_INLINE bough_flare bough_flare_of(const bough_mesh_def *def, wide_bits forks, wide base_radius,
                                        wide parent_radius) {
    wide_bits attached = w_less(w_set(0), parent_radius);
    bough_flare root = bough_root_flare(def);
    wide reach = w_mul_add(parent_radius, w_set(3), w_scale(base_radius, 8));
    return (bough_flare){
        w_select(attached, w_select(forks, w_set(0), w_set(def->junction_flare)), root.amount),
        w_select(attached, w_div(w_set(1), reach), root.per_reach)};
}

/* What the flare adds, as a share of the radius. */
BOUGH_INLINE wide bough_swelling(bough_flare flare, wide distance) {
    wide left = w_max(w_sub(w_set(1), w_mul(distance, flare.per_reach)), w_set(0));
    return w_mul(w_mul(flare.amount, left), w_mul(left, left));
}

BOUGH_INLINE wide bough_ring_radius(const bough_mesh_def *def, bough_flare flare, wide radius,
                                    wide distance) {
    return w_mul(w_scale(radius, def->radial_scale), w_plus(bough_swelling(flare, distance), 1));
}

/* The base ring of a fork, or of a limb with a collar, is this wide, or as wide as fits in its parent. */
BOUGH_INLINE wide bough_widest_base(const bough_mesh_def *def, wide radius) {
    return w_scale(radius, def->radial_scale * (1 + BOUGH_COLLAR_BASE * def->junction_flare));
}

/* The radius where a stem starts on its parent, before any flare; 0 only for a stem on the ground. */
BOUGH_INLINE float bough_parent_radius(const bough_skeleton *skeleton, const bough_stem *stem) {
    if (stem->parent == BOUGH_NO_PARENT) {
        return 0;
    }
    bough_spot spot = bough_spot_on(&skeleton->stems[stem->parent], stem->along);
    const bough_node *from = &skeleton->nodes[spot.node];
    return bough_max(from->radius + (from[1].radius - from->radius) * spot.share, 1e-9f);
}

/* Lobes belong to the stems that stand on the ground, and deepen into buttresses with the root flare. */
BOUGH_INLINE float bough_lobe_depth(const bough_mesh_def *def, const bough_stem *stem, float distance) {
    if (stem->parent != BOUGH_NO_PARENT || def->lobes == 0) {
        return 0;
    }
    float swelling = w_first(bough_swelling(bough_root_flare(def), w_set(distance)));
    return bough_min(def->lobe_depth * (1 + 6 * swelling), 0.5f);
}

uint32_t bough_capsules(const bough_skeleton *skeleton, const bough_mesh_def *def, float min_radius,
                        float scale, bough_capsule *capsules, uint32_t capacity);

#endif
