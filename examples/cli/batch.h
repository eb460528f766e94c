/* Times growing and meshing a batch of variants, each a new one, into warm buffers. */
#ifndef BOUGH_CLI_BATCH_H
#define BOUGH_CLI_BATCH_H

#include <bough/bough.h>

#define MOST_BATCH_THREADS 64

typedef struct batch_def {
    const bough_seed *seed;
    bough_tree_def tree;
    bough_layout layout;
    uint32_t trees;
    uint32_t threads; /* no more are used than there are cores */
    uint32_t lod;     /* or ALL_LODS */
} batch_def;

typedef struct batch_tally {
    double trees;
    double triangles;
    double seconds;    /* of the processor for one thread, and of the clock for more */
    double peak_bytes; /* of the tree objects and their vertex and index buffers */
} batch_tally;

bool time_batch(const batch_def *def, batch_tally *tally, bough_error *error);

#endif
