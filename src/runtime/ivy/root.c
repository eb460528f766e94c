/* Finds where a vine starts. Winding cannot be trusted, so inside means that no ray gets out. */
#include "runtime/base/wide_math.h"
#include "runtime/ivy/touch.h"

#define WAYS 96
#define GOLDEN_TURN 0.381966f
#define MOST_WALLS 8

/* Evenly spread directions, from a sine of `lowest` up. */
static vec3s way_of(int index, float lowest) {
    float y = lowest + (1 - lowest) * ((float)index + 0.5f) / WAYS;
    wide_angle turn = w_angle(w_set((float)index * GOLDEN_TURN));
    float level = sqrtf(1 - y * y);
    return glms_vec3_normalize(v3(w_first(turn.cos) * level, y, w_first(turn.sin) * level));
}

/* Buildings often lack a floor, so rays that lead down do not count. */
static bool is_open(const bough_ivy *ivy, vec3s at) {
    for (int i = 0; i < WAYS; i++) {
        bough_hit hit;
        if (!bough_ivy_cast(ivy, at, way_of(i, 0), IVY_FAR, &hit)) {
            return true;
        }
    }
    return false;
}

static bool snap(const bough_ivy *ivy, vec3s at, ivy_place *root) {
    at.y = glm_max(at.y, ivy->def.ground + 2 * ivy->standoff);
    return bough_ivy_rest(ivy, at, IVY_FAR, root) && bough_ivy_push_clear(ivy, root);
}

/* Follows a ray through walls, and takes the first open place behind one if it is nearer than `*nearest`. */
static void try_way_out(const bough_ivy *ivy, vec3s from, vec3s way, float *nearest, ivy_place *root) {
    float travelled = 0;
    for (int wall = 0; wall < MOST_WALLS; wall++) {
        bough_hit hit;
        if (!bough_ivy_cast(ivy, v3_step(from, way, travelled), way, *nearest - travelled, &hit)) {
            return;
        }
        travelled += hit.distance + 0.1f * ivy->standoff;
        ivy_place behind;
        if (travelled < *nearest &&
            snap(ivy, v3_step(v3_load(hit.position), v3_load(hit.normal), -ivy->standoff), &behind) &&
            is_open(ivy, behind.centre)) {
            *nearest = travelled;
            *root = behind;
        }
    }
}

static bool way_out(const bough_ivy *ivy, vec3s from, ivy_place *root) {
    float nearest = IVY_FAR;
    for (int i = 0; i < WAYS; i++) {
        try_way_out(ivy, from, way_of(i, -1), &nearest, root);
    }
    return nearest < IVY_FAR;
}

bool bough_ivy_find_root(const bough_ivy *ivy, const bough_vine_def *def, ivy_place *root) {
    ivy_place nearest;
    if (!bough_ivy_rest(ivy, v3_load(def->position), IVY_FAR, &nearest)) {
        return false;
    }
    vec3s facing = v3_unit_or(v3_load(def->facing), glms_vec3_zero());
    if (glms_vec3_norm2(facing) > 0) {
        vec3s foot = v3_step(nearest.centre, nearest.normal, -ivy->standoff);
        return snap(ivy, v3_step(foot, facing, ivy->standoff), root);
    }
    bool fits = snap(ivy, nearest.centre, root);
    if (fits && is_open(ivy, root->centre)) {
        return true;
    }
    return way_out(ivy, fits ? root->centre : nearest.centre, root) || fits;
}
