/* What a placed tree is: its species, size, turn and variant. */
#include "runtime/placement/placer.h"

#include "runtime/base/wide_math.h"

/* One to one over any square of 65,536 steps. */
BOUGH_INLINE wide_bits variants_of(const bough_batch *trees, uint32_t seed) {
    wide_bits x = w_truncate(w_scale(trees->x, BOUGH_STEPS_PER_METRE));
    wide_bits z = w_truncate(w_scale(trees->z, BOUGH_STEPS_PER_METRE));
    return wb_keyed(wb_add(x, wb_left(z, 16)), bough_hash(~seed));
}

BOUGH_INLINE wide_bits pick_species(const bough_placer *placer, wide room, wide chance) {
    /* Never quite 0, so that the weights decide where no species suits. */
    float unsuited_share = bough_max(1 - placer->def.rules.size_preference, 1e-4f);
    wide sums[BOUGH_MAX_FOREST_SPECIES];
    wide total = w_set(0);
    uint32_t count = placer->def.species_count;
    for (uint32_t i = 0; i < count; i++) {
        const bough_mix_entry *entry = &placer->mix[i];
        wide_bits unsuited = wb_or(w_less(room, w_set(entry->min_scale * entry->crown_width)),
                                   w_less(w_set(entry->max_scale * entry->crown_width), room));
        total = w_add(total, w_select(unsuited, w_set(entry->weight * unsuited_share), w_set(entry->weight)));
        sums[i] = total;
    }
    /* A mask counts as minus one. */
    wide_bits species = wb_set(count - 1);
    for (uint32_t i = 0; i + 1 < count; i++) {
        species = wb_add(species, w_less(w_mul(chance, total), sums[i]));
    }
    return species;
}

static float ground_at(const bough_placer_def *def, float x, float z) {
    if (def->ground) {
        return def->ground(def->ground_user, x, z);
    }
    return def->height_map.heights ? bough_height_at(&def->height_map, x, z) : 0;
}

void bough_dress_trees(bough_placer *placer, const bough_batch *trees, const bough_rectangle *area) {
    const bough_placement_rules *rules = &placer->def.rules;
    wide room = bough_room_of(placer, trees);
    wide_bits own = variants_of(trees, rules->seed);
    wide_bits chances = wb_keyed(own, BOUGH_HASH_STEP);
    wide_bits is_kin = w_less(w_unit_draw(chances), w_set(rules->cluster_kinship));
    wide_bits family = w_bits(w_select(is_kin, w_from_bits(trees->kin), w_from_bits(own)));
    uint32_t species[4], variants[4];
    float widths[4], turns[4];
    wb_store(species, pick_species(placer, room, w_unit_draw(wb_keyed(family, BOUGH_HASH_FIRST))));
    wb_store(variants, own);
    w_store(widths, w_mul(room, w_plus(w_draw(chances, 3, rules->scale_variation), 1)));
    w_store(turns, w_plus(w_draw(chances, 1, BOUGH_PI), BOUGH_PI));
    for (int lane = 0; lane < trees->count; lane++) {
        const bough_candidate *tree = &trees->first[lane];
        const bough_mix_entry *entry = &placer->mix[species[lane]];
        float scale =
            bough_min(bough_max(widths[lane] / entry->crown_width, entry->min_scale), entry->max_scale);
        if (bough_rectangle_holds(area, tree->x, tree->z)) {
            ((bough_tree_instance *)placer->instances.items)[placer->instances.count++] =
                (bough_tree_instance){{tree->x, ground_at(&placer->def, tree->x, tree->z), tree->z},
                                      scale,
                                      turns[lane],
                                      species[lane],
                                      variants[lane]};
        }
    }
}

void bough_share_variants(bough_tree_instance *instances, size_t count, uint32_t pool) {
    for (size_t i = 0; pool > 0 && i < count; i++) {
        instances[i].variant %= pool;
    }
}

static void move_point(const bough_tree_instance *instance, float cosine, float sine, float point[3]) {
    const float turned[3] = {cosine * point[0] + sine * point[2], point[1],
                             cosine * point[2] - sine * point[0]};
    for (int axis = 0; axis < 3; axis++) {
        point[axis] = instance->position[axis] + turned[axis] * instance->scale;
    }
}

void bough_instance_capsules(const bough_tree_instance *instance, bough_capsule *capsules, size_t count) {
    wide_angle angle = w_angle(w_set(instance->turn / (2 * BOUGH_PI)));
    for (size_t i = 0; i < count; i++) {
        move_point(instance, w_first(angle.cos), w_first(angle.sin), capsules[i].start);
        move_point(instance, w_first(angle.cos), w_first(angle.sin), capsules[i].end);
        capsules[i].radius *= instance->scale;
    }
}
