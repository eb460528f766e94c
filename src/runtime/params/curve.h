/* A smooth curve over 0 to 1 that passes through its control points and never overshoots them. */
#ifndef BOUGH_PARAMS_CURVE_H
#define BOUGH_PARAMS_CURVE_H

#include <stdbool.h>
#include <stdint.h>

#define BOUGH_CURVE_POINTS 16
#define BOUGH_CURVE_STEPS 64

typedef struct bough_curve {
    uint32_t count;
    bool flat;                           /* every point has the same y, and `table` is not filled */
    float points[BOUGH_CURVE_POINTS][2]; /* x rises; the curve is level outside them */
    float table[BOUGH_CURVE_STEPS + 4];  /* even samples, the last one four times */
} bough_curve;

/* Fills `flat` and `table` from the points. */
void bough_curve_bake(bough_curve *curve);

/* The same for a density: the table then maps a share of the items to the place below which they lie. */
void bough_curve_bake_density(bough_curve *curve);

/* Reads the table at `x`, from 0 to 1. */
static inline float bough_curve_at(const bough_curve *curve, float x) {
    if (curve->flat) {
        return curve->points[0][1];
    }
    float scaled = x * BOUGH_CURVE_STEPS;
    int step = (int)scaled;
    return curve->table[step] + (curve->table[step + 1] - curve->table[step]) * (scaled - (float)step);
}

#endif
