#include "runtime/placement/rules.h"

#include "runtime/base/error.h"
#include "runtime/placement/maps.h"

#define ROW BOUGH_ROW_INFO

/* In grid spacings. It bounds the work done round the edge of an area. */
#define FURTHEST_STRAY 30

static const bough_param rules_rows[] = {
#define OWNER bough_placement_rules
#include "runtime/placement/rules.def"
#undef OWNER
};

static const bough_param mix_rows[] = {
#define OWNER bough_mix_entry
#include "runtime/placement/mix.def"
#undef OWNER
};

static const char *rules_conflict(const void *object) {
    const bough_placement_rules *rules = object;
    if (rules->min_distance > rules->spacing) {
        return "min_distance is more than spacing; lower it, or raise spacing";
    }
    return rules->jitter_range + rules->cluster_radius > FURTHEST_STRAY * rules->spacing
               ? "jitter_range and cluster_radius may add up to at most 30 times spacing"
               : NULL;
}

static const char *mix_conflict(const void *object) {
    const bough_mix_entry *entry = object;
    return entry->min_scale > entry->max_scale ? "min_scale is more than max_scale" : NULL;
}

const bough_section bough_rules_section = {
    .name = "placement",
    .help = "Where a forest's trees stand, and how large they are.",
    .size = sizeof(bough_placement_rules),
    BOUGH_PARAMS(rules_rows),
    .conflict = rules_conflict,
};

const bough_section bough_mix_section = {
    .name = "species",
    .size = sizeof(bough_mix_entry),
    BOUGH_PARAMS(mix_rows),
    .conflict = mix_conflict,
};

bough_placer_def bough_default_placer_def(void) {
    bough_placer_def def = {.max_instances = 20000000};
    bough_section_init(&bough_rules_section, &def.rules);
    return def;
}

static bool check_frame(const void *pixels, const bough_map_frame *frame, const char *name,
                        bough_error *error) {
    if (!pixels) {
        return true;
    }
    if (!(frame->metres_per_pixel >= 0.001f && frame->metres_per_pixel <= 10000)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "the %s's metres_per_pixel is %g, allowed is 0.001 to 10000", name,
                          frame->metres_per_pixel);
    }
    return (frame->width > 0 && frame->height > 0) ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the %s has a width or height of 0", name);
}

static bool check_mix(const bough_placer_def *def, bough_error *error) {
    if (def->species_count == 0 || def->species_count > BOUGH_MAX_FOREST_SPECIES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "species_count is %lu, allowed is 1 to %d",
                          (unsigned long)def->species_count, BOUGH_MAX_FOREST_SPECIES);
    }
    float total = 0;
    for (uint32_t i = 0; i < def->species_count; i++) {
        if (!bough_section_check(&bough_mix_section, &def->mix[i], error)) {
            return false;
        }
        total += def->mix[i].weight;
    }
    return total > 0 || BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "every species has a weight of 0");
}

static bool check_centres(const bough_placer_def *def, bough_error *error) {
    if (def->centre_count > UINT32_MAX / 8 || (def->centre_count > 0 && !def->centres)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "centre_count is more than there can be centres");
    }
    for (size_t i = 0; i < def->centre_count; i++) {
        const bough_tree_centre *centre = &def->centres[i];
        if (!bough_in_world(centre->x) || !bough_in_world(centre->z) ||
            !(centre->score >= 0 && centre->score <= 1)) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                              "centre %lu must lie within 500 km of the origin and score 0 to 1",
                              (unsigned long)i);
        }
    }
    return true;
}

bool bough_placer_def_check(const bough_placer_def *def, bough_error *error) {
    return bough_section_check(&bough_rules_section, &def->rules, error) &&
           check_frame(def->mask.pixels, &def->mask.frame, "mask", error) &&
           check_frame(def->exclusion.pixels, &def->exclusion.frame, "exclusion mask", error) &&
           check_frame(def->height_map.heights, &def->height_map.frame, "height map", error) &&
           (!def->mix || check_mix(def, error)) && (!def->detected || check_centres(def, error));
}
