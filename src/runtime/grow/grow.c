#define BOUGH_ANY_LANES
#include "runtime/grow/grow.h"

#include "runtime/colonize/colonize.h"
#include "runtime/grow/edits.h"
#include "runtime/grow/forks.h"
#include "runtime/grow/leaves.h"
#include "runtime/grow/placed.h"

static bool grow_on_parents(bough_course *course, bough_tier parents) {
    bough_planter planter;
    course->growth->memory->forks.count = 0;
    if (!bough_planter_start(&planter, course->growth, &course->params->placement, parents, 0.5f,
                             course->kind) ||
        !bough_reserve_stems(course, planter.total, 0)) {
        return false;
    }
    for (uint32_t batches; (batches = bough_planter_next(&planter)) > 0;) {
        for (uint32_t i = 0; i < batches; i++) {
            bough_shoots shoots;
            bough_shoots_at(course, &planter.sites[i], &shoots);
            if (!bough_grow_shoots(course, &shoots)) {
                return false;
            }
        }
    }
    return bough_grow_forks(course);
}

/* Grows one level, and sets `*tier` to its stems. */
static bool grow_stems(const bough_growth *growth, const bough_level_params *params, uint32_t level,
                       bough_stem_kind kind, bough_tier parents, bough_tier *tier) {
    bough_course course;
    bough_course_start(&course, growth, params, level, kind);
    uint32_t first = (uint32_t)growth->store->stems.count;
    bool grown =
        grow_on_parents(&course, parents) && (kind == BOUGH_STEM_ROOT || bough_grow_placed(&course, parents));
    *tier = (bough_tier){params, first, (uint32_t)growth->store->stems.count - first, false};
    return grown;
}

/* The same, with its leaves. */
static bool grow_tier(const bough_growth *growth, const bough_level_params *params, uint32_t level,
                      bough_stem_kind kind, bough_tier parents, bough_tier *tier) {
    return grow_stems(growth, params, level, kind, parents, tier) &&
           bough_grow_leaves(growth, *tier, params->leaves);
}

/* Adds the trunks' own leaves, and their roots. */
static bool finish_trunks(const bough_growth *growth, bough_tier trunks) {
    const bough_species *species = growth->species;
    bough_tier roots;
    return bough_grow_leaves(growth, trunks, species->trunk.leaves) &&
           (species->roots.count == 0 ||
            grow_tier(growth, species->roots.items, 1, BOUGH_STEM_ROOT, trunks, &roots));
}

/* Turns the tier of trunks into that of all the colonized stems. */
static bool grow_crown(const bough_growth *growth, bough_tier *tier) {
    const bough_colonize_params *params = growth->species->colonize.items;
    if (!bough_colonize(growth)) {
        return false;
    }
    bough_skeleton wood = bough_store_skeleton(growth->store);
    bough_tier trunks = {tier->params, 0, 0, true};
    while (trunks.count < wood.stem_count && wood.stems[trunks.count].parent == BOUGH_NO_PARENT) {
        trunks.count++;
    }
    *tier = (bough_tier){tier->params, 0, wood.stem_count, true};
    bough_offer_stems(growth, trunks.count, LONGEST_STEM);
    if (!finish_trunks(growth, trunks)) {
        return false;
    }
    bough_offer_stems(growth, tier->count, params->leafy_length * growth->scale);
    return bough_grow_leaves(growth, *tier, params->leaves);
}

bool bough_grow(bough_store *store, bough_grow_memory *memory, const bough_species *species, uint32_t variant,
                const bough_surroundings *surroundings, bough_error *error) {
    bough_growth growth = {store, memory, species, surroundings, error, variant, 1};
    float stray = 2 * bough_hash_unit(bough_key(&growth, 0, FOR_SCALE)) - 1;
    growth.scale = species->scale * (1 + species->scale_variation * stray);
    bough_store_clear(store);
    memory->sprouts.count = 0;
    bough_tier tier = {.count = 1};
    bool grown = bough_array_reserve(&memory->trace, sizeof(bough_trace) + sizeof(wide), 1, &store->allocator,
                                     error) &&
                 bough_edits_prepare(&growth) &&
                 grow_stems(&growth, &species->trunk, 0, BOUGH_STEM_BRANCH, tier, &tier) &&
                 (species->colonize.count > 0 ? grow_crown(&growth, &tier) : finish_trunks(&growth, tier));
    const bough_level_params *levels = species->levels.items;
    for (uint32_t i = 0; grown && i < species->levels.count; i++) {
        grown =
            grow_tier(&growth, &levels[i], bough_first_level(species) + i, BOUGH_STEM_BRANCH, tier, &tier);
    }
    return grown;
}

void bough_grow_memory_release(bough_grow_memory *memory, const bough_allocator *allocator) {
    bough_array_release(&memory->sprouts, allocator);
    bough_array_release(&memory->broods, allocator);
    bough_array_release(&memory->arms, allocator);
    bough_array_release(&memory->forks, allocator);
    bough_array_release(&memory->trace, allocator);
    bough_array_release(&memory->edits, allocator);
    bough_colony_memory_release(&memory->colony, allocator);
}
