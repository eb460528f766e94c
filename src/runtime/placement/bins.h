/* Points sorted into squares, for finding neighbours. The squares are aligned to the world and the sort is
 * stable, so two points come in the same order whatever else is there. */
#ifndef BOUGH_PLACEMENT_BINS_H
#define BOUGH_PLACEMENT_BINS_H

#include "runtime/base/memory.h"
#include "runtime/base/numbers.h"

#include <bough/placement.h>

/* A place where a tree may stand. */
typedef struct bough_candidate {
    float x;
    float z;
    uint32_t rank; /* below 2^31; of two that are too close, the higher stays */
    uint32_t kin;  /* a hash that a cluster shares */
} bough_candidate;

typedef struct bough_bins {
    bough_array points; /* bough_candidate, square by square and row by row */
    bough_array starts; /* uint32_t: each square's first point, and then the end */
    float per_metre;
    int32_t first[2];
    int32_t counts[2];
} bough_bins;

/* The squares from `first` to `last` along one axis. */
typedef struct bough_bin_span {
    int32_t first;
    int32_t last;
} bough_bin_span;

typedef struct bough_bin_run {
    const bough_candidate *begin;
    const bough_candidate *end;
} bough_bin_run;

/* Places beyond the squares count as in the outermost. */
static inline int32_t bough_bin_of(const bough_bins *bins, int axis, float metres) {
    int32_t index = bough_floor(metres * bins->per_metre) - bins->first[axis];
    index = index < 0 ? 0 : index;
    return index < bins->counts[axis] ? index : bins->counts[axis] - 1;
}

static inline bough_bin_span bough_bins_between(const bough_bins *bins, int axis, float low, float high) {
    return (bough_bin_span){bough_bin_of(bins, axis, low), bough_bin_of(bins, axis, high)};
}

static inline bough_bin_run bough_bins_run(const bough_bins *bins, int32_t row, bough_bin_span columns) {
    const uint32_t *starts = (const uint32_t *)bins->starts.items + (size_t)row * (size_t)bins->counts[0];
    const bough_candidate *points = bins->points.items;
    return (bough_bin_run){points + starts[columns.first], points + starts[columns.last + 1]};
}

static inline float bough_squared_gap(const bough_candidate *a, const bough_candidate *b) {
    return (a->x - b->x) * (a->x - b->x) + (a->z - b->z) * (a->z - b->z);
}

static inline bool bough_rectangle_holds(const bough_rectangle *area, float x, float z) {
    return (x >= area->min[0]) & (x < area->max[0]) & (z >= area->min[1]) & (z < area->max[1]);
}

/* Covers `area` with squares of that side, and sorts a copy of `points` into them. */
bool bough_bins_fill(bough_bins *bins, const bough_array *points, const bough_rectangle *area, float side,
                     const bough_allocator *allocator, bough_error *error);

void bough_bins_release(bough_bins *bins, const bough_allocator *allocator);

#endif
