/* How far each level of a ladder is from LOD 0 on average, over a few variants, views and suns. */
#ifndef BOUGH_CLI_DRIFT_H
#define BOUGH_CLI_DRIFT_H

#include "cli/likeness.h"

#define DRIFT_VARIANTS 4
#define DRIFT_VIEWS 8

/* Where the sun is: the cosine between it and the eye, the sine of its height, and that cosine squared. */
enum {
    BY_CONTRAST,
    BY_NOON,
    BY_LINE
};

/* Each is the logarithm of a ratio to LOD 0. */
typedef struct cli_drift {
    float area;
    float color[3];
    float slopes[3]; /* of the colour's, by each of the terms above */
} cli_drift;

/* Start it zeroed but for the renderer. It keeps LOD 0's looks, so use it for one species. */
typedef struct cli_gauge {
    const bough_renderer *renderer;
    cli_look full[BOUGH_MAX_LODS][DRIFT_VARIANTS][DRIFT_VIEWS + SUN_VIEWS];
} cli_gauge;

bool measure_drift(cli_gauge *gauge, const bough_seed *seed, uint32_t lod, cli_drift *drift,
                   bough_error *error);

#endif
