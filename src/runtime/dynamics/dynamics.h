/* From a skeleton and its wood to frequencies, and to how each node moves in wind. */
#ifndef BOUGH_DYNAMICS_DYNAMICS_H
#define BOUGH_DYNAMICS_DYNAMICS_H

#include "runtime/skeleton/spots.h"
#include "runtime/skeleton/store.h"

#include <bough/dynamics.h>

/* A stem with all that it carries, as a rigid body about its base. */
typedef struct bough_body {
    float moment[3]; /* the sum of mass times offset */
    float mass;
    float inertia; /* the sum of mass times squared distance */
    float area;    /* that the wind could meet */
    float give;    /* how far its tip would move in the strongest wind if it stayed linear, over its length */
    float vertex_hertz;
} bough_body;

/* What hangs at one station of a beam, wood aside. Station 2i is node i, and station 2i + 1 the middle of the
 * segment after it. Moments are about the station, and taken along the beam. */
typedef struct bough_load {
    float mass;
    float moment;
    float inertia;
    float area; /* of its leaves */
} bough_load;

/* The four ways in which wood moves. The first stems that sway on their own are limbs, their children
 * branches, and theirs twigs. */
typedef enum bough_mode {
    BOUGH_MODE_TRUNK,
    BOUGH_MODE_LIMB,
    BOUGH_MODE_BRANCH,
    BOUGH_MODE_TWIG
} bough_mode;

/* How a node moves in the strongest wind. A lever is the sum, from where its mode begins, of each piece of
 * stem times its turn; crossed with the axis of bending it gives a displacement that stretches nothing. Its
 * fourth value is the most that its length could be. */
typedef struct bough_node_sway {
    float limb_lever[4];
    float branch_lever[4];
    float turns[4]; /* by bough_mode: radians, but for the twig's shiver in metres */
} bough_node_sway;

typedef struct bough_stem_sway {
    float hertz[4]; /* of the trunk, limb and branch that it moves with, and its own */
    float limb_phase;
    float branch_phase;
    float phase;
    float twig_hertz;
    float bending; /* what its mode's turn gains in a metre */
    uint32_t mode; /* a bough_mode */
} bough_stem_sway;

typedef struct bough_dynamics {
    bough_array bodies;     /* bough_body, by stem */
    bough_array loads;      /* bough_load, two for each node */
    bough_array beam;       /* scratch */
    bough_array hertz;      /* float, by stem */
    bough_array stem_sways; /* bough_stem_sway */
    bough_array node_sways; /* bough_node_sway */
    float reach;            /* no node moves further than this, shiver aside */
    bool solved;
} bough_dynamics;

/* A twig's shiver is stored as a share of this much of the reach. */
#define BOUGH_SHIVER_RANGE 0.05f

/* Does nothing while `solved` is set. */
bool bough_dynamics_solve(bough_dynamics *dynamics, const bough_store *store, const bough_wood *wood,
                          bough_error *error);

void bough_dynamics_release(bough_dynamics *dynamics, const bough_allocator *allocator);

/* The three passes, in order. */
void bough_gather_loads(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood);
bool bough_solve_beams(bough_dynamics *dynamics, const bough_store *store, const bough_wood *wood,
                       bough_error *error);
void bough_spread_sway(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood);

#define BOUGH_LOWEST_HERTZ 0.125f
#define BOUGH_HIGHEST_HERTZ 31.5f
#define BOUGH_HERTZ_SHIFT 18

/* Rounds to six binary digits, which moves a frequency by at most 1.6%. Each of the 256 results fits a byte,
 * and makes whole cycles in 256 s, so that time can wrap. */
BOUGH_INLINE wide w_vertex_hertz(wide hertz) {
    wide_bits bits = w_bits(w_clamp(hertz, BOUGH_LOWEST_HERTZ, BOUGH_HIGHEST_HERTZ));
    bits = wb_add(bits, wb_set(1U << (BOUGH_HERTZ_SHIFT - 1)));
    return w_from_bits(wb_and(bits, wb_set(UINT32_MAX << BOUGH_HERTZ_SHIFT)));
}

BOUGH_INLINE wide w_leaf_hertz(const bough_wood *wood, wide size) {
    return w_div(w_set(wood->leaf_flutter), w_sqrt(size));
}

#endif
