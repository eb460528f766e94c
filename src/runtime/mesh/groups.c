/* Stages what a whole ring or leaf shares: occlusion, the leaf attribute and the wind data. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/convert.h"
#include "runtime/mesh/mesher.h"

/* A ring or a leaf in each lane. */
typedef struct members {
    bough_shared shared;
    uint32_t stems[LANES];
    wide3 pivot;
    wide4 limb_lever;
    wide4 branch_lever;
    wide4 turns;
} members;

BOUGH_INLINE void share(members *group, bough_attribute attribute, wide3 v, wide w) {
    *bough_shared_value(&group->shared, attribute) = (wide4){v, w};
}

BOUGH_INLINE void stage_occlusion(const bough_mesh_source *source, members *group, wide3 point) {
    wide light = w_line(bough_crown_depth(&source->crown, point), -source->mesher->def.occlusion, 1);
    share(group, BOUGH_COLOR, (wide3){light, light, light}, w_set(1));
}

BOUGH_INLINE wide levels_of(const bough_mesh_source *source, const uint32_t index[LANES]) {
    /* The level is the low half of a stem's last word. */
    wide_places stems = w_places(source->skeleton.stems, sizeof(bough_stem), index);
    return w_from_signed(
        wb_and(w_bits(w4_gather(stems, offsetof(bough_stem, first_node)).w), wb_set(0xffff)));
}

/* A leaf has a phase and a frequency of its own; bark passes NULL and takes its stem's. */
BOUGH_INLINE void stage_wind(const bough_mesh_source *source, members *group, const wide3 *leaf) {
    wide_places stems = w_places(source->dynamics->stem_sways.items, sizeof(bough_stem_sway), group->stems);
    wide4 hertz = w4_gather(stems, offsetof(bough_stem_sway, hertz));
    wide4 phases = w4_gather(stems, offsetof(bough_stem_sway, limb_phase));
    wide trunk = w_mul(group->turns.v.x, w3_length(group->pivot));
    wide limb = w3_length(group->limb_lever.v);
    wide branch = w3_length(group->branch_lever.v);
    wide total = w_add(w_add(trunk, limb), branch);
    /* Where nothing moves, the trunk has the whole share. */
    wide per_total = w_div(w_set(1), w_plus(total, 1e-12f));
    wide3 shares = {w_mul(w_plus(trunk, 1e-12f), per_total), w_mul(limb, per_total),
                    w_mul(branch, per_total)};
    float stiffness = 1 / source->dynamics->reach;
    wide3 own = leaf ? *leaf : (wide3){phases.v.z, w_set(0), hertz.w};
    wide shiver = w_min(w_scale(group->turns.w, stiffness / BOUGH_SHIVER_RANGE), w_set(1));
    share(group, BOUGH_WIND0, (wide3){w_min(w_scale(total, stiffness), w_set(1)), own.x, own.y},
          levels_of(source, group->stems));
    share(group, BOUGH_WIND1, group->pivot, w_set(stiffness));
    share(group, BOUGH_WIND2, shares, w_set(source->wood->damping));
    share(group, BOUGH_WIND3, hertz.v, own.z);
    share(group, BOUGH_WIND4, w3_mul(group->limb_lever.v, w_div(w_set(1), w_plus(limb, 1e-12f))),
          group->turns.v.y);
    share(group, BOUGH_WIND5, w3_mul(group->branch_lever.v, w_div(w_set(1), w_plus(branch, 1e-12f))),
          group->turns.v.z);
    share(group, BOUGH_WIND6, (wide3){phases.v.x, phases.v.y, shiver}, phases.w);
}

void bough_stage_ring_groups(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                             bough_block *block) {
    for (uint32_t first = 0; first < count; first += LANES) {
        members group;
        uint32_t nodes[LANES];
        for (uint32_t lane = 0; lane < LANES; lane++) {
            const bough_ring *ring = &rings[bough_fewer(first + lane, count - 1)];
            nodes[lane] = ring->node;
            group.stems[lane] = ring->stem;
            block->group_sizes[first + lane] = (uint8_t)(ring->sides + 1);
        }
        wide_bits ids =
            w_bits(w4_gather(w_places(source->skeleton.stems, sizeof(bough_stem), group.stems), 0).v.x);
        share(&group, BOUGH_LEAF, (wide3){w_unit_draw(wb_scale(ids, BOUGH_HASH_STEP)), w_set(0), w_set(0)},
              w_set((float)bough_card_layout(&source->mesher->def)));
        group.pivot = w4_gather(w_places(source->skeleton.nodes, sizeof(bough_node), nodes), 0).v;
        stage_occlusion(source, &group, group.pivot);
        if (source->mesher->packer.has_wind) {
            wide_places sways = w_places(source->dynamics->node_sways.items, sizeof(bough_node_sway), nodes);
            group.limb_lever = w4_gather(sways, offsetof(bough_node_sway, limb_lever));
            group.branch_lever = w4_gather(sways, offsetof(bough_node_sway, branch_lever));
            group.turns = w4_gather(sways, offsetof(bough_node_sway, turns));
            stage_wind(source, &group, NULL);
        }
        bough_encode_groups(&source->mesher->packer, &group.shared, block->groups + first);
    }
}

