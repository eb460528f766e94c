/* Reads little-endian numbers from bytes of any alignment, and never past their end. */
#ifndef BOUGH_SEED_CURSOR_H
#define BOUGH_SEED_CURSOR_H

#include <bough/base.h>

#include <string.h>

/* Reading too far gives zeros and sets `overrun`, so that a reader checks once. */
typedef struct bough_cursor {
    const uint8_t *at;
    size_t left;
    bool overrun;
} bough_cursor;

static inline uint32_t bough_load_u32(const uint8_t *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t bough_load_u64(const uint8_t *at) {
    return bough_load_u32(at) | (uint64_t)bough_load_u32(at + 4) << 32;
}

static inline float bough_load_float(const uint8_t *at) {
    uint32_t bits = bough_load_u32(at);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Returns NULL if there are not that many bytes. */
static inline const uint8_t *bough_take(bough_cursor *cursor, uint64_t size) {
    if (size > cursor->left) {
        *cursor = (bough_cursor){cursor->at, 0, true};
        return NULL;
    }
    cursor->at += size;
    cursor->left -= (size_t)size;
    return cursor->at - size;
}

static inline uint8_t bough_take_u8(bough_cursor *cursor) {
    const uint8_t *at = bough_take(cursor, 1);
    return at ? *at : 0;
}

static inline uint32_t bough_take_u16(bough_cursor *cursor) {
    const uint8_t *at = bough_take(cursor, 2);
    return at ? (uint32_t)at[0] | (uint32_t)at[1] << 8 : 0;
}

static inline uint32_t bough_take_u32(bough_cursor *cursor) {
    const uint8_t *at = bough_take(cursor, 4);
    return at ? bough_load_u32(at) : 0;
}

static inline uint64_t bough_take_u64(bough_cursor *cursor) {
    const uint8_t *at = bough_take(cursor, 8);
    return at ? bough_load_u64(at) : 0;
}

static inline float bough_take_float(bough_cursor *cursor) {
    const uint8_t *at = bough_take(cursor, 4);
    return at ? bough_load_float(at) : 0;
}

/* Whether exactly all of it was read. */
static inline bool bough_cursor_done(const bough_cursor *cursor) {
    return cursor->left == 0 && !cursor->overrun;
}

#endif
