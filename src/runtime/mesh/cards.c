/* Stages the vertices of leaf cards, a leaf in each lane. A card is two or three columns, each a stalk-end
 * and a tip-end vertex. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/mesher.h"

typedef struct cards {
    const bough_packer *packer;
    wide_places to;
    size_t stride;
    bough_head head;
    float card_weight;
    wide3 base;
    wide3 direction;
    wide3 normal;
    wide3 outward; /* from the crown */
    wide length;
    wide half_width;
    wide tiles;
} cards;

/* A card's face and its right-hand side, turned so that the face looks out of the crown, unless the crown has
 * no part in its normal. */
typedef struct facing {
    wide3 face;
    wide3 side;
} facing;

BOUGH_INLINE facing face_outwards(const cards *batch, wide3 direction, wide3 normal) {
    wide3 face = batch->card_weight == 1 ? normal : w3_flip(normal, w3_dot(normal, batch->outward));
    return (facing){face, w3_cross(direction, face)};
}

BOUGH_INLINE bough_lie lie_of(const cards *batch, wide3 face, wide3 side) {
    wide3 lit = w3_unit_or(w3_mix(batch->outward, face, w_set(batch->card_weight)), face);
    return bough_lie_of(batch->packer, lit, batch->head == BOUGH_HEAD_BASIC ? side : w3_across(side, lit), 1);
}

BOUGH_INLINE void stage_column(const cards *batch, uint32_t first, wide3 foot, wide3 along, bough_lie lie,
                               wide u) {
    wide_places low = w_shifted(batch->to, first * batch->stride);
    bough_stage_vertices(batch->packer, low, batch->head, foot, lie, u, batch->tiles);
    bough_stage_vertices(batch->packer, w_shifted(low, batch->stride), batch->head, w3_add(foot, along), lie,
                         u, w_set(0));
}

BOUGH_INLINE void stage_quad(const cards *batch, uint32_t first, wide3 direction, wide3 normal) {
    facing card = face_outwards(batch, direction, normal);
    bough_lie lie = lie_of(batch, card.face, card.side);
    wide3 half = w3_mul(card.side, batch->half_width);
    wide3 along = w3_mul(direction, batch->length);
    stage_column(batch, first, w3_sub(batch->base, half), along, lie, w_set(0));
    stage_column(batch, first + 2, w3_add(batch->base, half), along, lie, batch->tiles);
}

/* Three cards round the leaf's direction, each leaning out from it. */
BOUGH_INLINE void stage_cluster(const cards *batch, wide3 direction, wide3 normal, wide_angle splay) {
    static const float thirds[3][2] = {{0, 1}, {0.8660254f, -0.5f}, {-0.8660254f, -0.5f}};
    wide3 side = w3_cross(direction, normal);
    for (uint32_t i = 0; i < 3; i++) {
        wide3 lean = w3_turn(normal, side, (wide_angle){w_set(thirds[i][0]), w_set(thirds[i][1])});
        stage_quad(batch, 4 * i, w3_turn(direction, lean, splay),
                   w3_sub(w3_mul(lean, splay.cos), w3_mul(direction, splay.sin)));
    }
}

/* The ridge stays on the side of the leaf's normal, whichever side is lit. */
BOUGH_INLINE void stage_creased(const cards *batch, wide3 direction, wide3 normal, wide_angle fold) {
    facing card = face_outwards(batch, direction, normal);
    wide3 along = w3_mul(direction, batch->length);
    wide3 eaves = w3_sub(batch->base, w3_mul(normal, w_mul(batch->half_width, fold.sin)));
    wide3 half = w3_mul(card.side, w_mul(batch->half_width, fold.cos));
    wide3 tilt = w3_mul(card.side, w_flip(fold.sin, w3_dot(normal, card.face)));
    wide3 level = w3_mul(card.face, fold.cos);
    wide3 feet[3] = {w3_sub(eaves, half), batch->base, w3_add(eaves, half)};
    wide3 faces[3] = {w3_sub(level, tilt), card.face, w3_add(level, tilt)};
    for (uint32_t i = 0; i < 3; i++) {
        bough_lie lie = lie_of(batch, faces[i], card.side);
        stage_column(batch, 2 * i, feet[i], along, lie, w_scale(batch->tiles, 0.5f * (float)i));
    }
}

