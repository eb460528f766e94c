/* The arrays that a grower fills, and the limit on their size. */
#ifndef BOUGH_SKELETON_STORE_H
#define BOUGH_SKELETON_STORE_H

#include "runtime/base/memory.h"

#include <bough/skeleton.h>

typedef struct bough_store {
    bough_allocator allocator;
    uint32_t max_parts;
    bough_array stems;  /* bough_stem */
    bough_array nodes;  /* bough_node */
    bough_array leaves; /* bough_leaf */
} bough_store;

/* Checks that so many more parts are within the limit; `what` names them in the message. */
bool bough_store_allows(const bough_store *store, double parts, const char *what, bough_error *error);

/* Makes room for so many more of each, and for a batch that runs over by a few. The counts are doubles since
 * they may be absurd. */
bool bough_store_reserve(bough_store *store, double stems, double nodes, double leaves, const char *what,
                         bough_error *error);

void bough_store_clear(bough_store *store);
void bough_store_release(bough_store *store);
bough_skeleton bough_store_skeleton(const bough_store *store);

/* Checks a host's skeleton, and replaces the store's with it. */
bool bough_store_adopt(bough_store *store, const bough_skeleton *skeleton, bough_error *error);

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

#endif
