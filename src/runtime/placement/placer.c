/* Places an area tile by tile: propose candidates, thin them to the minimum distance, dress those left. */
#include "runtime/placement/placer.h"

#include "runtime/base/error.h"
#include "runtime/base/wide_math.h"
#include "runtime/placement/rules.h"

#include <math.h>

/* Grid points along a tile's side: its candidates stay in the cache, and its margin is a small part. */
#define TILE_POINTS 128
#define MAX_GRID_POINTS 1e9

/* Covers the rounding of floats far from the origin. */
#define SLACK 0.125f

bough_placer *bough_placer_create(const bough_placer_def *def, bough_error *error) {
    bough_placer *placer =
        bough_placer_def_check(def, error) ? bough_allocate(&def->allocator, 1, sizeof *placer, error) : NULL;
    if (!placer) {
        return NULL;
    }
    memset(placer, 0, sizeof *placer);
    placer->def = *def;
    placer->mask = bough_mask_reader_of(&def->mask);
    placer->exclusion = bough_mask_reader_of(&def->exclusion);
    if (def->mix) {
        memcpy(placer->mix, def->mix, def->species_count * sizeof *def->mix);
    } else {
        bough_section_init(&bough_mix_section, placer->mix);
        placer->def.species_count = 1;
    }
    for (int i = 0; i < BOUGH_DIRECTIONS; i++) {
        wide_angle angle = w_angle(w_set(((float)i + 0.5f) / BOUGH_DIRECTIONS));
        placer->directions[i][0] = w_first(angle.cos);
        placer->directions[i][1] = w_first(angle.sin);
    }
    if (def->mask.pixels) {
        bough_lay_out_probes(placer);
    }
    if (def->detected && !bough_take_centres(placer, error)) {
        bough_placer_destroy(placer);
        return NULL;
    }
    return placer;
}

void bough_placer_destroy(bough_placer *placer) {
    if (placer) {
        bough_allocator allocator = placer->def.allocator;
        bough_bins_release(&placer->centres, &allocator);
        bough_bins_release(&placer->bins, &allocator);
        bough_array_release(&placer->candidates, &allocator);
        bough_array_release(&placer->instances, &allocator);
        bough_release(&allocator, placer);
    }
}

float bough_placement_reach(const bough_placement_rules *rules) {
    float neighbours = bough_room_reach(rules) + rules->min_distance + rules->fill_distance;
    return bough_max(neighbours, rules->max_crown / 2) + 1;
}

static bool dress_tile(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    bough_array *instances = &placer->instances;
    size_t needed = instances->count + placer->bins.points.count;
    /* Tripling copies a large forest less often than the array's own growth would. */
    if (needed > instances->capacity &&
        !bough_array_enlarge(instances, needed + instances->count * 3 / 2, sizeof(bough_tree_instance),
                             &placer->def.allocator, error)) {
        return false;
    }
    bough_bin_span columns = bough_bins_between(&placer->bins, 0, area->min[0], area->max[0]);
    bough_bin_span rows = bough_bins_between(&placer->bins, 1, area->min[1], area->max[1]);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        for (bough_bin_run run = bough_bins_run(&placer->bins, row, columns); run.begin < run.end;) {
            bough_batch batch = bough_batch_of(run);
            bough_dress_trees(placer, &batch, area);
            run.begin += batch.count;
        }
    }
    return instances->count <= placer->def.max_instances ||
           BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                      "the area has more than %lu trees; place it in pieces, or with a wider spacing",
                      (unsigned long)placer->def.max_instances);
}

static bool sort_candidates(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    return bough_bins_fill(&placer->bins, &placer->candidates, area, placer->def.rules.spacing,
                           &placer->def.allocator, error);
}

static bool propose(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    placer->candidates.count = 0;
    bool ok = bough_propose_pattern(placer, area, error);
    bough_keep_allowed(placer, area);
    if (ok && placer->def.detected) {
        bough_keep_bare_canopy(placer);
        ok = bough_propose_centres(placer, area, error);
    }
    return ok;
}

