#define BOUGH_ANY_LANES
#include "runtime/grow/edits.h"

/* The edits lie in an open-addressed table at most half full, in which id 0 marks a free slot. */
static bough_edit_params *slot_for(const bough_array *table, uint32_t id) {
    bough_edit_params *slots = table->items;
    size_t slot = bough_hash(id) % table->count;
    while (slots[slot].id != 0 && slots[slot].id != id) {
        slot = (slot + 1) % table->count;
    }
    return &slots[slot];
}

bool bough_edits_prepare(const bough_growth *growth) {
    const bough_edit_params *edits = growth->species->edits.items;
    size_t count = growth->species->edits.count;
    bough_array *table = &growth->memory->edits;
    table->count = 0;
    if (!bough_array_reserve(table, 2 * count, sizeof *edits, &growth->store->allocator, growth->error)) {
        return false;
    }
    for (; table->count < 2 * count; table->count++) {
        ((bough_edit_params *)table->items)[table->count] =
            (bough_edit_params){.length_scale = 1, .radius_scale = 1};
    }
    for (size_t i = 0; i < count; i++) {
        *slot_for(table, edits[i].id) = edits[i];
    }
    return true;
}

bough_edits bough_edits_find(const bough_growth *growth, wide_bits ids) {
    uint32_t kept[LANES];
    uint32_t slots[LANES];
    const bough_edit_params *edits = growth->memory->edits.items;
    for (int lane = 0; lane < LANES; lane++) {
        slots[lane] = (uint32_t)(slot_for(&growth->memory->edits, wb_lane(ids, lane)) - edits);
        kept[lane] = edits[slots[lane]].prune ? 0 : UINT32_MAX;
    }
    wide4 change =
        w4_gather(w_places(edits, sizeof *edits, slots), offsetof(bough_edit_params, length_scale));
    return (bough_edits){wb_load(kept), change.v.x, change.v.y, w_scale(change.v.z, BOUGH_TURNS_PER_DEGREE),
                         w_scale(change.w, BOUGH_TURNS_PER_DEGREE)};
}
