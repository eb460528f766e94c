/* The host's surfaces and spheres, as growth meets them. */
#ifndef BOUGH_COLONIZE_OBSTACLES_H
#define BOUGH_COLONIZE_OBSTACLES_H

#include "runtime/base/vector.h"
#include "runtime/skeleton/store.h"

#include <bough/surroundings.h>

/* Metres. Lower wood is tested as if at this height, so that the ground may be among the obstacles. */
#define BOUGH_FOOT_HEIGHT 0.25f

typedef struct bough_obstacle {
    float gap; /* below 0 inside a sphere */
    vec3s away;
} bough_obstacle;

static inline bool bough_has_obstacles(const bough_surroundings *around) {
    return around->obstacles.ray_cast || around->sphere_count > 0;
}

bool bough_surroundings_check(const bough_surroundings *around, bool colonizing, bough_error *error);

/* The gap is `reach` if nothing is nearer. */
bough_obstacle bough_nearest_obstacle(const bough_surroundings *around, vec3s point, float reach);
bough_obstacle bough_nearest_sphere(const bough_surroundings *around, vec3s point, float reach);

bool bough_surface_between(const bough_surroundings *around, vec3s from, vec3s to);

/* Cuts stems short of obstacles, and takes away what grew beyond and the leaves that touch one. */
bool bough_trim(bough_store *store, bough_array *scratch, const bough_surroundings *around,
                bough_error *error);

#endif
