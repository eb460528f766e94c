/* Random numbers are hashes of what they are for, so that no draw depends on another. */
#ifndef BOUGH_BASE_HASH_H
#define BOUGH_BASE_HASH_H

#include <stdint.h>

#define BOUGH_HASH_FIRST 0x7feb352dU
#define BOUGH_HASH_SECOND 0x846ca68bU
#define BOUGH_HASH_STEP 0x9e3779b9U

static inline uint32_t bough_hash(uint32_t x) {
    x = (x ^ (x >> 16)) * BOUGH_HASH_FIRST;
    x = (x ^ (x >> 15)) * BOUGH_HASH_SECOND;
    return x ^ (x >> 16);
}

static inline uint32_t bough_hash_pair(uint32_t key, uint32_t value) {
    return bough_hash(key + (value + 1) * BOUGH_HASH_STEP);
}

/* From 0 up to, but never, 1. */
static inline float bough_hash_unit(uint32_t hash) {
    return (float)(hash >> 8) * (1.0f / 16777216.0f);
}

#endif
