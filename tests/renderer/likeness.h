/* How like LOD 0 another level looks, drawn as `bough render --transparent` draws it. Each function fails the
 * test rather than return nothing. */
#ifndef BOUGH_TESTS_LIKENESS_H
#define BOUGH_TESTS_LIKENESS_H

#include "renderer/ladder.h"
#include "renderer/offscreen.h"

#define MOST_VIEWS 360
#define SUN_VIEWS 16
#define MOST_COLOR_ERROR 0.05f

/* One variant, with its whole ladder. */
typedef struct test_likeness {
    const bough_seed *seed;
    uint32_t variant;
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
    bool same_shadows;
} test_shot;

typedef struct test_look {
    float area;     /* in pixels, counting partial ones by their alpha */
    float color[3]; /* the mean sRGB over that area */
} test_look;

/* The views to compare. */
typedef struct test_tour {
    const bough_renderer *renderer;
    uint32_t views; /* from all round, under the sun of `bough render` */
    bool suns;      /* or instead, with SUN_VIEWS, four suns by four turns of the tree */
    float season;
} test_tour;

typedef struct test_range {
    float low;
    float high;
    float mean;
    uint32_t held; /* views within what docs/lod.md allows */
} test_range;

/* Shares of LOD 0's, over every view and channel. */
typedef struct test_errors {
    test_range area;
    test_range color;
    float most_area; /* that docs/lod.md allows */
} test_errors;

void open_likeness(test_likeness *likeness, const bough_seed *seed, uint32_t variant);
void close_likeness(test_likeness *likeness);

/* In summer, under the sun of `bough render`. */
test_shot open_shot(const bough_renderer *renderer, int side);
void close_shot(test_shot *shot);

/* Leaves the picture in the shot. */
test_look look_at(const test_likeness *likeness, const test_shot *shot, bough_lod_choice choice);

/* Compares a level with LOD 0, both in pictures 1024 >> lod pixels tall. */
test_errors errors_all_round(const test_likeness *likeness, const test_tour *tour, uint32_t lod);

#endif
