#include "runtime/params/curve.h"

/* Neighbours may be as close as two floats can be, which must not make a slope infinite. */
static float secant(const bough_curve *curve, uint32_t span) {
    const float *from = curve->points[span];
    const float *to = curve->points[span + 1];
    return (to[1] - from[1]) / (to[0] - from[0] + 1e-12f);
}

/* The harmonic mean of the secants is under twice the smaller, which keeps each cubic monotone. */
static float slope_at(const bough_curve *curve, uint32_t point) {
    float before = secant(curve, point > 0 ? point - 1 : 0);
    float after = secant(curve, point + 1 < curve->count ? point : point - 1);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

static float clamp_between(float value, float a, float b) {
    float low = a < b ? a : b;
    float high = a < b ? b : a;
    value = value > low ? value : low;
    return value < high ? value : high;
}

/* Fills the samples from `step` that lie before the span's end, and returns the next. */
static int bake_span(bough_curve *curve, uint32_t span, int step) {
    const float *from = curve->points[span];
    const float *to = curve->points[span + 1];
    float width = to[0] - from[0];
    float rise = to[1] - from[1];
    float leave = slope_at(curve, span) * width;
    float arrive = slope_at(curve, span + 1) * width;
    float square = 3 * rise - 2 * leave - arrive;
    float cube = leave + arrive - 2 * rise;
    for (; (float)step < to[0] * BOUGH_CURVE_STEPS; step++) {
        float t = ((float)step / BOUGH_CURVE_STEPS - from[0]) / width;
        curve->table[step] = clamp_between(from[1] + t * (leave + t * (square + t * cube)), from[1], to[1]);
    }
    return step;
}

void bough_curve_bake(bough_curve *curve) {
    curve->flat = true;
    for (uint32_t i = 1; i < curve->count; i++) {
        curve->flat = curve->flat && curve->points[i][1] == curve->points[0][1];
    }
    if (curve->flat) {
        return;
    }
    int step = 0;
    for (; (float)step < curve->points[0][0] * BOUGH_CURVE_STEPS; step++) {
        curve->table[step] = curve->points[0][1];
    }
    for (uint32_t span = 0; span + 1 < curve->count; span++) {
        step = bake_span(curve, span, step);
    }
    for (; step < BOUGH_CURVE_STEPS + 4; step++) {
        curve->table[step] = curve->points[curve->count - 1][1];
    }
}

void bough_curve_bake_density(bough_curve *curve) {
    bough_curve_bake(curve);
    if (curve->flat) {
        return;
    }
    /* The sliver added to each step keeps the sum rising where the density is 0. */
    double below[BOUGH_CURVE_STEPS + 1] = {0};
    for (int i = 0; i < BOUGH_CURVE_STEPS; i++) {
        below[i + 1] = below[i] + (double)(curve->table[i] + curve->table[i + 1]) + 1e-9;
    }
    int step = 0;
    for (int i = 0; i <= BOUGH_CURVE_STEPS; i++) {
        double share = 1e-5 + (1 - 2e-5) * i / BOUGH_CURVE_STEPS;
        double wanted = below[BOUGH_CURVE_STEPS] * share;
        while (below[step + 1] < wanted) {
            step++;
        }
        double within = (wanted - below[step]) / (below[step + 1] - below[step]);
        curve->table[i] = (float)((step + within) / BOUGH_CURVE_STEPS);
    }
    curve->table[BOUGH_CURVE_STEPS + 1] = curve->table[BOUGH_CURVE_STEPS];
}
