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
    wide changes[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const bough_edit_params *edit = slot_for(&growth->memory->edits, wb_lane(ids, lane));
        kept[lane] = edit->prune ? 0 : UINT32_MAX;
        changes[lane] = w_make(edit->length_scale, edit->radius_scale, edit->angle * BOUGH_TURNS_PER_DEGREE,
                               edit->rotate * BOUGH_TURNS_PER_DEGREE);
    }
    wide4 change = w4_transpose(changes[0], changes[1], changes[2], changes[3]);
    return (bough_edits){wb_load(kept), change.v.x, change.v.y, change.v.z, change.w};
}
