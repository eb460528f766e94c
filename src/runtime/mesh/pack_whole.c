/* The preset layouts are bound by memory, so each vertex is written whole, in order, in the widest stores. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/pack.h"

#define MOST_PIECES (sizeof(bough_full_vertex) / sizeof(wide))

/* A vertex is `head` bytes of a staged one, and then its group's up to `size`. */
typedef struct vertex_shape {
    bough_head head;
    size_t size;
    bool bypass_cache;
} vertex_shape;

typedef struct writer {
    const char *from;
    char *to;
    wide least;
    wide greatest;
} writer;

/* The group's part of each piece. A piece that straddles both parts reads what lies before the group. */
BOUGH_INLINE void load_tail(const bough_group *group, vertex_shape shape, wide tail[MOST_PIECES]) {
    const size_t head = bough_head_size(shape.head);
    for (size_t at = head - head % sizeof(wide); at < shape.size; at += sizeof(wide)) {
        tail[at / sizeof(wide)] = w_load((const char *)group + at - head);
    }
}

BOUGH_INLINE void put_vertex(writer *out, vertex_shape shape, const wide tail[MOST_PIECES]) {
    const size_t head = bough_head_size(shape.head);
    out->least = w_min(out->least, w_load(out->from));
    out->greatest = w_max(out->greatest, w_load(out->from));
    for (size_t at = 0; at < shape.size; at += sizeof(wide)) {
        wide piece = at < head ? w_load(out->from + at) : tail[at / sizeof(wide)];
        if (at < head && at + sizeof(wide) > head) {
            piece = w_select(wb_first_lanes((uint32_t)(head - at) / 4), piece, tail[at / sizeof(wide)]);
        }
        if (shape.bypass_cache) {
            w_stream(out->to + at, piece);
        } else {
            w_store(out->to + at, piece);
        }
    }
    out->from += bough_staged_stride(shape.head);
    out->to += shape.size;
}

BOUGH_INLINE void put_vertices(bough_block *block, uint32_t vertices, uint32_t groups, vertex_shape shape) {
    writer out = {block->vertices, block->streams[0], w_load(block->least), w_load(block->greatest)};
    bool grouped = shape.size > bough_head_size(shape.head);
    for (uint32_t group = 0; group < (grouped ? groups : 1); group++) {
        wide tail[MOST_PIECES];
        load_tail(&block->groups[group], shape, tail);
        for (uint32_t left = grouped ? block->group_sizes[group] : vertices; left > 0; left--) {
            put_vertex(&out, shape, tail);
        }
    }
    w_store(block->least, out.least);
    w_store(block->greatest, out.greatest);
}

BOUGH_INLINE void put_preset(bough_block *block, uint32_t vertices, uint32_t groups, bool bypass_cache) {
    if (block->head == BOUGH_HEAD_BASIC) {
        put_vertices(block, vertices, groups,
                     (vertex_shape){BOUGH_HEAD_BASIC, sizeof(bough_basic_vertex), bypass_cache});
    } else if (block->head == BOUGH_HEAD_COMPACT) {
        put_vertices(block, vertices, groups,
                     (vertex_shape){BOUGH_HEAD_COMPACT, BOUGH_COMPACT_SIZE, bypass_cache});
    } else {
        put_vertices(block, vertices, groups,
                     (vertex_shape){BOUGH_HEAD_TANGENTS, sizeof(bough_full_vertex), bypass_cache});
    }
}

void bough_pack_whole(bough_block *block, uint32_t vertices, uint32_t groups) {
    if (block->bypass_cache) {
        put_preset(block, vertices, groups, true);
    } else {
        put_preset(block, vertices, groups, false);
    }
}
