#include "runtime/ivy/touch.h"

/* Enough for a corner of three walls, or a groove of 50 degrees. */
#define MOST_PUSHES 8

bool bough_ivy_rest(const bough_ivy *ivy, vec3s at, float reach, ivy_place *place) {
    bough_hit hit;
    if (!ivy->def.surface.closest_point(ivy->def.surface.user, at.raw, reach, &hit)) {
        return false;
    }
    vec3s foot = v3_load(hit.position);
    bool touching = hit.distance < 0.01f * ivy->standoff;
    vec3s normal = v3_unit_or(v3_load(hit.normal), v3(0, 1, 0));
    place->normal = touching ? normal : v3_unit_or(glms_vec3_sub(at, foot), normal);
    place->centre = v3_step(foot, place->normal, ivy->standoff);
    return true;
}

bool bough_ivy_push_clear(const bough_ivy *ivy, ivy_place *place) {
    for (int push = 0; push < MOST_PUSHES; push++) {
        if (!bough_ivy_rest(ivy, place->centre, ivy->standoff * IVY_SNUG, place)) {
            return place->centre.y >= ivy->def.ground + ivy->standoff * IVY_SNUG;
        }
    }
    return false;
}

bool bough_ivy_cast(const bough_ivy *ivy, vec3s from, vec3s direction, float reach, bough_hit *hit) {
    if (!ivy->def.surface.ray_cast(ivy->def.surface.user, from.raw, direction.raw, reach, hit)) {
        return false;
    }
    if (glms_vec3_dot(v3_load(hit->normal), direction) > 0) {
        glm_vec3_negate(hit->normal);
    }
    return true;
}

bool bough_ivy_blocked(const bough_ivy *ivy, vec3s from, vec3s to) {
    vec3s way = glms_vec3_sub(to, from);
    float length = glms_vec3_norm(way);
    bough_hit hit;
    return length > 1e-9f && bough_ivy_cast(ivy, from, glms_vec3_scale(way, 1 / length), length, &hit);
}

float bough_ivy_wall_ahead(const bough_ivy *ivy, const ivy_place *place, vec3s heading) {
    float reach = ivy->params.runner_length;
    bough_hit hit;
    bool found = place->normal.y > IVY_LEVEL && bough_ivy_cast(ivy, place->centre, heading, reach, &hit);
    return found ? 1 - hit.distance / reach : 0;
}

float bough_ivy_sunlight(const bough_ivy *ivy, const ivy_place *place) {
    vec3s sun = v3_load(ivy->def.sun);
    float cosine = glms_vec3_dot(place->normal, sun);
    bough_hit hit;
    return cosine > 0 && !bough_ivy_cast(ivy, place->centre, sun, IVY_FAR, &hit) ? cosine : 0;
}
