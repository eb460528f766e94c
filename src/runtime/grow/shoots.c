#define BOUGH_ANY_LANES
#include "runtime/grow/shoots.h"

#include "runtime/grow/edits.h"
#include "runtime/grow/forks.h"
#include "runtime/skeleton/frames.h"

wide bough_shoot_radius(const bough_course *course, const bough_sites *sites, wide length) {
    const bough_level_params *params = course->params;
    if (course->level == 0) {
        return params->radius > 0 ? w_set(params->radius * course->growth->scale)
                                  : w_scale(length, params->radius_ratio);
    }
    wide radius = w_set(params->radius * course->growth->scale);
    if (params->radius == 0) {
        wide shortness = w_pow(w_div(length, sites->parent_length), params->radius_power);
        radius = w_mul(w_scale(sites->parent_radius, params->radius_ratio), shortness);
    }
    return w_min(radius, w_scale(sites->radius, params->radius_limit));
}

/* Successive variants step round the range by the golden ratio, from its middle on the first trunk. The
 * length of all its limbs is too weighty to leave to chance: any few variants cover the range evenly. */
static wide brood_factor(const bough_course *course, const bough_sites *sites) {
    const bough_growth *growth = course->growth;
    const bough_stem *stems = growth->store->stems.items;
    float factors[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t parent = wb_lane(sites->parent, lane);
        while (parent != BOUGH_NO_PARENT && stems[parent].kind == BOUGH_STEM_FORK) {
            parent = stems[parent].parent;
        }
        uint32_t start = bough_hash(course->params->placement.seed +
                                    (parent == BOUGH_NO_PARENT ? 0 : stems[parent].id - 1));
        float draw = bough_hash_unit(start + 0x80000000U + growth->variant * BOUGH_HASH_STEP);
        factors[lane] = 1 + course->params->brood_variation * (2 * draw - 1);
    }
    return w_load(factors);
}

static wide shoot_length(const bough_course *course, const bough_sites *sites) {
    const bough_level_params *params = course->params;
    wide length = params->length > 0 ? w_set(params->length * course->growth->scale)
                                     : w_scale(sites->parent_length, params->length_ratio);
    length = w_mul(length, w_curve(&params->length_curve, sites->place));
    if (params->brood_variation > 0) {
        length = w_mul(length, brood_factor(course, sites));
    }
    return w_mul(length, w_plus(w_draw(sites->spare_random, 3, params->length_variation), 1));
}

/* Trunks share their patch of ground evenly, and start a little below it so that no gap shows. */
static void plant_trunks(const bough_course *course, wide3 outward, bough_shoots *shoots) {
    wide reach = w_scale(w_sqrt(shoots->place), course->params->spread * course->growth->scale);
    shoots->position = w3_mul(outward, reach);
    shoots->position.y = w_scale(shoots->radius, -course->params->sink);
}

void bough_shoots_at(const bough_course *course, const bough_sites *sites, bough_shoots *shoots) {
    bough_edits edits = bough_edits_of(course->growth, sites->id);
    wide3 outward = bough_sites_outward(sites, w_angle(w_add(sites->azimuth, edits.azimuth)));
    wide_angle angle = w_angle(w_add(sites->angle, edits.angle));
    wide length = w_mul(shoot_length(course, sites), edits.length_scale);
    wide_bits wanted = wb_first_lanes(sites->count);
    shoots->first_step = 0;
    shoots->alive = wb_and(wb_and(wanted, edits.kept), w_less(w_set(SHORTEST_STEM), length));
    shoots->id = sites->id;
    shoots->parent = sites->parent;
    shoots->along = sites->along;
    shoots->position = sites->position;
    shoots->heading = w3_turn(sites->axis, outward, angle);
    shoots->bend_side = w3_sub(w3_mul(outward, angle.cos), w3_mul(sites->axis, angle.sin));
    shoots->length = w_clamp(length, SHORTEST_STEM, LONGEST_STEM);
    shoots->radius = w_mul(bough_shoot_radius(course, sites, shoots->length), edits.radius_scale);
    if (course->params->thinnest > 0) {
        shoots->alive = wb_and(shoots->alive, w_less(w_set(course->params->thinnest), shoots->radius));
    }
    shoots->place = sites->place;
    shoots->generation = shoots->recoil = shoots->cut = w_set(0);
    if (course->level == 0) {
        plant_trunks(course, outward, shoots);
    }
}

static wide children_share(const bough_course *course, wide generation) {
    wide share = w_set(1);
    for (int32_t i = 0; wb_any(w_less(w_set((float)i), generation)); i++) {
        share = w_select(w_less(w_set((float)i), generation), w_scale(share, course->params->fork_children),
                         share);
    }
    return share;
}

