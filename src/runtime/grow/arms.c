#define BOUGH_ANY_LANES
#include "runtime/grow/arms.h"

/* The first three describe the stem of this index. The last two are one entry of a list of all the arms. */
typedef struct arm_row {
    uint32_t origin; /* the stem whose arm it is */
    uint32_t first;  /* its own arms' entries */
    uint32_t count;
    uint32_t arm;
    uint32_t first_step;
} arm_row;

/* A counting sort. Forks are grown node by node, so each stem's arms stay in the order in which they start.
 */
bool bough_list_arms(const bough_growth *growth, bough_tier tier) {
    bough_array *arms = &growth->memory->arms;
    if (!bough_array_reserve(arms, tier.count, sizeof(arm_row), &growth->store->allocator, growth->error)) {
        return false;
    }
    arm_row *rows = arms->items;
    const bough_stem *stems = growth->store->stems.items;
    const bough_sprout *sprouts = growth->memory->sprouts.items;
    for (uint32_t i = 0; i < tier.count; i++) {
        bool fork = sprouts[tier.first + i].first_step > 0;
        rows[i] = (arm_row){.origin = fork ? rows[stems[tier.first + i].parent - tier.first].origin : i};
        rows[rows[i].origin].count++;
    }
    for (uint32_t i = 0, listed = 0; i < tier.count; i++) {
        rows[i].first = listed;
        listed += rows[i].count;
        rows[i].count = 0;
    }
    for (uint32_t i = 0; i < tier.count; i++) {
        arm_row *origin = &rows[rows[i].origin];
        arm_row *entry = &rows[origin->first + origin->count++];
        entry->arm = i;
        entry->first_step = sprouts[tier.first + i].first_step;
    }
    return true;
}

uint32_t bough_pick_arm(const bough_growth *growth, uint32_t stem, float segments, uint32_t turn) {
    const arm_row *rows = growth->memory->arms.items;
    const arm_row *entries = rows + rows[stem].first;
    uint32_t low = 1;
    uint32_t high = rows[stem].count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if ((float)entries[middle].first_step < segments) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return entries[(uint64_t)turn * low >> 32].arm;
}
