/* Which candidates become trees. Nothing here branches on the answer, which no processor could guess. */
#include "runtime/placement/placer.h"

/* Candidates: enough to cover a wait for memory. */
#define LOOK_AHEAD 32

BOUGH_INLINE void prefetch_pixel(const bough_mask_reader *mask, const bough_candidate *point) {
    bough_mask_point foot = bough_mask_locate(mask, point->x, point->z);
    uint64_t index = (uint64_t)foot.z / BOUGH_PIXEL * mask->width + (uint64_t)foot.x / BOUGH_PIXEL;
    bough_prefetch(mask->pixels, index < mask->width * mask->height ? (size_t)index : 0);
}

void bough_keep_allowed(bough_placer *placer, const bough_rectangle *area) {
    const bough_mask_reader mask = placer->mask;
    const bough_mask_reader exclusion = placer->exclusion;
    const bough_rectangle within = *area;
    bough_candidate *points = placer->candidates.items;
    size_t kept = 0;
    for (size_t i = 0, count = placer->candidates.count; i < count; i++) {
        bough_candidate point = points[i];
        if (mask.pixels && i + LOOK_AHEAD < count) {
            prefetch_pixel(&mask, &points[i + LOOK_AHEAD]);
        }
        bool inside = !mask.pixels || bough_mask_under_trunk(&mask, point.x, point.z) == 4;
        bool excluded = exclusion.pixels && bough_mask_under_trunk(&exclusion, point.x, point.z) > 0;
        points[kept] = point;
        kept += (size_t)(bough_rectangle_holds(&within, point.x, point.z) & inside & !excluded);
    }
    placer->candidates.count = kept;
}

/* Sets the top bit of each lane that has a rival of higher rank, or of the same rank and earlier. It makes no
 * difference whether the rival itself stays, so no chain of causes reaches further than `gap`. */
BOUGH_INLINE wide_bits find_outranked(const bough_bins *bins, const bough_batch *batch, float gap) {
    bough_bin_span columns = bough_bins_near(bins, 0, batch->x, gap);
    bough_bin_span rows = bough_bins_near(bins, 1, batch->z, gap);
    wide_bits outranked = wb_set(0);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        bough_bin_run run = bough_bins_run(bins, row, columns);
        wide_bits later = wb_sub(wb_set((uint32_t)(run.begin - batch->first)), wb_make(0, 1, 2, 3));
        for (const bough_candidate *rival = run.begin; rival < run.end; rival++) {
            wide x = w_sub(w_set(rival->x), batch->x);
            wide z = w_sub(w_set(rival->z), batch->z);
            wide_bits near = w_less(w_mul_add(x, x, w_mul(z, z)), w_set(gap * gap));
            wide_bits lead = wb_sub(wb_sub(batch->rank, wb_set(rival->rank)), wb_right(later, 31));
            outranked = wb_or(outranked, wb_and(near, lead));
            later = wb_add(later, wb_set(1));
        }
    }
    return outranked;
}

void bough_keep_apart(bough_placer *placer) {
    const bough_bins bins = placer->bins;
    bough_candidate *kept = placer->candidates.items;
    size_t count = 0;
    for (int32_t row = 0; row < bins.counts[1]; row++) {
        bough_bin_run run = bough_bins_run(&bins, row, (bough_bin_span){0, bins.counts[0] - 1});
        while (run.begin < run.end) {
            bough_batch batch = bough_batch_of(run);
            uint32_t outranked[4];
            wb_store(outranked, find_outranked(&bins, &batch, placer->def.rules.min_distance));
            for (int lane = 0; lane < batch.count; lane++) {
                kept[count] = *run.begin++;
                count += ~outranked[lane] >> 31;
            }
        }
    }
    placer->candidates.count = count;
}
