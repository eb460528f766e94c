/* Small pictures for the renderer's suites. Each function fails the test rather than return nothing. */
#ifndef BOUGH_TESTS_PICTURES_H
#define BOUGH_TESTS_PICTURES_H

#include "renderer/renderer.h"
#include "support/seeds.h"

#define SIDE 96
#define PIXELS (SIDE * SIDE)

typedef struct test_picture {
    uint8_t pixels[PIXELS][4];
} test_picture;

/* A tree, and how to draw it. */
typedef struct test_sitting {
    test_seed seed;
    bough_tree *tree;
    bough_mesh_def mesh;
    bough_layout layout;
    bough_render_scene scene; /* transparent, and lit from the right */
    float season;
    float turn;
    float scale;
} test_sitting;

/* cmocka's group set-up and tear-down: one context for a whole suite. */
int open_context(void **state);
int close_context(void **state);

/* A tree of two levels, with `leaves` as its <leaves> element's attributes and `rest` after the levels. */
test_sitting seat_tree(const char *leaves, const char *rest);
void frame_from(test_sitting *sitting, float azimuth);
void release_sitting(test_sitting *sitting);

test_picture take_picture(const test_sitting *sitting);

/* In pixels, counting partial ones by their alpha. */
float covered_area(const test_picture *picture);

/* The mean of one channel over the covered pixels of columns `left` up to `right`. */
float mean_channel(const test_picture *picture, int channel, int left, int right);

/* How many pixels differ by more than `tolerance` in a channel, once multiplied by their alpha. */
int count_differences(const test_picture *first, const test_picture *second, int tolerance);

#endif
