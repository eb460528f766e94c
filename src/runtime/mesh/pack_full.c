/* The full layout is bound by memory, so each vertex is written whole, in order, in the widest stores. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/pack.h"

BOUGH_INLINE wide piece_of(const char *vertex, const bough_group *group, size_t at) {
    const size_t head = bough_staged_stride(true);
#if LANES == 8
    if (at < head && at + sizeof(wide) > head) {
        return w_load_halves(vertex + at, group);
    }
#endif
    return w_load(at < head ? vertex + at : (const char *)group + (at - head));
}

BOUGH_INLINE void pack_full(const bough_block *block, uint32_t groups, bool bypass_cache) {
    const char *from = block->vertices;
    char *to = block->streams[0];
    for (uint32_t group = 0; group < groups; group++) {
        for (uint32_t left = block->group_sizes[group]; left > 0; left--) {
            for (size_t at = 0; at < sizeof(bough_full_vertex); at += sizeof(wide)) {
                wide piece = piece_of(from, &block->groups[group], at);
                if (bypass_cache) {
                    w_stream(to + at, piece);
                } else {
                    w_store(to + at, piece);
                }
            }
            from += bough_staged_stride(true);
            to += sizeof(bough_full_vertex);
        }
    }
}

void bough_pack_full(const bough_block *block, uint32_t groups) {
    if (block->bypass_cache) {
        pack_full(block, groups, true);
    } else {
        pack_full(block, groups, false);
    }
}
