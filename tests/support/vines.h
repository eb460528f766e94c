/* Ivy for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_VINES_H
#define BOUGH_TESTS_VINES_H

#include "support/scenes.h"
#include "support/seeds.h"

#include <bough/export.h>

typedef struct test_garden {
    test_seed seed;
    test_scene scene;
    bough_ivy *ivy;
    bough_tree *tree;
} test_garden;

/* The species is `xml`, or the shipped ivy if that is NULL. The ground is at 0. */
test_garden open_garden(const char *xml, const bough_bounds *boxes, int count, scene_style style);
void close_garden(test_garden *garden);

void plant_vine(test_garden *garden, bough_vine_def vine);
void pass_time(test_garden *garden, double seconds);

/* Sets the garden's tree to a piece, or BOUGH_IVY_WHOLE. */
bough_skeleton skeleton_of_piece(test_garden *garden, uint32_t piece);

/* The same, and meshes it. The caller releases the model. */
bough_model model_of_piece(test_garden *garden, uint32_t piece);

/* Of the piece's stems, nodes and leaves. */
uint32_t hash_of_piece(test_garden *garden, uint32_t piece);

/* The share of the leaves' anchors that lie in the box. */
float share_of_leaves_in(test_garden *garden, bough_bounds box);

#endif
