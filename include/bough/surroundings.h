/* Trees that answer what stands round them. Everything is in the tree's own space: metres from its foot, Y
 * up.
 */
#ifndef BOUGH_SURROUNDINGS_H
#define BOUGH_SURROUNDINGS_H

#include <bough/surface.h>
#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_ATTRACTORS 1000000
#define BOUGH_MAX_SPHERES 1024

typedef struct bough_sphere {
    float center[3];
    float radius;
} bough_sphere;

/* Zero what is not wanted. Nothing here is kept after the call. */
typedef struct bough_surroundings {
    bough_surface obstacles;     /* both callbacks or neither; the ground may be among them */
    const bough_sphere *spheres; /* such as neighbours' crowns */
    const float *attractors;     /* three floats each; they replace the crown shape of a <colonize> */
    uint32_t sphere_count;
    uint32_t attractor_count;
} bough_surroundings;

/* bough_tree_grow among obstacles. A species with <colonize> grows round and away from them; in any species,
 * stems that would enter one are cut short and leaves that would touch one are left out. `surroundings` may
 * be NULL. Also fails with BOUGH_ERROR_ARGUMENT: for a missing callback or array, a number that is not within
 * 100 km of 0, a negative radius, or attractors for a species without <colonize>. */
bool bough_tree_grow_among(bough_tree *tree, const bough_seed *seed, uint32_t variant,
                           const bough_surroundings *surroundings, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
