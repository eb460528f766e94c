/* What a placed tree is: its species, size, turn and variant. */
#include "runtime/placement/placer.h"

#include "runtime/base/wide_math.h"

enum {
    FOR_KINSHIP,
    FOR_SPECIES,
    FOR_SCALE,
    FOR_TURN
};

static float draw(uint32_t key, uint32_t purpose) {
    return bough_hash_unit(bough_hash_pair(key, purpose));
}

/* One to one over any square of 65,536 steps. */
static uint32_t variant_at(const bough_candidate *tree, uint32_t seed) {
    uint32_t x = (uint32_t)(int32_t)(tree->x * BOUGH_STEPS_PER_METRE);
    uint32_t z = (uint32_t)(int32_t)(tree->z * BOUGH_STEPS_PER_METRE);
    return bough_hash_pair(bough_hash(~seed), x + (z << 16));
}

static uint32_t pick_species(const bough_placer *placer, float room, float chance) {
    /* Never quite 0, so that the weights decide where no species suits. */
    float unsuited = 1.0001f - placer->def.rules.size_preference;
    float sums[BOUGH_MAX_FOREST_SPECIES];
    float total = 0;
    uint32_t count = placer->def.species_count;
    for (uint32_t i = 0; i < count; i++) {
        const bough_mix_entry *entry = &placer->mix[i];
        bool suits =
            (room >= entry->min_scale * entry->crown_width) & (room <= entry->max_scale * entry->crown_width);
        total += entry->weight * bough_max((float)suits, unsuited);
        sums[i] = total;
    }
    uint32_t species = 0;
    for (uint32_t i = 0; i + 1 < count; i++) {
        species += sums[i] <= chance * total;
    }
    return species;
}

static float ground_at(const bough_placer_def *def, float x, float z) {
    if (def->ground) {
        return def->ground(def->ground_user, x, z);
    }
    return def->height_map.heights ? bough_height_at(&def->height_map, x, z) : 0;
}

bough_tree_instance bough_dress_tree(const bough_placer *placer, const bough_candidate *tree, float room) {
    const bough_placement_rules *rules = &placer->def.rules;
    uint32_t own = variant_at(tree, rules->seed);
    uint32_t family = draw(own, FOR_KINSHIP) < rules->cluster_kinship ? bough_hash(tree->kin) : own;
    uint32_t species = pick_species(placer, room, draw(family, FOR_SPECIES));
    const bough_mix_entry *entry = &placer->mix[species];
    float scale = room / entry->crown_width * (1 + rules->scale_variation * (2 * draw(own, FOR_SCALE) - 1));
    return (bough_tree_instance){.position = {tree->x, ground_at(&placer->def, tree->x, tree->z), tree->z},
                                 .scale = bough_min(bough_max(scale, entry->min_scale), entry->max_scale),
                                 .turn = 2 * BOUGH_PI * draw(own, FOR_TURN),
                                 .species = species,
                                 .variant = own};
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
