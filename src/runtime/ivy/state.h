/* What the stages of the ivy share. A vine is a list of points in the order of their birth. */
#ifndef BOUGH_IVY_STATE_H
#define BOUGH_IVY_STATE_H

#include <bough/ivy.h>

#include "runtime/base/hash.h"
#include "runtime/base/vector.h"
#include "runtime/ivy/crowd.h"
#include "runtime/params/species.h"

#define IVY_NONE UINT32_MAX
#define IVY_PIECE_POINTS 64

/* A vine ticks on every fifth beat, and vines take turns, which spreads the work over frames. */
#define IVY_BEATS_PER_TICK 5

/* The most points that one step adds: four segments, each halved three times. */
#define IVY_SPAN_POINTS 32
#define IVY_MOST_LEAVES 3

/* Stands for any distance, in a query. */
#define IVY_FAR 1e6f

/* A spot with room for the thickest stem. Thinner wood lies further in against the normal, and so inside the
 * ball that was found clear: however it thickens, it rests on the surface and never cuts it. */
typedef struct ivy_place {
    vec3s centre;
    vec3s normal;
} ivy_place;

typedef struct ivy_point {
    ivy_place place;
    float radius;
    float length;      /* from the previous point */
    float starts;      /* the tick at which the tip leaves the previous point... */
    float arrives;     /* ...and gets here */
    uint32_t previous; /* for a shoot's first point, the one that it sprouts from */
    uint32_t next;     /* on the same shoot, or IVY_NONE */
    uint32_t first_leaf;
    uint8_t level;
    bool clings;
} ivy_point;

typedef struct ivy_leaf {
    vec3s foot; /* where the stalk meets the card */
    vec3s direction;
    vec3s face;
    float size;
    float random;
    uint32_t point;
} ivy_leaf;

typedef enum ivy_hold {
    IVY_CLINGING,
    IVY_BRIDGING,
    IVY_HANGING
} ivy_hold;

/* Where a shoot has got to. */
typedef struct ivy_tip {
    ivy_place place;
    vec3s heading;
    ivy_hold hold;
    uint32_t loose_steps; /* since it last clung */
} ivy_tip;

/* The spline needs the node after next, so the tip is one step ahead of the last point. */
typedef struct ivy_shoot {
    ivy_tip tip;
    vec3s behind; /* the node before the last point */
    uint32_t last_point;
    uint32_t key;
    uint32_t steps;
    float left;    /* metres */
    float upward;  /* multiplies the species' */
    float ticks;   /* that a step takes */
    float arrives; /* the tick of the last point */
    uint8_t level;
    bool runner;
} ivy_shoot;

typedef struct ivy_vine {
    bough_array points; /* ivy_point; the first is the root */
    bough_array leaves; /* ivy_leaf, in the order of their points */
    bough_array shoots; /* ivy_shoot: those that are growing */
    bough_array pieces; /* uint32_t: the number of the piece for each run of IVY_PIECE_POINTS */
    uint32_t key;
    uint32_t clock;       /* ticks since it was planted */
    uint32_t young_piece; /* all before it have settled */
    uint32_t thickened;   /* how many points it had when it last thickened */
    uint32_t nodes;
    float hunger; /* rises while no bud finds room */
    float length;
    float wanted_length;
    bool spent; /* it makes no more shoots */
    bool done;
} ivy_vine;

typedef struct ivy_piece {
    uint32_t vine;
    uint32_t first_point;
    float settles; /* the tick at which its last leaf is open */
    bool changed;
} ivy_piece;

