/* Turns a block of staged vertices into the caller's layout. */
#ifndef BOUGH_MESH_PACK_H
#define BOUGH_MESH_PACK_H

#include "runtime/mesh/encode.h"

/* Small enough that a block, staged and packed, stays in the first-level cache. */
#define BOUGH_BLOCK_VERTICES 192
#define BOUGH_BLOCK_ROOM (BOUGH_BLOCK_VERTICES + 2 * MOST_LANES)
#define BOUGH_BLOCK_GROUPS (BOUGH_BLOCK_VERTICES / 2 + MOST_LANES)

#define BOUGH_COMPACT_SIZE 64

/* The form in which a vertex's own attributes are staged: as they lie at the head of a preset's vertex. */
typedef enum bough_head {
    BOUGH_HEAD_BASIC,
    BOUGH_HEAD_TANGENTS,
    BOUGH_HEAD_COMPACT
} bough_head;

/* The attributes that a ring or a leaf has once, in the caller's formats, each starting on a word. */
typedef struct bough_group {
    char bytes[sizeof(bough_full_vertex) - offsetof(bough_full_vertex, color)];
} bough_group;

/* Converts one attribute, or copies several that are floats and neighbours. */
typedef struct bough_pack_step {
    uint8_t attribute;
    uint8_t format;
    uint8_t stream;
    bool copies;
    uint16_t from; /* offset in the staged vertex or group */
    uint16_t to;   /* offset in the caller's vertex; for a group, in its bough_group */
    uint16_t size; /* bytes written */
} bough_pack_step;

typedef struct bough_pack_steps {
    uint32_t count;
    bough_pack_step steps[BOUGH_ATTRIBUTE_COUNT];
} bough_pack_steps;

typedef struct bough_packer {
    bough_pack_steps vertex;
    bough_pack_steps group;
    bough_pack_steps spread; /* copies from a packed group to each of its vertices */
    uint16_t strides[BOUGH_MAX_STREAMS];
    uint8_t formats[BOUGH_ATTRIBUTE_COUNT];
    uint32_t group_words;
    bough_head head;
    bool has_groups;
    bool has_wind;
    bool changes_space;
    bool is_whole;    /* every vertex is the preset's whose head is staged */
    float axes[3][4]; /* where our X, Y and Z go */
    float handedness;
    float units;
} bough_packer;

typedef struct bough_block {
    _Alignas(32) char vertices[BOUGH_BLOCK_ROOM * offsetof(bough_full_vertex, color)];
    bough_group groups[BOUGH_BLOCK_GROUPS];
    uint8_t group_sizes[BOUGH_BLOCK_GROUPS];
    size_t stride;
    char *streams[BOUGH_MAX_STREAMS]; /* where the next vertex goes */
    float least[MOST_LANES];          /* of the positions so far, in the first three */
    float greatest[MOST_LANES];
    bough_head head;
    bool bypass_cache;
} bough_block;

/* Checks the layout. Fails with BOUGH_ERROR_ARGUMENT. */
bool bough_packer_make(bough_packer *packer, const bough_layout *layout, bough_error *error);

void bough_block_start(bough_block *block, const bough_packer *packer, void *const streams[BOUGH_MAX_STREAMS],
                       uint32_t vertex_count);

/* Returns the bounds of all that was packed. */
bough_bounds bough_block_finish(const bough_block *block);

/* Writes the staged vertices out, and moves the streams past them. */
void bough_pack_block(const bough_packer *packer, bough_block *block, uint32_t vertices, uint32_t groups);

/* The part of bough_pack_block for a layout that `is_whole`. */
void bough_pack_whole(bough_block *block, uint32_t vertices, uint32_t groups);

BOUGH_INLINE size_t bough_staged_stride(bough_head head) {
    return head == BOUGH_HEAD_TANGENTS ? offsetof(bough_full_vertex, color) : sizeof(bough_basic_vertex);
}

BOUGH_INLINE size_t bough_head_size(bough_head head) {
    return head == BOUGH_HEAD_COMPACT ? 6 * sizeof(uint32_t) : bough_staged_stride(head);
}

BOUGH_INLINE wide3 bough_in_axes(const float axes[3][4], wide3 v, float scale) {
    wide3 moved = w3_mul_add(w4_splat(axes[0]).v, v.x,
                             w3_mul_add(w4_splat(axes[1]).v, v.y, w3_mul(w4_splat(axes[2]).v, v.z)));
    return w3_mul(moved, w_set(scale));
}

/* How the surface lies at a vertex, ready to stage. */
typedef struct bough_lie {
    wide3 normal;
    wide4 tangent;
    wide normal_word; /* these two for a compact head */
    wide tangent_word;
} bough_lie;

/* Both vectors are unit, and `handedness` is the tangent's w. */
BOUGH_INLINE bough_lie bough_lie_of(const bough_packer *packer, wide3 normal, wide3 tangent,
                                    float handedness) {
    if (packer->changes_space) {
        normal = bough_in_axes(packer->axes, normal, 1);
        tangent = bough_in_axes(packer->axes, tangent, 1);
    }
    wide w = w_set(handedness * packer->handedness);
    return (bough_lie){normal,
                       {tangent, w},
                       w_from_bits(bough_byte_word(normal, w_set(0), 127)),
                       w_from_bits(bough_byte_word(tangent, w, 127))};
}

BOUGH_INLINE void bough_stage_vertices(const bough_packer *packer, wide_places to, bough_head head,
                                       wide3 position, bough_lie lie, wide u, wide v) {
    if (packer->changes_space) {
        position = bough_in_axes(packer->axes, position, packer->units);
    }
    if (head == BOUGH_HEAD_COMPACT) {
        wide texcoord = w_from_bits(bough_half_word(u, v));
        w4_scatter(to, 0, position, lie.normal_word);
        w4_scatter(to, 4 * sizeof(float), (wide3){texcoord, lie.tangent_word, texcoord}, lie.tangent_word);
        return;
    }
    w4_scatter(to, 0, position, lie.normal.x);
    w4_scatter(to, 4 * sizeof(float), (wide3){lie.normal.y, lie.normal.z, u}, v);
    if (head == BOUGH_HEAD_TANGENTS) {
        w4_scatter(to, offsetof(bough_full_vertex, tangent), lie.tangent.v, lie.tangent.w);
    }
}

#endif
