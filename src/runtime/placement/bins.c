#include "runtime/placement/bins.h"

#include <string.h>

static size_t square_of(const bough_bins *bins, const bough_candidate *point) {
    return (size_t)bough_bin_of(bins, 1, point->z) * (size_t)bins->counts[0] +
           (size_t)bough_bin_of(bins, 0, point->x);
}

bool bough_bins_fill(bough_bins *bins, const bough_array *points, const bough_rectangle *area, float side,
                     const bough_allocator *allocator, bough_error *error) {
    bins->per_metre = 1 / side;
    for (int axis = 0; axis < 2; axis++) {
        bins->first[axis] = bough_floor(area->min[axis] * bins->per_metre);
        bins->counts[axis] = bough_floor(area->max[axis] * bins->per_metre) - bins->first[axis] + 1;
    }
    size_t squares = (size_t)bins->counts[0] * (size_t)bins->counts[1];
    bins->points.count = 0;
    if (!bough_array_reserve(&bins->starts, squares + 2, sizeof(uint32_t), allocator, error) ||
        !bough_array_reserve(&bins->points, points->count + 1, sizeof(bough_candidate), allocator, error)) {
        return false;
    }
    /* Counts go two places on, so that they serve as cursors one place on and end as starts. */
    const bough_bins grid = *bins;
    const bough_candidate *from = points->items;
    bough_candidate *to = grid.points.items;
    uint32_t *starts = memset(grid.starts.items, 0, (squares + 2) * sizeof *starts);
    for (size_t i = 0; i < points->count; i++) {
        starts[square_of(&grid, &from[i]) + 2]++;
    }
    for (size_t i = 2; i < squares + 2; i++) {
        starts[i] += starts[i - 1];
    }
    for (size_t i = 0; i < points->count; i++) {
        to[starts[square_of(&grid, &from[i]) + 1]++] = from[i];
    }
    bins->points.count = points->count;
    return true;
}

void bough_bins_release(bough_bins *bins, const bough_allocator *allocator) {
    bough_array_release(&bins->points, allocator);
    bough_array_release(&bins->starts, allocator);
}
