/* Finds accidental damage; it is no defence against forgery. Four lanes keep the multiplier busy. */
#include "runtime/seed/container.h"

#define STRIPE 32

/* One to one in each argument, so a change within any one word always shows. */
static inline uint64_t absorb(uint64_t state, uint64_t word) {
    state = (state ^ word) * 0x9e3779b97f4a7c15U;
    return state ^ state >> 29;
}

uint64_t bough_checksum(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t a = 1, b = 2, c = 3, d = 4;
    for (size_t stripes = size / STRIPE; stripes > 0; stripes--, at += STRIPE) {
        a = absorb(a, bough_load_u64(at));
        b = absorb(b, bough_load_u64(at + 8));
        c = absorb(c, bough_load_u64(at + 16));
        d = absorb(d, bough_load_u64(at + 24));
    }
    uint64_t sum = absorb(absorb(absorb(absorb(size, a), b), c), d);
    for (size_t i = 0; i < size % STRIPE; i++) {
        sum = absorb(sum, at[i]);
    }
    return sum;
}
