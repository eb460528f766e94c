/* A counting sort of the trees in view into draw lists. */
#include "runtime/base/wide_vector.h"
#include "runtime/forest/culler.h"

static void count_entries(const bough_sighting *sighting, uint32_t *counts) {
    bool fading = wb_any(w_less(w_set(0), w_load(sighting->blends)));
    for (int lane = 0; lane < 4; lane++) {
        uint32_t list = sighting->lists[lane];
        if (list != BOUGH_NO_LIST) {
            counts[list]++;
        }
        if (fading && sighting->blends[lane] > 0) {
            counts[list + 1]++;
        }
    }
}

/* Leaves each cursor at its list's start. */
static uint32_t lay_out_lists(const bough_culler *culler, size_t sightings) {
    uint32_t possible = culler->forest->info.model_count * BOUGH_MAX_LODS;
    uint32_t *cursors = memset(culler->cursors, 0, possible * sizeof *cursors);
    for (size_t i = 0; i < sightings; i++) {
        count_entries(&culler->sightings[i], cursors);
    }
    uint32_t lists = 0;
    for (uint32_t list = 0, first = 0; list < possible; list++) {
        uint32_t length = cursors[list];
        if (length > 0) {
            culler->lists[lists++] =
                (bough_draw_list){list / BOUGH_MAX_LODS, list % BOUGH_MAX_LODS, first, length};
        }
        cursors[list] = first;
        first += length;
    }
    return lists;
}

/* `place` and `turn` are the two halves of a bough_drawn_tree. */
BOUGH_INLINE void add_tree(bough_drawn_tree *trees, uint32_t *cursors, uint32_t list, float blend, wide place,
                           wide turn) {
    if (list == BOUGH_NO_LIST) {
        return;
    }
    bough_drawn_tree *tree = &trees[cursors[list]++];
    bough_prefetch(tree, 128); /* there are more lists than the processor follows by itself */
    w_store(tree, place);
    w_store((char *)tree + sizeof place, turn);
    if (blend > 0) {
        bough_drawn_tree *coarser = &trees[cursors[list + 1]++];
        *coarser = *tree;
        coarser->fade = -blend;
    }
}

uint32_t bough_sort_into_lists(const bough_culler *culler, size_t sightings) {
    uint32_t list_count = lay_out_lists(culler, sightings);
    bough_drawn_tree *trees = culler->trees;
    uint32_t *cursors = culler->cursors;
    for (const bough_sighting *seen = culler->sightings; sightings > 0; seen++, sightings--) {
        wide fields[BOUGH_COLUMN_MODEL];
        for (bough_column column = 0; column < BOUGH_COLUMN_MODEL; column++) {
            fields[column] = w_load(bough_column_at(culler->forest, column, seen->first_tree));
        }
        wide_angle angle = w_angle(w_scale(fields[BOUGH_COLUMN_TURN], 0.5f / BOUGH_PI));
        wide indices = w_from_bits(wb_add(wb_set(seen->first_tree), wb_make(0, 1, 2, 3)));
        wide4 places = w4_transpose(fields[BOUGH_COLUMN_X], fields[BOUGH_COLUMN_Y], fields[BOUGH_COLUMN_Z],
                                    fields[BOUGH_COLUMN_SCALE]);
        wide4 turns = w4_transpose(angle.cos, angle.sin, w_load(seen->blends), indices);
        add_tree(trees, cursors, seen->lists[0], seen->blends[0], places.v.x, turns.v.x);
        add_tree(trees, cursors, seen->lists[1], seen->blends[1], places.v.y, turns.v.y);
        add_tree(trees, cursors, seen->lists[2], seen->blends[2], places.v.z, turns.v.z);
        add_tree(trees, cursors, seen->lists[3], seen->blends[3], places.w, turns.w);
    }
    return list_count;
}
