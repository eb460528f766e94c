/* The ivy's questions to the surface. None trusts which way a face's normal points. */
#ifndef BOUGH_IVY_TOUCH_H
#define BOUGH_IVY_TOUCH_H

#include "runtime/ivy/state.h"

/* A place counts as clear with this share of the standoff, so that rounding does not undo a push. */
#define IVY_SNUG 0.98f

/* Moves `at` to the standoff from the nearest surface within `reach`, on the side that it is on. */
bool bough_ivy_rest(const bough_ivy *ivy, vec3s at, float reach, ivy_place *place);

/* Pushes a place away from whatever is too near. Fails in a slit, or below the ground. */
bool bough_ivy_push_clear(const bough_ivy *ivy, ivy_place *place);

/* The hit's normal faces the ray's origin. */
bool bough_ivy_cast(const bough_ivy *ivy, vec3s from, vec3s direction, float reach, bough_hit *hit);

bool bough_ivy_blocked(const bough_ivy *ivy, vec3s from, vec3s to);

/* The Y of a normal above which a surface counts as level ground. */
#define IVY_LEVEL 0.9f

/* From level ground, how near something to climb lies along `heading`: 1 at hand, and 0 out of reach. */
float bough_ivy_wall_ahead(const bough_ivy *ivy, const ivy_place *place, vec3s heading);

/* Lambert's cosine, or 0 in shadow. */
float bough_ivy_sunlight(const bough_ivy *ivy, const ivy_place *place);

#endif
