/* Writes the triangles. 32-bit indices go straight to the caller; 16-bit ones pass through a small buffer. */
#include "runtime/mesh/mesher.h"

#define BUFFERED 2048
#define LONGEST_RUN (6 * 64)

typedef struct sink {
    const bough_mesher *mesher;
    char *out;
    char *cursor;
    char *limit; /* flush once the cursor is past it */
    const bough_chunk *chunk;
    uint32_t flushed;
    uint32_t buffer[BUFFERED + LONGEST_RUN];
} sink;

static void narrow(char *out, const uint32_t *indices, uint32_t count, uint32_t base) {
    uint32_t i = 0;
    BOUGH_UNROLLED
    for (; i < count - count % LANES; i += LANES) {
        wb_store_shorts(out + i * sizeof(uint16_t), wb_sub(wb_load(indices + i), wb_set(base)));
    }
    for (; i < count; i++) {
        memcpy(out + i * sizeof(uint16_t), &(uint16_t){(uint16_t)(indices[i] - base)}, sizeof(uint16_t));
    }
}

static char *flush(sink *to, const char *cursor) {
    uint32_t count = (uint32_t)((size_t)(cursor - (char *)to->buffer) / sizeof(uint32_t));
    for (uint32_t done = 0; done < count;) {
        while (to->flushed == to->chunk->first_index + to->chunk->index_count) {
            to->chunk++;
        }
        uint32_t run =
            bough_fewer(count - done, to->chunk->first_index + to->chunk->index_count - to->flushed);
        narrow(to->out + to->flushed * sizeof(uint16_t), to->buffer + done, run, to->chunk->first_vertex);
        done += run;
        to->flushed += run;
    }
    return (char *)to->buffer;
}

/* Here and below, corners are given counter-clockwise. */
BOUGH_INLINE char *put_triangle(char *cursor, uint32_t a, uint32_t b, uint32_t c, bool clockwise) {
    memcpy(cursor, &a, sizeof a);
    memcpy(cursor + sizeof a, clockwise ? &c : &b, sizeof a);
    memcpy(cursor + 2 * sizeof a, clockwise ? &b : &c, sizeof a);
    return cursor + 3 * sizeof a;
}

/* Six indices, as the first four and the last four of them. */
typedef struct quad {
    wide_bits first;
    wide_bits last;
} quad;

/* The triangles (a, b, c) and (c, b, d). */
BOUGH_INLINE quad quad_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d, bool clockwise) {
    return clockwise ? (quad){wb_make(a, c, b, c), wb_make(b, c, d, b)}
                     : (quad){wb_make(a, b, c, c), wb_make(c, c, b, d)};
}

BOUGH_INLINE char *put_quad(char *cursor, quad corners, wide_bits base) {
    wb_store(cursor, wb_add(corners.first, base));
    wb_store(cursor + 2 * sizeof(uint32_t), wb_add(corners.last, base));
    return cursor + 6 * sizeof(uint32_t);
}

BOUGH_INLINE char *put_band(char *cursor, uint32_t low, uint32_t sides, bool clockwise) {
    quad corners = quad_of(0, 1, sides + 1, sides + 2, clockwise);
    wide_bits base = wb_set(low);
    for (uint32_t i = 0; i < sides; i++) {
        cursor = put_quad(cursor, corners, base);
        base = wb_add(base, wb_set(1));
    }
    return cursor;
}

/* Joins rings of different sides, always moving on round the one that lags. A point has no sides. */
BOUGH_INLINE char *put_zip(char *cursor, uint32_t low, uint32_t low_sides, uint32_t high_sides,
                           bool clockwise) {
    uint32_t high = low + low_sides + 1;
    int32_t lead = (int32_t)high_sides - (int32_t)low_sides;
    for (uint32_t i = 0; i < low_sides + high_sides; i++) {
        bool low_lags = lead <= 0;
        cursor = put_triangle(cursor, low, low_lags ? low + 1 : high + 1, high, clockwise);
        low += low_lags;
        high += !low_lags;
        lead += low_lags ? 2 * (int32_t)high_sides : -2 * (int32_t)low_sides;
    }
    return cursor;
}

BOUGH_INLINE char *put_fan(char *cursor, uint32_t low, uint32_t sides, bool clockwise) {
    for (uint32_t i = 0; i < sides; i++) {
        cursor = put_triangle(cursor, low + i, low + i + 1, low + sides + 1, clockwise);
    }
    return cursor;
}

BOUGH_INLINE void put_bark(sink *to, bool clockwise) {
    const bough_ring *ring = to->mesher->rings.items;
    char *cursor = to->cursor;
    const char *limit = to->limit;
    uint32_t vertex = 0;
    for (size_t left = to->mesher->rings.count; left > 0; left--, ring++) {
        uint32_t sides = ring->sides;
        uint32_t before = ring->previous_sides;
        /* Most rings have three sides, and are worth loops of known length. */
        if (before == 3) {
            cursor = sides == 3 ? put_band(cursor, vertex - 4, 3, clockwise)
                                : put_fan(cursor, vertex - 4, 3, clockwise);
        } else if (before > 0) {
            uint32_t low = vertex - before - 1;
            cursor = sides == before ? put_band(cursor, low, sides, clockwise)
                                     : put_zip(cursor, low, before, sides, clockwise);
        }
        bough_prefetch(cursor, 2048);
        vertex += sides + 1;
        cursor = cursor > limit ? flush(to, cursor) : cursor;
    }
    to->cursor = cursor;
}

static void put_cards(sink *to) {
    const bough_mesher *mesher = to->mesher;
    bool creased = bough_card_layout(&mesher->def) == BOUGH_LEAF_CREASED;
    uint32_t quads = (mesher->plan.index_count - mesher->plan.bark_index_count) / 6;
    wide_bits vertex = wb_set(mesher->plan.bark_vertex_count);
    quad corners = quad_of(0, 2, 1, 3, mesher->layout.space.clockwise);
    /* The halves of a creased card share a column. */
    wide_bits step = wb_set(creased ? 2 : 4);
    wide_bits alternate = wb_set(creased ? 2 | 4 : 0);
    char *cursor = to->cursor;
    const char *limit = to->limit;
    for (; quads > 0; quads--) {
        cursor = put_quad(cursor, corners, vertex);
        vertex = wb_add(vertex, step);
        step = wb_xor(step, alternate);
        bough_prefetch(cursor, 2048);
        cursor = cursor > limit ? flush(to, cursor) : cursor;
    }
    to->cursor = cursor;
}

void bough_write_indices(const bough_mesher *mesher, void *indices) {
    bool direct = mesher->layout.index_size == sizeof(uint32_t);
    sink to;
    to.mesher = mesher;
    to.out = indices;
    to.cursor = direct ? to.out : (char *)to.buffer;
    to.limit = to.cursor + (direct ? mesher->plan.index_count : BUFFERED) * sizeof(uint32_t);
    to.chunk = mesher->plan.chunks;
    to.flushed = 0;
    if (mesher->layout.space.clockwise) {
        put_bark(&to, true);
    } else {
        put_bark(&to, false);
    }
    put_cards(&to);
    if (!direct) {
        flush(&to, to.cursor);
    }
}