/* Turns each leaf as one of its layout's cards is turned, so that the crown faces every way as it did. */
BOUGH_INLINE void choose_card(bough_leaf_layout layout, wide_angle fold, wide random, cards *batch) {
    wide draw = w_sub(w_scale(random, 1024), w_whole(w_scale(random, 1024)));
    wide3 side = w3_cross(batch->direction, batch->normal);
    if (layout == BOUGH_LEAF_CROSSED) {
        batch->normal = w3_select(w_less(draw, w_set(0.5f)), batch->normal, side);
    } else if (layout == BOUGH_LEAF_CREASED) {
        batch->normal =
            w3_turn(batch->normal, side, (wide_angle){w_flip(fold.sin, w_plus(draw, -0.5f)), fold.cos});
    } else {
        wide3 lean = w3_turn(batch->normal, side, w_angle(w_scale(w_whole(w_scale(draw, 3)), 1.0f / 3)));
        batch->normal = w3_sub(w3_mul(lean, fold.cos), w3_mul(batch->direction, fold.sin));
        batch->direction = w3_turn(batch->direction, lean, fold);
    }
}

/* Keeps enlarged cards from swelling the crown. They are still lit as they would be where they grew. */
BOUGH_INLINE void settle_cards(const bough_mesh_source *source, wide_angle fold, wide random, cards *batch) {
    const bough_mesh_def *def = &source->mesher->def;
    /* A cluster's cards lean away from its direction, and so reach less far along it. */
    wide reach =
        bough_card_layout(def) == BOUGH_LEAF_CLUSTER ? w_mul(batch->length, fold.cos) : batch->length;
    wide3 pivot =
        w3_mul_add(batch->direction, w_scale(reach, def->leaf_pivot / def->leaf_scale), batch->base);
    if (def->leaf_single && def->leaf_layout != BOUGH_LEAF_QUAD) {
        choose_card((bough_leaf_layout)def->leaf_layout, fold, random, batch);
    }
    batch->base = w3_mul_add(batch->direction, w_scale(reach, -def->leaf_pivot), pivot);
    batch->outward = bough_crown_outward(
        &source->crown, w3_mul_add(batch->direction, w_scale(batch->length, 0.5f), batch->base));
    batch->base = w3_mul_add(batch->outward, w_set(-def->leaf_inset), batch->base);
}

BOUGH_INLINE void read_leaves(const bough_mesh_source *source, wide_places leaves, const bough_clump *clumps,
                              wide_angle fold, cards *batch) {
    const bough_mesh_def *def = &source->mesher->def;
    wide4 anchor = w4_gather(leaves, offsetof(bough_leaf, anchor));
    wide4 direction = w4_gather(leaves, offsetof(bough_leaf, direction));
    wide4 normal = w4_gather(leaves, offsetof(bough_leaf, normal));
    wide4 state = w4_gather(leaves, offsetof(bough_leaf, stem));
    wide age = state.w;
    if (clumps) {
        wide4 clump = w4_gather(w_run(clumps, sizeof *clumps), 0);
        normal.w = w_mul(normal.w, w_div(clump.w, w_max(anchor.w, w_set(1e-9f))));
        direction.w = w_scale(clump.w, -0.5f);
        anchor = clump;
    }
    batch->packer = &source->mesher->packer;
    batch->length = w_mul(anchor.w, w_scale(age, def->leaf_scale));
    batch->half_width = w_mul(normal.w, w_scale(age, def->leaf_scale / 2));
    batch->tiles = bough_sprites_along(def, batch->length);
    batch->base = w3_mul_add(direction.v, w_mul(direction.w, age), anchor.v);
    batch->direction = direction.v;
    batch->normal = normal.v;
    if (def->leaf_single || def->leaf_pivot > 0 || def->leaf_inset > 0) {
        settle_cards(source, fold, state.v.z, batch);
        return;
    }
    batch->outward = bough_crown_outward(&source->crown,
                                         w3_mul_add(direction.v, w_scale(batch->length, 0.5f), batch->base));
}

