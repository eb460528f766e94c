/* Up to four neighbouring candidates, worked on at once. They share one search for the points round them,
 * which finds more than each needs; the extra ones are too far away to make a difference. */
#ifndef BOUGH_PLACEMENT_BATCH_H
#define BOUGH_PLACEMENT_BATCH_H

#include "runtime/base/wide_vector.h"
#include "runtime/placement/bins.h"

typedef struct bough_batch {
    wide x;
    wide z;
    wide_bits rank;
    wide_bits kin;
    const bough_candidate *first;
    int count; /* spare lanes repeat the last candidate */
} bough_batch;

/* The first four of a run that is not empty. */
BOUGH_INLINE bough_batch bough_batch_of(bough_bin_run run) {
    int count = run.end - run.begin < 4 ? (int)(run.end - run.begin) : 4;
    wide points[4];
    for (int lane = 0; lane < 4; lane++) {
        points[lane] = w_load(&run.begin[lane < count ? lane : count - 1]);
    }
    wide4 fields = w4_transpose(points[0], points[1], points[2], points[3]);
    return (bough_batch){fields.v.x, fields.v.y, w_bits(fields.v.z), w_bits(fields.w), run.begin, count};
}

/* The squares along one axis that come within `reach` of any of these places. */
BOUGH_INLINE bough_bin_span bough_bins_near(const bough_bins *bins, int axis, wide places, float reach) {
    wide front = w_zip_low(places, places);
    wide back = w_zip_high(places, places);
    wide low = w_min(front, back);
    wide high = w_max(front, back);
    return bough_bins_between(bins, axis, w_first(w_min(low, w_zip_high(low, low))) - reach,
                              w_first(w_max(high, w_zip_high(high, high))) + reach);
}

#endif
