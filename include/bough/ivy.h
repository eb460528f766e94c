/* Ivy that grows over the host's surfaces as time passes. docs/ivy.md shows the whole loop. */
#ifndef BOUGH_IVY_H
#define BOUGH_IVY_H

#include <bough/seed.h>
#include <bough/skeleton.h>
#include <bough/surface.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any number of vines of one species, which avoid each other. All positions are in the surface's own space,
 * in metres with Y up. One thread at a time may use it. */
typedef struct bough_ivy bough_ivy;

typedef struct bough_ivy_def {
    bough_surface surface; /* asked only during bough_ivy_spawn and bough_ivy_advance */
    bough_allocator allocator;
    float sun[3]; /* towards the sun; any length, and zeros for none */
    float ground; /* nothing grows below this Y; -FLT_MAX by default */
    float scale;  /* multiplies every size of the species, from 0.01 to 100; 1 by default */
} bough_ivy_def;

typedef struct bough_vine_def {
    float position[3]; /* snaps to the nearest surface */
    float facing[3];   /* the side of it to grow on, such as a pick's normal. With zeros it is the side that
                          `position` is on or, if that is shut in, the nearest open side. */
    float length;      /* of all its stems together, at which it stops */
    uint32_t variant;
} bough_vine_def;

typedef struct bough_ivy_status {
    uint32_t vines;
    uint32_t growing; /* vines that will still change */
    uint32_t pieces;
    uint32_t nodes; /* steps taken, before smoothing */
    uint32_t leaves;
    float length;
    double seconds; /* since it was created or cleared */
} bough_ivy_status;

/* In steps of one vine: 50 km at 5 cm a step. */
#define BOUGH_IVY_MAX_NODES 1000000

/* Stands for all pieces together. */
#define BOUGH_IVY_WHOLE UINT32_MAX

bough_ivy_def bough_default_ivy_def(void);

/* Whether the species has an <ivy>. */
bool bough_seed_is_ivy(const bough_seed *seed);

/* The seed may be closed afterwards. Fails with BOUGH_ERROR_ARGUMENT or BOUGH_ERROR_MEMORY. */
bough_ivy *bough_ivy_create(const bough_seed *seed, const bough_ivy_def *def, bough_error *error);

/* Accepts NULL. */
void bough_ivy_destroy(bough_ivy *ivy);

/* Removes every vine and piece, and keeps the memory. */
void bough_ivy_clear(bough_ivy *ivy);

/* Plants a vine. Fails with BOUGH_ERROR_ARGUMENT (a bad value, or no surface with room for a stem),
 * BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY, changing nothing. */
bool bough_ivy_spawn(bough_ivy *ivy, const bough_vine_def *vine, bough_error *error);

/* Changes growth from now on. Zeros, or anything that is not a number, put the sun out. */
void bough_ivy_set_sun(bough_ivy *ivy, const float sun[3]);

/* Lets time pass; INFINITY grows every vine to its end. How the time is cut into calls makes no difference.
 * Fails with BOUGH_ERROR_ARGUMENT or BOUGH_ERROR_MEMORY; what has grown stays whole. */
bool bough_ivy_advance(bough_ivy *ivy, double seconds, bough_error *error);

bough_ivy_status bough_ivy_get_status(const bough_ivy *ivy);

/* Pieces are numbered from 0 as they appear, and each is a few metres of one vine. This takes one that is new
 * or has changed since it was last taken, and returns false when none is left. */
bool bough_ivy_next_changed(bough_ivy *ivy, uint32_t *piece);

/* One piece, or BOUGH_IVY_WHOLE, as it is now, for bough_tree_set_skeleton, which works out its frames and
 * anchors. It may be empty. The arrays last until the next call of this function. Fails with
 * BOUGH_ERROR_ARGUMENT or BOUGH_ERROR_MEMORY. */
bool bough_ivy_skeleton(bough_ivy *ivy, uint32_t piece, bough_skeleton *skeleton, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
