/* A square depth map seen along one direction, for shadows. */
#ifndef BOUGH_RENDERER_DEPTH_MAP_H
#define BOUGH_RENDERER_DEPTH_MAP_H

#include <cglm/types.h>
#include <epoxy/gl.h>

typedef struct bough_depth_map {
    GLuint framebuffer;
    GLuint texture;
    int size;
} bough_depth_map;

/* Where a map lies in the world. */
typedef struct bough_depth_view {
    mat4 view_projection;
    mat4 lookup; /* the same, to coordinates from 0 to 1 */
    float texel; /* metres, along the longer side */
} bough_depth_view;

bough_depth_map bough_depth_map_create(int size);
void bough_depth_map_destroy(bough_depth_map *map);

/* Looks along the unit vector `direction`, and just takes in `box`. */
bough_depth_view bough_depth_map_view(const bough_depth_map *map, vec3 direction, vec3 box[2]);

/* Clears the map and makes it the target. */
void bough_depth_map_begin(const bough_depth_map *map);

#endif
