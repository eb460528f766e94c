#define BOUGH_ANY_LANES
#include "runtime/grow/grow.h"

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

/* Grows one level, with its leaves, and sets `*tier` to its stems. */
static bool grow_tier(const bough_growth *growth, const bough_level_params *params, uint32_t level,
                      bough_stem_kind kind, bough_tier parents, bough_tier *tier) {
    bough_course course;
    bough_course_start(&course, growth, params, level, kind);
    uint32_t first = (uint32_t)growth->store->stems.count;
    if (!grow_on_parents(&course, parents) ||
        (kind != BOUGH_STEM_ROOT && !bough_grow_placed(&course, parents))) {
        return false;
    }
    *tier = (bough_tier){params, first, (uint32_t)growth->store->stems.count - first};
    return bough_grow_leaves(growth, *tier);
}

bool bough_grow(bough_store *store, bough_grow_memory *memory, const bough_species *species, uint32_t variant,
                bough_error *error) {
    bough_growth growth = {store, memory, species, error, variant, 1};
    float stray = 2 * bough_hash_unit(bough_key(&growth, 0, FOR_SCALE)) - 1;
    growth.scale = species->scale * (1 + species->scale_variation * stray);
    bough_store_clear(store);
    memory->sprouts.count = 0;
    bough_tier tier = {.count = 1};
    bough_tier roots;
    bool grown = bough_array_reserve(&memory->trace, sizeof(bough_trace) + sizeof(wide), 1, &store->allocator,
                                     error) &&
                 bough_edits_prepare(&growth) &&
                 grow_tier(&growth, &species->trunk, 0, BOUGH_STEM_BRANCH, tier, &tier) &&
                 (species->roots.count == 0 ||
                  grow_tier(&growth, species->roots.items, 1, BOUGH_STEM_ROOT, tier, &roots));
    const bough_level_params *levels = species->levels.items;
    for (uint32_t i = 0; grown && i < species->levels.count; i++) {
        grown = grow_tier(&growth, &levels[i], i + 1, BOUGH_STEM_BRANCH, tier, &tier);
    }
    return grown;
}

void bough_grow_memory_release(bough_grow_memory *memory, const bough_allocator *allocator) {
    bough_array_release(&memory->sprouts, allocator);
    bough_array_release(&memory->broods, allocator);
    bough_array_release(&memory->forks, allocator);
    bough_array_release(&memory->trace, allocator);
    bough_array_release(&memory->edits, allocator);
}
