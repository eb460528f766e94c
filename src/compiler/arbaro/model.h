/* The model's formulas, as functions of the places that Bough's curves run over. Level 0 is the trunk, and
 * the leaves are the level after the last. */
#ifndef BOUGH_ARBARO_MODEL_H
#define BOUGH_ARBARO_MODEL_H

#include "compiler/arbaro/census.h"
#include "compiler/arbaro/tag.h"

#define ARBARO_ENVELOPE_SHAPE 8

/* Below this BranchDist, each segment's children stand in a whorl. */
#define ARBARO_WHORL_DIST 0.3

/* The paper's ShapeRatio. */
double bough_arbaro_shape(const arbaro_species *species, int shape, double ratio);

/* The shares of a parent's length between which the level stands. */
typedef struct arbaro_range {
    double start;
    double end;
} arbaro_range;

arbaro_range bough_arbaro_range(const arbaro_species *species, int level);

/* By a stem's place: its length over the most that its level allows, and its angle in degrees. */
void bough_arbaro_lengths(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]);
void bough_arbaro_angles(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]);

/* By the parent's place: how many it carries. */
void bough_arbaro_counts(const arbaro_species *species, int level, double samples[ARBARO_SAMPLES]);

#endif
