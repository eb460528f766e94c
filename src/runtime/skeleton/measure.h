#ifndef BOUGH_SKELETON_MEASURE_H
#define BOUGH_SKELETON_MEASURE_H

#include "runtime/base/wide.h"

#include <bough/tree.h>

/* A growing box; the fourth lane is ignored. */
typedef struct bough_box {
    wide min;
    wide max;
} bough_box;

BOUGH_INLINE bough_box bough_empty_box(void) {
    return (bough_box){w_set(1e30f), w_set(-1e30f)};
}

BOUGH_INLINE void bough_box_add(bough_box *box, wide point) {
    box->min = w_min(box->min, point);
    box->max = w_max(box->max, point);
}

/* All zeros for an empty box. */
bough_bounds bough_box_bounds(const bough_box *box);

bough_measures bough_measure(const bough_skeleton *skeleton);

#endif
