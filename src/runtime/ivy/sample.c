/* Ivy that is asked to grow as a tree gets a wall of its own, so that every tool has something to show. */
#include "runtime/ivy/ivy.h"

#include <math.h>

static bool closest_on_wall(void *user, const float point[3], float reach, bough_hit *hit) {
    (void)user;
    *hit = (bough_hit){{point[0], point[1], 0}, {0, 0, 1}, fabsf(point[2])};
    return hit->distance <= reach;
}

static bool ray_to_wall(void *user, const float origin[3], const float direction[3], float reach,
                        bough_hit *hit) {
    (void)user;
    if (origin[2] * direction[2] >= 0 || fabsf(origin[2]) > reach * fabsf(direction[2])) {
        return false;
    }
    float distance = -origin[2] / direction[2];
    *hit = (bough_hit){
        {origin[0] + direction[0] * distance, origin[1] + direction[1] * distance, 0}, {0, 0, 1}, distance};
    return true;
}

/* A second at a time, so that a vine past the store's limit is refused as soon as it gets there. */
static bool grow_within_limit(bough_ivy *ivy, const bough_store *store, bough_error *error) {
    bough_ivy_status status = bough_ivy_get_status(ivy);
    while (status.growing > 0) {
        if (!bough_store_allows(store, (double)status.nodes + status.leaves, "the vine", error) ||
            !bough_ivy_advance(ivy, 1, error)) {
            return false;
        }
        status = bough_ivy_get_status(ivy);
    }
    return true;
}

bool bough_ivy_grow_sample(bough_ivy **ivy, const bough_species *species, uint32_t variant,
                           bough_store *store, bough_error *error) {
    const bough_ivy_params *params = species->ivy.items;
    bough_ivy_def def = {
        {closest_on_wall, ray_to_wall, NULL}, store->allocator, .sun = {0, 1, 1}, .scale = 1};
    bough_vine_def vine = {
        .facing = {0, 0, 1}, .length = params->sample_length * species->scale, .variant = variant};
    bough_skeleton skeleton;
    bough_store_clear(store);
    return bough_ivy_start(ivy, species, &def, error) && bough_ivy_spawn(*ivy, &vine, error) &&
           grow_within_limit(*ivy, store, error) &&
           bough_ivy_skeleton(*ivy, BOUGH_IVY_WHOLE, &skeleton, error) &&
           bough_store_adopt(store, &skeleton, error);
}
