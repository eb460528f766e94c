/* How like LOD 0 another level looks. Each function fails the test rather than return nothing. */
#ifndef BOUGH_TESTS_LIKENESS_H
#define BOUGH_TESTS_LIKENESS_H

#include "cli/likeness.h"

#define MOST_VIEWS 360
#define MOST_COLOR_ERROR 0.05f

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

cli_likeness likeness_of(const bough_seed *seed, uint32_t variant);
cli_shot shot_of(const bough_renderer *renderer, int side);
cli_look look_at(const cli_likeness *likeness, const cli_shot *shot, bough_lod_choice choice);

/* Compares a level with LOD 0, both in pictures 1024 >> lod pixels tall. */
test_errors errors_all_round(const cli_likeness *likeness, const test_tour *tour, uint32_t lod);

#endif
