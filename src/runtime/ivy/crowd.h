/* How many nodes lie in each cell of an endless grid. */
#ifndef BOUGH_IVY_CROWD_H
#define BOUGH_IVY_CROWD_H

#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

typedef struct ivy_cell {
    uint32_t key; /* a hash of its coordinates; the rare two that share one merely share a count */
    uint32_t count;
} ivy_cell;

typedef struct ivy_crowd {
    ivy_cell *cells;
    size_t capacity; /* 0 or a power of two */
    size_t used;
    float cells_per_metre;
} ivy_crowd;

/* Makes room for one more node. */
bool bough_crowd_reserve(ivy_crowd *crowd, const bough_allocator *allocator, bough_error *error);
void bough_crowd_add(ivy_crowd *crowd, vec3s at);
uint32_t bough_crowd_count(const ivy_crowd *crowd, vec3s at);
void bough_crowd_clear(ivy_crowd *crowd);

#endif
