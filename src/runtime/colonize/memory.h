#ifndef BOUGH_COLONIZE_MEMORY_H
#define BOUGH_COLONIZE_MEMORY_H

#include "runtime/base/memory.h"

/* Working memory, kept from tree to tree. */
typedef struct bough_colony_memory {
    bough_array points;  /* vec3s: the attractors as drawn */
    bough_array blocks;  /* the same, sorted into the field */
    bough_array cells;   /* uint32_t: where each cell of the field starts */
    bough_array buds;    /* bough_bud */
    bough_array limbs;   /* stems waiting to be stored */
    bough_array indices; /* uint32_t: scratch for one stage at a time */
} bough_colony_memory;

static inline void bough_colony_memory_release(bough_colony_memory *memory,
                                               const bough_allocator *allocator) {
    bough_array_release(&memory->points, allocator);
    bough_array_release(&memory->blocks, allocator);
    bough_array_release(&memory->cells, allocator);
    bough_array_release(&memory->buds, allocator);
    bough_array_release(&memory->limbs, allocator);
    bough_array_release(&memory->indices, allocator);
}

#endif
