#include "forge/document/curve.h"

#include "forge/document/dial.h"

#include <math.h>
#include <string.h>

#define GRID 0.01

static double within(double value, double low, double high) {
    return fmin(fmax(round_to_step(value, GRID), low), high);
}

int add_curve_point(param_change *curve, double x, double y) {
    double *values = curve->values;
    size_t at = 0;
    x = within(x, 0, 1);
    while (at < curve->count && values[at] < x - GRID / 2) {
        at += 2;
    }
    if (curve->count / 2 == BOUGH_CURVE_POINTS || (at < curve->count && values[at] < x + GRID / 2)) {
        return -1;
    }
    memmove(values + at + 2, values + at, (curve->count - at) * sizeof *values);
    values[at] = x;
    values[at + 1] = within(y, curve->param->min, curve->param->max);
    curve->count += 2;
    return (int)at / 2;
}

void move_curve_point(param_change *curve, int index, double x, double y) {
    size_t at = 2 * (size_t)index;
    double *point = curve->values + at;
    double low = at > 0 ? round_to_step(point[-2] + GRID, GRID) : 0;
    double high = at + 2 < curve->count ? round_to_step(point[2] - GRID, GRID) : 1;
    point[0] = low <= high ? within(x, low, high) : point[0];
    point[1] = within(y, curve->param->min, curve->param->max);
}

void delete_curve_point(param_change *curve, int index) {
    size_t at = 2 * (size_t)index;
    if (curve->count > 2) {
        curve->count -= 2;
        memmove(curve->values + at, curve->values + at + 2, (curve->count - at) * sizeof *curve->values);
    }
}

void sample_curve(const param_change *curve, float *heights, int count) {
    bough_curve baked = {.count = (uint32_t)curve->count / 2};
    for (size_t i = 0; i < curve->count; i++) {
        baked.points[i / 2][i % 2] = (float)curve->values[i];
    }
    bough_curve_bake(&baked);
    for (int i = 0; i < count; i++) {
        heights[i] = bough_curve_at(&baked, (float)i / (float)(count - 1));
    }
}
