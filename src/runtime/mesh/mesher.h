/* The mesher plans rings and cards, then stages them block by block as full-precision vertices, which the
 * packer turns into the caller's layout. */
#ifndef BOUGH_MESH_MESHER_H
#define BOUGH_MESH_MESHER_H

#include "runtime/dynamics/dynamics.h"
#include "runtime/mesh/crown.h"
#include "runtime/mesh/pack.h"

#include <bough/mesh.h>

typedef struct bough_ring {
    float radius;
    float widening; /* the slope of the radius along the stem */
    float v;
    float wraps; /* of U */
    uint32_t node;
    uint32_t stem;
    uint8_t sides;           /* 0 for a tube's point; a ring has one vertex more, for the seam */
    bool collar;             /* an extra ring where a limb comes out of its parent */
    uint16_t previous_sides; /* 0 for a tube's first ring */
    union {
        float upright; /* of a ring: the cosine of its widening */
        float beyond;  /* of a point or a collar: how far past its node it lies */
    };
} bough_ring;

/* Where a card lies that stands for several leaves, and their mean size. */
typedef struct bough_clump {
    float middle[3];
    float size;
} bough_clump;

/* One of the leaves that clumps are fitted to. */
typedef struct bough_sample {
    float middle[3];
    uint32_t leaf;
} bough_sample;

/* Samples that lie together, and the cards that are left to share among them. */
typedef struct bough_cell {
    uint32_t first;
    uint32_t count;
    uint32_t cards;
} bough_cell;

typedef struct bough_mesher {
    bough_mesh_def def;
    bough_layout layout;
    bough_packer packer;
    bough_mesh_plan plan;
    bool planned;
    bough_crown crown;   /* kept from one mesh of a skeleton to the next */
    uint32_t leaf_count; /* of those that get cards */
    bough_array rings;   /* bough_ring */
    bough_array node_v;  /* float, by node: V there, or below 0 at the base of a stem without bark */
    bough_array kept;    /* uint32_t: the leaves that get cards, when not all do */
    bough_array clumps;  /* bough_clump, for each of those; empty if they stay as they are */
    bough_array samples; /* bough_sample */
    bough_array cells;   /* bough_cell */
    bough_array chunks;  /* bough_chunk */
} bough_mesher;

/* The shape of one leaf's cards. */
typedef struct bough_card_shape {
    uint32_t vertices;
    uint32_t indices;
} bough_card_shape;

BOUGH_INLINE bough_card_shape bough_card_shape_of(bough_leaf_layout layout) {
    uint32_t quads = layout == BOUGH_LEAF_CREASED ? 2 : (uint32_t)layout + 1;
    return (bough_card_shape){layout == BOUGH_LEAF_CREASED ? 6 : 4 * quads, 6 * quads};
}

/* The layout that the cards come out in. */
BOUGH_INLINE bough_leaf_layout bough_card_layout(const bough_mesh_def *def) {
    return def->leaf_single ? BOUGH_LEAF_QUAD : (bough_leaf_layout)def->leaf_layout;
}

/* How many of `count` leaves get cards. */
BOUGH_INLINE uint32_t bough_kept_leaves(const bough_mesh_def *def, uint32_t count) {
    return def->leaves ? (uint32_t)((double)count * def->leaf_keep + 0.5) : 0;
}

/* A clump's sprites overlap by half, so it grows in half steps, and their number must fit a byte. */
BOUGH_INLINE wide bough_sprites_along(const bough_mesh_def *def, wide length) {
    if (def->leaf_tile == 0) {
        return w_set(1);
    }
    float steps = def->leaf_single ? 2 : 1;
    wide count =
        w_min(w_div(w_scale(length, steps), w_set(def->leaf_tile)), w_set(def->leaf_single ? 250 : 1024));
    return w_max(w_scale(w_round(count), 1 / steps), w_set(1));
}

/* What the writers of vertices read. */
typedef struct bough_mesh_source {
    const bough_mesher *mesher;
    bough_skeleton skeleton;
    const bough_wood *wood;
    const bough_dynamics *dynamics; /* solved, if the layout has wind */
    bough_crown crown;
} bough_mesh_source;

bool bough_mesher_plan(bough_mesher *mesher, const bough_store *store, const bough_mesh_def *def,
                       const bough_layout *layout, uint32_t max_triangles, bough_error *error);

/* Checks that there is a plan and that it fits the buffers. */
bool bough_mesher_can_write(const bough_mesher *mesher, const bough_mesh_buffers *buffers,
                            bough_error *error);

void bough_mesher_write(bough_mesher *mesher, const bough_skeleton *skeleton, const bough_wood *wood,
                        const bough_dynamics *dynamics, const bough_mesh_buffers *buffers,
                        bough_bounds *bounds);

void bough_mesher_release(bough_mesher *mesher, const bough_allocator *allocator);

/* Lists the rings and counts the bark. */
void bough_plan_rings(bough_mesher *mesher, const bough_skeleton *skeleton, uint64_t *vertices,
                      uint64_t *indices);

/* Leaves out the listed rings that `ring_tolerance` allows, widens the rest, and counts the bark again. */
void bough_thin_rings(bough_mesher *mesher, const bough_node *nodes, uint64_t *vertices, uint64_t *indices);

/* Fills `kept` and `clumps` for `leaf_count` cards that stand for all the leaves. */
bool bough_clump_leaves(bough_mesher *mesher, const bough_store *store, bough_error *error);

/* Each stages a block's vertices. They may write past them, into the block's spare room. `clumps` may be
 * NULL. */
void bough_stage_rings(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                       bough_block *block);
void bough_stage_cards(const bough_mesh_source *source, const uint32_t *leaves, const bough_clump *clumps,
                       uint32_t count, bough_block *block);

/* Each stages the attributes that a whole ring, or a whole leaf, shares. */
void bough_stage_ring_groups(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                             bough_block *block);
void bough_stage_leaf_groups(const bough_mesh_source *source, const uint32_t *leaves,
                             const bough_clump *clumps, uint32_t count, bough_block *block);

void bough_write_indices(const bough_mesher *mesher, void *indices);

#endif