/* Appends the living stems, and returns where their nodes go. The others' go just past them, to be written
 * over. */
static wide_places append_stems(const bough_course *course, const bough_shoots *shoots, uint32_t node_count) {
    bough_store *store = course->growth->store;
    bough_array *sprouts = &course->growth->memory->sprouts;
    uint32_t alive[LANES];
    uint32_t slots[LANES];
    uint32_t first_nodes[LANES];
    uint32_t count = 0;
    wb_store(alive, shoots->alive);
    for (int lane = 0; lane < LANES; lane++) {
        slots[lane] = count;
        count += alive[lane] & 1;
    }
    wide_bits slot = w_bits(w_select(shoots->alive, w_load(slots), w_from_bits(wb_set(count))));
    wide_bits first_node = wb_add(wb_scale(slot, node_count), wb_set((uint32_t)store->nodes.count));
    wb_store(slots, slot);
    wb_store(first_nodes, first_node);

    bool fork = shoots->first_step > 0 && course->kind == BOUGH_STEM_BRANCH;
    bough_stem common = {.level = course->level, .kind = (uint16_t)(fork ? BOUGH_STEM_FORK : course->kind)};
    uint32_t level_and_kind;
    memcpy(&level_and_kind, &common.level, sizeof level_and_kind);
    wide_places stems =
        w_places((bough_stem *)store->stems.items + store->stems.count, sizeof(bough_stem), slots);
    wide length = w_from_bits(wb_set(node_count));
    w4_scatter(stems, 0,
               (wide3){w_from_bits(shoots->id), w_from_bits(shoots->parent), w_from_bits(first_node)},
               length);
    w4_scatter(stems, offsetof(bough_stem, first_node),
               (wide3){w_from_bits(first_node), length, shoots->along}, w_from_bits(wb_set(level_and_kind)));
    wide_places to = w_places((bough_sprout *)sprouts->items + sprouts->count, sizeof(bough_sprout), slots);
    wide share = w_mul(children_share(course, shoots->generation),
                       w_line(shoots->cut, -course->params->prune_children, 1));
    w4_scatter(to, 0, (wide3){shoots->length, shoots->radius, shoots->place}, share);
    w4_scatter(to, offsetof(bough_sprout, place),
               (wide3){shoots->place, share, w_from_bits(wb_set(shoots->first_step))},
               w_from_bits(w_truncate(shoots->generation)));
    sprouts->count = store->stems.count += count;
    store->nodes.count += (size_t)count * node_count;
    return w_places(store->nodes.items, sizeof(bough_node), first_nodes);
}

void bough_store_shoots(const bough_course *course, const bough_shoots *shoots, const bough_trace *trace) {
    uint32_t last = (uint32_t)course->params->segments;
    uint32_t node_count = last - shoots->first_step + 1;
    wide_places nodes = append_stems(course, shoots, node_count);
    for (uint32_t i = shoots->first_step; i <= last; i++) {
        wide radius = w_scale(w_mul(shoots->radius, trace->girths[i]), course->steps[i].radius);
        bool point = i == last && course->steps[i].radius == 0;
        w4_scatter(nodes, (i - shoots->first_step) * sizeof(bough_node),
                   w3_add(shoots->position, trace->offsets[i]),
                   point ? w_set(0) : w_clamp(radius, THINNEST_STEM, THICKEST_STEM));
    }
    bough_frame_nodes(&nodes, node_count, &shoots->bend_side);
}

bool bough_reserve_stems(const bough_course *course, double count, uint32_t first_step) {
    const bough_growth *growth = course->growth;
    /* One stem more takes what unwanted lanes write. */
    double nodes = (count + 1) * ((uint32_t)course->params->segments - first_step + 1);
    return bough_store_reserve(growth->store, count + 1, nodes, 0, bough_course_name(course),
                               growth->error) &&
           bough_array_reserve(&growth->memory->sprouts, growth->store->stems.capacity, sizeof(bough_sprout),
                               &growth->store->allocator, growth->error);
}

bool bough_grow_shoots(bough_course *course, bough_shoots *shoots) {
    bough_trace *trace = course->trace;
    uint32_t first_stem = (uint32_t)course->growth->store->stems.count;
    bough_trace_shoots(course, shoots, trace);
    bough_prune_shoots(course, shoots, trace);
    bough_store_shoots(course, shoots, trace);
    return !course->forking || bough_note_forks(course, shoots, trace, first_stem);
}