static bool place_tile(bough_placer *placer, const bough_rectangle *tile, bough_error *error) {
    const bough_placement_rules *rules = &placer->def.rules;
    bough_rectangle around =
        bough_rectangle_widened(*tile, bough_room_reach(rules) + rules->min_distance + SLACK);
    if (!propose(placer, &around, error) || !sort_candidates(placer, &around, error)) {
        return false;
    }
    bough_keep_apart(placer);
    return sort_candidates(placer, &around, error) && dress_tile(placer, tile, error);
}

static bough_rectangle overlap_of(bough_rectangle a, bough_rectangle b) {
    return (bough_rectangle){{bough_max(a.min[0], b.min[0]), bough_max(a.min[1], b.min[1])},
                             {bough_min(a.max[0], b.max[0]), bough_min(a.max[1], b.max[1])}};
}

static bool is_empty(const bough_rectangle *area) {
    return area->min[0] >= area->max[0] || area->min[1] >= area->max[1];
}

/* Tiles are whole metres wide and aligned to the world, which fixes the order of the trees. */
static bool place_tiles(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    float side = floorf(TILE_POINTS * placer->def.rules.spacing);
    int32_t last_column = bough_floor(area->max[0] / side);
    int32_t last_row = bough_floor(area->max[1] / side);
    for (int32_t row = bough_floor(area->min[1] / side) - 1; row <= last_row; row++) {
        for (int32_t column = bough_floor(area->min[0] / side) - 1; column <= last_column; column++) {
            float x = (float)column * side;
            float z = (float)row * side;
            bough_rectangle tile = overlap_of(*area, (bough_rectangle){{x, z}, {x + side, z + side}});
            if (!is_empty(&tile) && !place_tile(placer, &tile, error)) {
                return false;
            }
        }
    }
    return true;
}

static bough_rectangle extent_of(const bough_map_frame *frame) {
    double scale = frame->metres_per_pixel;
    return (bough_rectangle){{(float)(frame->left * scale), (float)(frame->top * scale)},
                             {(float)(((double)frame->left + frame->width) * scale),
                              (float)(((double)frame->top + frame->height) * scale)}};
}

static bool settle_area(const bough_placer_def *def, const bough_rectangle *given, bough_rectangle *area,
                        bough_error *error) {
    if (!given && !def->mask.pixels) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "placement needs a mask or an area");
    }
    *area = given ? *given : extent_of(&def->mask.frame);
    if (!bough_in_world(area->min[0]) || !bough_in_world(area->min[1]) || !bough_in_world(area->max[0]) ||
        !bough_in_world(area->max[1])) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the area must lie within 500 km of the origin");
    }
    if (def->mask.pixels) {
        *area = overlap_of(*area, bough_rectangle_widened(extent_of(&def->mask.frame), SLACK));
    }
    double width = area->max[0] - area->min[0];
    double depth = area->max[1] - area->min[1];
    return is_empty(area) || width * depth <= MAX_GRID_POINTS * def->rules.spacing * def->rules.spacing ||
           BOUGH_FAIL(
               error, BOUGH_ERROR_LIMIT,
               "%.0f x %.0f m is over 1,000,000,000 grid points; check the scale, or place it in pieces",
               width, depth);
}

bool bough_placer_place(bough_placer *placer, const bough_rectangle *area, bough_placed *placed,
                        bough_error *error) {
    bough_rectangle settled;
    *placed = (bough_placed){0};
    placer->instances.count = 0;
    if (!settle_area(&placer->def, area, &settled, error) ||
        (!is_empty(&settled) && !place_tiles(placer, &settled, error))) {
        return false;
    }
    *placed = (bough_placed){placer->instances.items, placer->instances.count};
    return true;
}
