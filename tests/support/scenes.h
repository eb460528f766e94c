/* Things for plants to climb, made of boxes. */
#ifndef BOUGH_TESTS_SCENES_H
#define BOUGH_TESTS_SCENES_H

#include <bough/surface.h>

#define SCENE_MAX_BOXES 8

typedef struct test_scene {
    bough_bounds boxes[SCENE_MAX_BOXES];
    int box_count;
    uint32_t triangle_count;
    bough_bvh *bvh; /* NULL if memory ran out */
} test_scene;

typedef struct scene_style {
    int cuts;    /* each face is this many quads each way */
    float bumps; /* metres that its inner vertices stand in or out */
    bool messy;  /* half the triangles are flipped, and some without area are added */
} scene_style;

/* No triangles share vertices. The caller destroys `bvh`. */
test_scene scene_of_boxes(const bough_bounds *boxes, int count, scene_style style);

/* How far inside a box the point is; below 0 outside them all. */
float depth_in_scene(const test_scene *scene, const float point[3]);

#endif
