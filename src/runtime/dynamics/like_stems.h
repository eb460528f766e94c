/* What weighing stems and solving them share. */
#ifndef BOUGH_DYNAMICS_LIKE_STEMS_H
#define BOUGH_DYNAMICS_LIKE_STEMS_H

#include "runtime/dynamics/dynamics.h"

/* Neighbouring stems with the same number of segments. Spare lanes repeat the last. */
typedef struct bough_like_stems {
    uint32_t segments;
    uint32_t index[LANES];
    wide_places nodes;
    wide_places loads;
} bough_like_stems;

/* Returns how many it took, from `first` on. */
BOUGH_INLINE uint32_t bough_take_like_stems(const bough_dynamics *dynamics, const bough_skeleton *skeleton,
                                            uint32_t first, bough_like_stems *batch) {
    const bough_stem *stems = skeleton->stems + first;
    uint32_t most = bough_fewer(skeleton->stem_count - first, LANES);
    uint32_t count = 1;
    while (count < most && stems[count].node_count == stems->node_count) {
        count++;
    }
    uint32_t nodes[LANES];
    wb_store(batch->index, wb_lanes_within(first, count));
    w_store(nodes, w4_gather(w_places(skeleton->stems, sizeof *stems, batch->index), 0).v.z);
    batch->segments = stems->node_count - 1;
    batch->nodes = w_places(skeleton->nodes, sizeof(bough_node), nodes);
    batch->loads = w_places(dynamics->loads.items, 2 * sizeof(bough_load), nodes);
    return count;
}

/* Simpson's rule puts a segment's wood at its ends and middle, and none at a point. */
typedef struct bough_segment_wood {
    wide near;
    wide middle;
    wide far;
} bough_segment_wood;

BOUGH_INLINE bough_segment_wood bough_wood_of(wide density_by_length, wide near_radius, wide far_radius) {
    wide sixth = w_scale(density_by_length, BOUGH_PI / 6);
    wide radii = w_add(near_radius, far_radius);
    return (bough_segment_wood){w_mul(sixth, w_mul(near_radius, near_radius)),
                                w_mul(sixth, w_mul(radii, radii)),
                                w_mul(sixth, w_mul(far_radius, far_radius))};
}

#endif