struct bough_ivy {
    bough_ivy_def def;       /* its sun is unit or zero */
    bough_ivy_params params; /* scaled */
    float swell;             /* the most that the mesher enlarges a radius by */
    float standoff;          /* from the surface to a place's centre */
    float turn_slope;
    float card_scale;
    float fold_sine; /* how far a card's edges lie behind its ridge, over its half width */
    float full_cell; /* the count at which a cell of the crowd has the species' density */
    double seconds;
    uint64_t beats;
    uint32_t vine_count;
    uint32_t growing;
    bough_array vines;   /* ivy_vine; those past `vine_count` are kept for their memory */
    bough_array pieces;  /* ivy_piece */
    bough_array changed; /* uint32_t, with room for every piece */
    ivy_crowd crowd;
    bough_array scratch;
    bough_array stems; /* the skeleton last asked for */
    bough_array nodes;
    bough_array cards;
};

/* Draws for one purpose of one step, so that none depends on any other step. */
typedef struct ivy_dice {
    uint32_t key;
    uint32_t thrown;
} ivy_dice;

typedef enum ivy_purpose {
    IVY_FOR_STEERING,
    IVY_FOR_LEAVES,
    IVY_FOR_BUDS
} ivy_purpose;

static inline ivy_dice ivy_dice_for(uint32_t key, uint32_t step, ivy_purpose purpose) {
    return (ivy_dice){bough_hash_pair(bough_hash_pair(key, step), purpose), 0};
}

/* From 0 up to 1. Never throw twice in one expression, where compilers choose the order. */
static inline float ivy_throw(ivy_dice *dice) {
    return bough_hash_unit(bough_hash_pair(dice->key, dice->thrown++));
}

static inline float ivy_between(ivy_dice *dice, float low, float high) {
    return low + (high - low) * ivy_throw(dice);
}

static inline vec3s ivy_jitter(ivy_dice *dice) {
    vec3s jitter;
    for (int axis = 0; axis < 3; axis++) {
        jitter.raw[axis] = ivy_between(dice, -1, 1);
    }
    return jitter;
}

static inline ivy_point *ivy_points(const ivy_vine *vine) {
    return vine->points.items;
}

static inline ivy_vine *ivy_vine_at(const bough_ivy *ivy, uint32_t index) {
    return (ivy_vine *)ivy->vines.items + index;
}

/* The middle of a stem of this radius. */
static inline vec3s ivy_axis(const bough_ivy *ivy, const ivy_place *place, float radius) {
    return v3_step(place->centre, place->normal, (radius - ivy->params.max_radius) * ivy->swell);
}

/* 0 on bare wall, and 1 at the species' density. */
static inline float ivy_crowding(const bough_ivy *ivy, vec3s at) {
    return (float)bough_crowd_count(&ivy->crowd, at) / ivy->full_cell;
}

/* Finds where a vine starts. */
bool bough_ivy_find_root(const bough_ivy *ivy, const bough_vine_def *def, ivy_place *root);

/* Moves the tip on one step. Returns false, leaving it, if it has nowhere to go. */
bool bough_ivy_steer(const bough_ivy *ivy, ivy_shoot *shoot);

/* Smooths the way from nodes[1] to nodes[2] into places that are clear, and joined by clear lines. Returns
 * how many, the last being nodes[2], or 0 if there is no such way. */
uint32_t bough_ivy_smooth(const bough_ivy *ivy, const ivy_place nodes[4], ivy_place span[IVY_SPAN_POINTS]);

/* May put leaves on the shoot's last point; the vine has room for them. */
void bough_ivy_add_leaves(const bough_ivy *ivy, ivy_vine *vine, const ivy_shoot *shoot);

/* One tick of a vine's shoots and buds. */
bool bough_ivy_grow_shoots(bough_ivy *ivy, ivy_vine *vine, bough_error *error);

/* Makes room for one step's points, leaves and piece. */
bool bough_ivy_make_room(bough_ivy *ivy, ivy_vine *vine, bough_error *error);

/* Appends a point, and returns its index. */
uint32_t bough_ivy_add_point(bough_ivy *ivy, ivy_vine *vine, const ivy_point *point);

/* One tick of a vine's wood and leaves: marks the pieces that change, and notes when none will again. */
bool bough_ivy_age(bough_ivy *ivy, ivy_vine *vine, bough_error *error);

#endif
