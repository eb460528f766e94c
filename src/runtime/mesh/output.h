/* Writing to the caller's buffers at the speed of memory. */
#ifndef BOUGH_MESH_OUTPUT_H
#define BOUGH_MESH_OUTPUT_H

#include "runtime/base/wide.h"

/* A buffer this large pushes the tree out of the cache, and is written twice as fast if it is not read in
 * first. */
BOUGH_INLINE bool bough_bypasses_cache(const void *buffer, size_t size) {
    return size > (size_t)16 << 20 && (uintptr_t)buffer % 16 == 0;
}

/* To bypass the cache, `to` and `size` must be multiples of 16. */
BOUGH_INLINE void bough_put_bytes(char *to, const char *from, size_t size, bool bypass_cache) {
    if (!bypass_cache) {
        memcpy(to, from, size);
    }
    for (size_t at = 0; bypass_cache && at < size; at += sizeof(wide)) {
        w_stream(to + at, w_load(from + at));
    }
}

#endif
