/* The arrays that a grower fills, and the limit on their size. */
#ifndef BOUGH_SKELETON_STORE_H
#define BOUGH_SKELETON_STORE_H

#include "runtime/base/memory.h"

#include <bough/skeleton.h>

/* Metres, for the radii and leaves of a skeleton that is handed in. */
#define BOUGH_THINNEST 1e-6f
#define BOUGH_THICKEST 1e3f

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

#endif
