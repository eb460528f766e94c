/* Grows a skeleton level by level. */
#ifndef BOUGH_GROW_GROW_H
#define BOUGH_GROW_GROW_H

#include "runtime/colonize/memory.h"
#include "runtime/params/species.h"
#include "runtime/skeleton/store.h"

#include <bough/surroundings.h>

/* Working memory, kept from tree to tree. */
typedef struct bough_grow_memory {
    bough_array sprouts; /* bough_sprout, one for each stem */
    bough_array broods;  /* one for each parent being planted on */
    bough_array arms;    /* those parents again, with each stem's forks after it */
    bough_array forks;   /* waiting to be grown */
    bough_array trace;   /* bytes of a bough_trace, which is too large for a fibre's stack */
    bough_array edits;   /* the species' edits, hashed by id */
    bough_colony_memory colony;
} bough_grow_memory;

/* Replaces the store's skeleton. After a failure the store holds part of a tree. */
bool bough_grow(bough_store *store, bough_grow_memory *memory, const bough_species *species, uint32_t variant,
                const bough_surroundings *surroundings, bough_error *error);

void bough_grow_memory_release(bough_grow_memory *memory, const bough_allocator *allocator);

#endif
