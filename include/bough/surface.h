/* What plants feel of their surroundings: two questions, which the host's physics may answer, or Bough's own
 * search tree over a list of triangles. */
#ifndef BOUGH_SURFACE_H
#define BOUGH_SURFACE_H

#include <bough/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_hit {
    float position[3];
    float normal[3]; /* unit, of the face; it may point to either side, but Bough's own face the asker */
    float distance;  /* from the point asked about, or along the ray */
} bough_hit;

/* Each callback returns false when nothing lies within `reach`. Faces count from both sides. `direction` is
 * unit. */
typedef struct bough_surface {
    bool (*closest_point)(void *user, const float point[3], float reach, bough_hit *hit);
    bool (*ray_cast)(void *user, const float origin[3], const float direction[3], float reach,
                     bough_hit *hit);
    void *user;
} bough_surface;

#define BOUGH_MAX_SURFACE_TRIANGLES 64000000

/* Open, unwelded, flipped and degenerate triangles are all welcome. */
typedef struct bough_triangle_list {
    const void *positions;   /* three floats a vertex */
    size_t stride;           /* bytes from one vertex to the next; 0 stands for 12 */
    const uint32_t *indices; /* three a triangle; NULL takes the vertices in order */
    uint32_t vertex_count;
    uint32_t triangle_count;
} bough_triangle_list;

/* A bounding volume hierarchy. Once built it never changes, so all threads may use it at once. */
typedef struct bough_bvh bough_bvh;

typedef struct bough_bvh_hit {
    bough_hit hit;
    uint32_t triangle; /* index in the list */
    float u, v;        /* the weights of its second and third corners */
} bough_bvh_hit;

/* Copies the triangles, leaving out those with no area. Fails with BOUGH_ERROR_ARGUMENT (an index past the
 * last vertex, or a position that is not a number within 1e9 of 0), BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY.
 */
bough_bvh *bough_bvh_create(const bough_triangle_list *list, const bough_allocator *allocator,
                            bough_error *error);

/* Accepts NULL. */
void bough_bvh_destroy(bough_bvh *bvh);

/* Both callbacks, valid while `bvh` lives. */
bough_surface bough_bvh_surface(const bough_bvh *bvh);

/* Zeros if no triangle has any area. */
bough_bounds bough_bvh_bounds(const bough_bvh *bvh);

/* False if nothing is within `reach`. */
bool bough_bvh_closest_point(const bough_bvh *bvh, const float point[3], float reach, bough_bvh_hit *hit);

/* Finds the first triangle along the ray. With `hit` NULL it only tells whether there is one, and sooner. */
bool bough_bvh_ray_cast(const bough_bvh *bvh, const float origin[3], const float direction[3], float reach,
                        bough_bvh_hit *hit);

#ifdef __cplusplus
}
#endif

#endif
