#ifndef BOUGH_SKELETON_SPOTS_H
#define BOUGH_SKELETON_SPOTS_H

#include "runtime/base/wide_vector.h"

#include <bough/skeleton.h>

/* A place on a stem, as a node and the share of the way to the next. */
typedef struct bough_spot {
    uint32_t node;
    float share;
} bough_spot;

static inline bough_spot bough_spot_on(const bough_stem *stem, float along) {
    uint32_t segment = (uint32_t)(int32_t)along;
    segment = segment < stem->node_count - 2 ? segment : stem->node_count - 2;
    return (bough_spot){stem->first_node + segment, along - (float)(int32_t)segment};
}

static inline float bough_stem_length(const bough_stem *stem, const bough_node *nodes) {
    return nodes[stem->first_node + stem->node_count - 1].distance;
}

/* bough_spot_on for a stem in each lane: fills in the nodes, and returns the shares. */
BOUGH_INLINE wide bough_spots_on(wide_places stems, wide along, uint32_t nodes[LANES]) {
    wide4 stem = w4_gather(stems, 0);
    wide segment = w_min(w_whole(along), w_plus(w_from_signed(w_bits(stem.w)), -2));
    wb_store(nodes, wb_add(w_bits(stem.v.z), w_truncate(segment)));
    return w_sub(along, segment);
}

#endif