/* One field of the sway between each lane's node and the next. */
BOUGH_INLINE wide4 sway_between(wide_places sways, size_t offset, wide share) {
    wide4 from = w4_gather(sways, offset);
    wide4 to = w4_gather(sways, offset + sizeof(bough_node_sway));
    return (wide4){w3_mix(from.v, to.v, share), w_mix(from.w, to.w, share)};
}

BOUGH_INLINE void follow_twigs(const bough_mesh_source *source, wide stem, wide along, members *group) {
    uint32_t nodes[LANES];
    w_store(group->stems, stem);
    wide shares =
        bough_spots_on(w_places(source->skeleton.stems, sizeof(bough_stem), group->stems), along, nodes);
    wide_places sways = w_places(source->dynamics->node_sways.items, sizeof(bough_node_sway), nodes);
    group->limb_lever = sway_between(sways, offsetof(bough_node_sway, limb_lever), shares);
    group->branch_lever = sway_between(sways, offsetof(bough_node_sway, branch_lever), shares);
    group->turns = sway_between(sways, offsetof(bough_node_sway, turns), shares);
}

BOUGH_INLINE wide fraction_of(wide a) {
    return w_sub(a, w_whole(a));
}

BOUGH_INLINE wide layout_code(const bough_mesh_def *def, wide size, wide age) {
    if (!def->leaf_single) {
        return w_set((float)def->leaf_layout);
    }
    return w_line(bough_sprites_along(def, w_mul(size, w_scale(age, def->leaf_scale))), 2,
                  BOUGH_LEAF_CLUMP - 2);
}

void bough_stage_leaf_groups(const bough_mesh_source *source, const uint32_t *leaves,
                             const bough_clump *clumps, uint32_t count, bough_block *block) {
    const bough_mesh_def *def = &source->mesher->def;
    memset(block->group_sizes, (int)bough_card_shape_of(bough_card_layout(def)).vertices, count);
    for (uint32_t first = 0; first < count; first += LANES) {
        wide_places from = w_places(source->skeleton.leaves, sizeof(bough_leaf), leaves + first);
        wide4 anchor = w4_gather(from, offsetof(bough_leaf, anchor));
        wide4 direction = w4_gather(from, offsetof(bough_leaf, direction));
        wide4 state = w4_gather(from, offsetof(bough_leaf, stem));
        wide random = state.v.z;
        /* A clump is lit where it lies, and sways as the one leaf that it was made from. */
        wide4 card = clumps ? w4_gather(w_run(clumps + first, sizeof *clumps), 0)
                            : (wide4){w3_mul_add(direction.v, w_scale(anchor.w, 0.5f), anchor.v), anchor.w};
        members group;
        group.pivot = def->clump_density > 0 ? card.v : anchor.v;
        stage_occlusion(source, &group, card.v);
        wide sprite = w_min(w_whole(w_scale(fraction_of(w_scale(random, 16)), (float)def->sprites)),
                            w_set((float)def->sprites - 1));
        share(&group, BOUGH_LEAF, (wide3){random, w_set(1), sprite}, layout_code(def, card.w, state.w));
        if (source->mesher->packer.has_wind) {
            follow_twigs(source, state.v.x, state.v.y, &group);
            /* Enlarged cards flutter less, so that their edges move as far as before. */
            wide flutter = w_scale(state.w, bough_min(1 / def->leaf_scale, 1) * source->wood->leaf_sway);
            wide3 own = {w_scale(w_whole(w_scale(fraction_of(w_scale(random, 4096)), 256)), 1.0f / 255),
                         flutter, w_vertex_hertz(w_leaf_hertz(source->wood, anchor.w))};
            stage_wind(source, &group, &own);
        }
        bough_encode_groups(&source->mesher->packer, &group.shared, block->groups + first);
    }
}