BOUGH_INLINE void stage_leaves(const cards *batch, bough_leaf_layout layout, wide_angle fold) {
    if (layout == BOUGH_LEAF_CREASED) {
        stage_creased(batch, batch->direction, batch->normal, fold);
    } else if (layout == BOUGH_LEAF_CLUSTER) {
        stage_cluster(batch, batch->direction, batch->normal, fold);
    } else {
        stage_quad(batch, 0, batch->direction, batch->normal);
        if (layout == BOUGH_LEAF_CROSSED) {
            stage_quad(batch, 4, batch->direction, w3_cross(batch->direction, batch->normal));
        }
    }
}

BOUGH_INLINE wide_angle fold_of(const bough_mesh_def *def) {
    return w_angle(w_set(def->leaf_fold * BOUGH_TURNS_PER_DEGREE));
}

/* With the layout and the head known when it is compiled, every store has a fixed offset. */
BOUGH_INLINE void stage_layout(const bough_mesh_def *def, const cards *batches, uint32_t count,
                               bough_block *block, bough_leaf_layout layout, bough_head head) {
    wide_angle fold = fold_of(def);
    size_t leaf_stride = bough_card_shape_of(layout).vertices * bough_staged_stride(head);
    for (uint32_t i = 0; i < count; i += LANES) {
        cards batch = batches[i / LANES];
        batch.to = w_run(block->vertices + i * leaf_stride, leaf_stride);
        batch.stride = bough_staged_stride(head);
        batch.head = head;
        batch.card_weight = def->clump_density > 0 ? 0 : def->leaf_normal_card;
        stage_leaves(&batch, layout, fold);
    }
}

BOUGH_INLINE void stage_cards(const bough_mesh_def *def, const cards *batches, uint32_t count,
                              bough_block *block, bough_head head) {
    if (bough_card_layout(def) == BOUGH_LEAF_QUAD) {
        stage_layout(def, batches, count, block, BOUGH_LEAF_QUAD, head);
    } else if (def->leaf_layout == BOUGH_LEAF_CROSSED) {
        stage_layout(def, batches, count, block, BOUGH_LEAF_CROSSED, head);
    } else if (def->leaf_layout == BOUGH_LEAF_CLUSTER) {
        stage_layout(def, batches, count, block, BOUGH_LEAF_CLUSTER, head);
    } else {
        stage_layout(def, batches, count, block, BOUGH_LEAF_CREASED, head);
    }
}

void bough_stage_cards(const bough_mesh_source *source, const uint32_t *leaves, const bough_clump *clumps,
                       uint32_t count, bough_block *block) {
    cards batches[BOUGH_BLOCK_VERTICES / 4 / LANES];
    wide_angle fold = fold_of(&source->mesher->def);
    for (uint32_t i = 0; i < count; i += LANES) {
        read_leaves(source, w_places(source->skeleton.leaves, sizeof(bough_leaf), leaves + i),
                    clumps ? clumps + i : NULL, fold, &batches[i / LANES]);
    }
    if (block->head == BOUGH_HEAD_BASIC) {
        stage_cards(&source->mesher->def, batches, count, block, BOUGH_HEAD_BASIC);
    } else if (block->head == BOUGH_HEAD_COMPACT) {
        stage_cards(&source->mesher->def, batches, count, block, BOUGH_HEAD_COMPACT);
    } else {
        stage_cards(&source->mesher->def, batches, count, block, BOUGH_HEAD_TANGENTS);
    }
}
