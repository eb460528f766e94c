/* Trees whose places are known, and the canopy that they leave bare. */
#include "runtime/placement/placer.h"

#include "runtime/base/hash.h"
#include "runtime/base/wide.h"

/* Half the side of the square that must be all canopy, as a share of fill_distance. */
#define CLOSED_SHARE 0.2f

static float nearest_step(float metres) {
    return (float)bough_floor(metres * BOUGH_STEPS_PER_METRE + 0.5f) / BOUGH_STEPS_PER_METRE;
}

static bough_candidate candidate_at(const bough_tree_centre *centre, uint32_t seed) {
    bough_candidate point = {.x = nearest_step(centre->x), .z = nearest_step(centre->z)};
    point.kin = bough_hash_pair(bough_hash_pair(seed, (uint32_t)(int32_t)(point.x * BOUGH_STEPS_PER_METRE)),
                                (uint32_t)(int32_t)(point.z * BOUGH_STEPS_PER_METRE));
    point.rank = BOUGH_RANK_CENTRE | (uint32_t)(centre->score * 2047) << 19 | point.kin >> 13;
    return point;
}

static bough_rectangle box_round(const bough_candidate *points, size_t count) {
    bough_rectangle box = {0};
    for (size_t i = 0; i < count; i++) {
        const float place[2] = {points[i].x, points[i].z};
        for (int axis = 0; axis < 2; axis++) {
            box.min[axis] = i > 0 ? bough_min(box.min[axis], place[axis]) : place[axis];
            box.max[axis] = i > 0 ? bough_max(box.max[axis], place[axis]) : place[axis];
        }
    }
    return box;
}

/* Large enough that there are about as many squares as points. */
static float side_for(const bough_rectangle *box, size_t count) {
    float side = 8;
    while (((box->max[0] - box->min[0]) / side + 1) * ((box->max[1] - box->min[1]) / side + 1) >
           (float)(2 * count + 16)) {
        side *= 2;
    }
    return side;
}

bool bough_take_centres(bough_placer *placer, bough_error *error) {
    const bough_placer_def *def = &placer->def;
    bough_array *kept = &placer->candidates;
    if (!bough_array_reserve(kept, def->centre_count, sizeof(bough_candidate), &def->allocator, error)) {
        return false;
    }
    bough_candidate *points = kept->items;
    for (; kept->count < def->centre_count; kept->count++) {
        points[kept->count] = candidate_at(&def->centres[kept->count], def->rules.seed);
    }
    bough_keep_allowed(placer, &(bough_rectangle){{-BOUGH_WORLD_LIMIT, -BOUGH_WORLD_LIMIT},
                                                  {BOUGH_WORLD_LIMIT, BOUGH_WORLD_LIMIT}});
    bough_rectangle box = box_round(points, kept->count);
    return bough_bins_fill(&placer->centres, kept, &box, side_for(&box, kept->count), &def->allocator, error);
}

bool bough_propose_centres(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    const bough_bins *centres = &placer->centres;
    bough_array *candidates = &placer->candidates;
    bough_bin_span columns = bough_bins_between(centres, 0, area->min[0], area->max[0]);
    bough_bin_span rows = bough_bins_between(centres, 1, area->min[1], area->max[1]);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        bough_bin_run run = bough_bins_run(centres, row, columns);
        if (!bough_array_reserve(candidates, candidates->count + (size_t)(run.end - run.begin),
                                 sizeof *run.begin, &placer->def.allocator, error)) {
            return false;
        }
        for (const bough_candidate *point = run.begin; point < run.end; point++) {
            if (bough_rectangle_holds(area, point->x, point->z)) {
                ((bough_candidate *)candidates->items)[candidates->count++] = *point;
            }
        }
    }
    return true;
}

static bool is_bare(const bough_placer *placer, const bough_candidate *point) {
    const bough_mask_reader *mask = &placer->mask;
    float gap = placer->def.rules.fill_distance;
    bough_bin_span columns = bough_bins_between(&placer->centres, 0, point->x - gap, point->x + gap);
    bough_bin_span rows = bough_bins_between(&placer->centres, 1, point->z - gap, point->z + gap);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        bough_bin_run run = bough_bins_run(&placer->centres, row, columns);
        for (const bough_candidate *centre = run.begin; centre < run.end; centre++) {
            if (bough_squared_gap(centre, point) < gap * gap) {
                return false;
            }
        }
    }
    return !mask->pixels || bough_mask_corners(mask, bough_mask_locate(mask, point->x, point->z),
                                               (int64_t)(CLOSED_SHARE * gap * mask->per_metre)) == 4;
}

void bough_keep_bare_canopy(bough_placer *placer) {
    bough_candidate *points = placer->candidates.items;
    size_t kept = 0;
    for (size_t i = 0; i < placer->candidates.count; i++) {
        points[kept] = points[i];
        kept += is_bare(placer, &points[i]);
    }
    placer->candidates.count = kept;
}
