/* How like LOD 0 another level looks, drawn as `bough render --transparent` draws it. Each function fails the
 * test rather than return nothing. */
#ifndef BOUGH_TESTS_LIKENESS_H
#define BOUGH_TESTS_LIKENESS_H

#include "renderer/ladder.h"
#include "renderer/offscreen.h"

/* One variant, with its whole ladder. */
typedef struct test_likeness {
    const bough_seed *seed;
    bough_tree *tree;
    bough_gpu_material material;
    bough_gpu_ladder ladder;
} test_likeness;

/* A square picture, and how to take it. */
typedef struct test_shot {
    const bough_renderer *renderer;
    bough_offscreen offscreen;
    uint8_t (*pixels)[4];
    float azimuth; /* radians, of the camera */
    float turn;    /* and of the tree */
    float sun[3];
    float season;
} test_shot;

typedef struct test_look {
    float area;     /* in pixels, counting partial ones by their alpha */
    float color[3]; /* the mean sRGB over that area */
} test_look;

/* Shares of LOD 0's. `color` is that of the channel that is furthest off. */
typedef struct test_errors {
    float area;
    float color;
} test_errors;

void open_likeness(test_likeness *likeness, const bough_seed *seed, uint32_t variant);
void close_likeness(test_likeness *likeness);

/* In summer, under the sun of `bough render`. */
test_shot open_shot(const bough_renderer *renderer, int side);
void close_shot(test_shot *shot);

/* Leaves the picture in the shot. */
test_look look_at(const test_likeness *likeness, const test_shot *shot, bough_lod_choice choice);

test_errors errors_of(test_look look, test_look full);

#endif
