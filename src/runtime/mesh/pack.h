/* Turns a block of staged vertices into the caller's layout. */
#ifndef BOUGH_MESH_PACK_H
#define BOUGH_MESH_PACK_H

#include "runtime/base/wide_vector.h"

#include <bough/layout.h>

/* Small enough that a block, staged and packed, stays in the first-level cache. */
#define BOUGH_BLOCK_VERTICES 192
#define BOUGH_BLOCK_GROUPS (BOUGH_BLOCK_VERTICES / 2 + MOST_LANES)

/* The attributes that a ring or a leaf has once: the tail of a bough_full_vertex. */
typedef struct bough_group {
    float color[4];
    float leaf[4];
    float wind[7][4];
} bough_group;

/* Converts one attribute, or copies several that are floats and neighbours. */
typedef struct bough_pack_step {
    uint8_t attribute;
    uint8_t format;
    uint8_t stream;
    bool copies;
    uint16_t from; /* offset in the staged vertex or group */
    uint16_t to;   /* offset in the caller's vertex; for a group, in its packed form */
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
    bool has_tangents;
    bool has_groups;
    bool has_wind;
    bool changes_space;
    bool is_staged;   /* every vertex is just as it was staged, as in the basic layout */
    bool is_full;     /* every vertex is a bough_full_vertex */
    float axes[3][4]; /* where our X, Y and Z go */
    float handedness;
    float units;
} bough_packer;

typedef struct bough_block {
    _Alignas(32) char vertices[(BOUGH_BLOCK_VERTICES + MOST_LANES) * offsetof(bough_full_vertex, color)];
    bough_group groups[BOUGH_BLOCK_GROUPS];
    uint8_t group_sizes[BOUGH_BLOCK_GROUPS];
    size_t stride;
    char *streams[BOUGH_MAX_STREAMS]; /* where the next vertex goes */
    float least[4];                   /* of the positions so far */
    float greatest[4];
    bool tangents;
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

/* The part of bough_pack_block for a layout that `is_full`. */
void bough_pack_full(const bough_block *block, uint32_t groups);

/* A staged vertex is the head of a bough_full_vertex, with or without the tangent. */
BOUGH_INLINE size_t bough_staged_stride(bool tangents) {
    return tangents ? offsetof(bough_full_vertex, color) : offsetof(bough_full_vertex, tangent);
}

BOUGH_INLINE void bough_stage_vertices(wide_places to, wide3 position, wide3 normal, wide u, wide v) {
    w4_scatter(to, 0, position, normal.x);
    w4_scatter(to, 4 * sizeof(float), (wide3){normal.y, normal.z, u}, v);
}

BOUGH_INLINE void bough_stage_tangents(wide_places to, wide3 tangent, float handedness) {
    w4_scatter(to, offsetof(bough_full_vertex, tangent), tangent, w_set(handedness));
}

#endif
