/* What the stages of placement share. Each decision about a tree is a hash of where it is, or depends only on
 * the candidates within a fixed distance, so any area can be placed alone. */
#ifndef BOUGH_PLACEMENT_PLACER_H
#define BOUGH_PLACEMENT_PLACER_H

#include "runtime/placement/batch.h"
#include "runtime/placement/maps.h"

#define BOUGH_STEPS_PER_METRE 32
#define BOUGH_DIRECTIONS 256
#define BOUGH_MAX_CLUSTER 1024
#define BOUGH_RAYS 8
#define BOUGH_RINGS 8

/* The top bits of a candidate's rank. */
#define BOUGH_RANK_CLUSTER 0x20000000U
#define BOUGH_RANK_CENTRE 0x40000000U

/* The pixels round a trunk's own that tell how far the tree area reaches. */
typedef struct bough_probes {
    int32_t steps[BOUGH_RAYS][BOUGH_RINGS][2];
    int64_t offsets[BOUGH_RAYS][BOUGH_RINGS];
    float ends[BOUGH_RINGS + 1]; /* a ray's length, by how many of its probes in a row are set */
    uint64_t reach;              /* in pixels */
} bough_probes;

struct bough_placer {
    bough_placer_def def;
    bough_mix_entry mix[BOUGH_MAX_FOREST_SPECIES];
    bough_mask_reader mask;
    bough_mask_reader exclusion;
    bough_probes probes;
    float directions[BOUGH_DIRECTIONS][2];
    bough_candidate cluster[BOUGH_MAX_CLUSTER];
    bough_bins centres;
    bough_array candidates; /* bough_candidate */
    bough_bins bins;
    bough_array instances; /* bough_tree_instance */
};

static inline bough_rectangle bough_rectangle_widened(bough_rectangle area, float by) {
    return (bough_rectangle){{area.min[0] - by, area.min[1] - by}, {area.max[0] + by, area.max[1] + by}};
}

/* Drops the candidates outside `area`, and those where the masks let no trunk stand. */
void bough_keep_allowed(bough_placer *placer, const bough_rectangle *area);

/* Fills the candidates with the binned points that no higher rank is too close to. */
void bough_keep_apart(bough_placer *placer);

/* Keeps the detected centres that the masks allow. */
bool bough_take_centres(bough_placer *placer, bough_error *error);

/* Both add to the candidates at least those that lie in `area`. */
bool bough_propose_centres(bough_placer *placer, const bough_rectangle *area, bough_error *error);
bool bough_propose_pattern(bough_placer *placer, const bough_rectangle *area, bough_error *error);

/* Keeps only the candidates that lie in closed canopy, far enough from every centre. */
void bough_keep_bare_canopy(bough_placer *placer);

/* Neighbours further than this take nothing from a tree's room. */
float bough_room_reach(const bough_placement_rules *rules);

/* For a placer that has a mask. */
void bough_lay_out_probes(bough_placer *placer);

/* The width of crown that suits each tree, among those in the placer's bins. */
wide bough_room_of(const bough_placer *placer, const bough_batch *trees);

/* Adds the trees that lie in `area` to the instances, which have room for four more. */
void bough_dress_trees(bough_placer *placer, const bough_batch *trees, const bough_rectangle *area);

#endif
