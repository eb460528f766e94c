#ifndef BOUGH_SURFACE_BVH_H
#define BOUGH_SURFACE_BVH_H

#include <bough/surface.h>

#include "runtime/base/vector.h"

/* The builder keeps every path from the root shorter than this. */
#define BOUGH_BVH_DEPTH 64

typedef struct bough_bvh_node {
    vec3s min;
    uint32_t first; /* a leaf's first triangle, or the first of two children side by side */
    vec3s max;
    uint32_t count; /* of triangles; 0 for a node with children */
} bough_bvh_node;

typedef struct bough_bvh_triangle {
    vec3s corner;
    vec3s edges[2]; /* to the second and third corners */
    vec3s normal;   /* unit */
    uint32_t index;
} bough_bvh_triangle;

struct bough_bvh {
    bough_allocator allocator;
    bough_bvh_node *nodes;
    bough_bvh_triangle *triangles;
    uint32_t node_count; /* 0 when there are no triangles */
};

#endif
