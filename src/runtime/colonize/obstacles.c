#include "runtime/colonize/obstacles.h"

#include "runtime/base/error.h"
#include "runtime/base/wide.h"

#define FARTHEST 1e5f

/* False for NaN. */
static bool are_sane(const float *values, size_t count) {
    bool sane = true;
    for (size_t i = 0; i < count; i++) {
        sane &= fabsf(values[i]) <= FARTHEST;
    }
    return sane;
}

static const char *fault_of(const bough_surroundings *around, bool colonizing) {
    if (!around->obstacles.ray_cast != !around->obstacles.closest_point) {
        return "obstacles need both callbacks, or neither";
    }
    if ((around->sphere_count > 0 && !around->spheres) ||
        (around->attractor_count > 0 && !around->attractors)) {
        return "items are counted in an array that is NULL";
    }
    if (around->attractor_count > 0 && !colonizing) {
        return "attractors need a species with <colonize>";
    }
    for (uint32_t i = 0; i < around->sphere_count; i++) {
        const bough_sphere *sphere = &around->spheres[i];
        if (!are_sane(sphere->center, 3) || !are_sane(&sphere->radius, 1) || sphere->radius < 0) {
            return "a sphere needs a center within 100 km, and a radius from 0 to 100 km";
        }
    }
    return are_sane(around->attractors, (size_t)around->attractor_count * 3)
               ? NULL
               : "an attractor is not a number within 100 km";
}

bool bough_surroundings_check(const bough_surroundings *around, bool colonizing, bough_error *error) {
    if (around->attractor_count > BOUGH_MAX_ATTRACTORS || around->sphere_count > BOUGH_MAX_SPHERES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "surroundings: %lu attractors and %lu spheres; the limits are %d and %d",
                          (unsigned long)around->attractor_count, (unsigned long)around->sphere_count,
                          BOUGH_MAX_ATTRACTORS, BOUGH_MAX_SPHERES);
    }
    const char *fault = fault_of(around, colonizing);
    return !fault || BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "surroundings: %s", fault);
}

bough_obstacle bough_nearest_sphere(const bough_surroundings *around, vec3s point, float reach) {
    bough_obstacle nearest = {reach, v3(0, 1, 0)};
    for (uint32_t i = 0; i < around->sphere_count; i++) {
        vec3s away = glms_vec3_sub(point, v3_load(around->spheres[i].center));
        float gap = glms_vec3_norm(away) - around->spheres[i].radius;
        if (gap < nearest.gap) {
            nearest = (bough_obstacle){gap, v3_unit_or(away, v3(0, 1, 0))};
        }
    }
    return nearest;
}

bough_obstacle bough_nearest_obstacle(const bough_surroundings *around, vec3s point, float reach) {
    const bough_surface *surface = &around->obstacles;
    bough_obstacle nearest = bough_nearest_sphere(around, point, reach);
    bough_hit hit;
    if (surface->closest_point && nearest.gap > 0 &&
        surface->closest_point(surface->user, point.raw, nearest.gap, &hit) && are_sane(hit.position, 3)) {
        vec3s away = glms_vec3_sub(point, v3_load(hit.position));
        nearest = (bough_obstacle){glms_vec3_norm(away), v3_unit_or(away, v3(0, 1, 0))};
    }
    return nearest;
}

bool bough_surface_between(const bough_surroundings *around, vec3s from, vec3s to) {
    const bough_surface *surface = &around->obstacles;
    from.y = bough_max(from.y, BOUGH_FOOT_HEIGHT);
    to.y = bough_max(to.y, BOUGH_FOOT_HEIGHT);
    vec3s way = glms_vec3_sub(to, from);
    float length = glms_vec3_norm(way);
    bough_hit hit;
    return surface->ray_cast && length > 1e-6f &&
           surface->ray_cast(surface->user, from.raw, glms_vec3_scale(way, 1 / length).raw, length, &hit);
}
