#define BOUGH_ANY_LANES
#include "runtime/grow/sites.h"

#include "runtime/grow/arms.h"

/* The children of one parent. Place i lies at origin + i * step of the placement's range. */
typedef struct brood {
    float origin;
    float step;
    float azimuth;
    uint32_t id_key;

    float length;
    float radius;
    float first_step;
    uint32_t first_node;

    uint32_t first; /* a fork lacks the children before this one */
    uint32_t end;
} brood;

/* Far past any limit on parts, yet exact as a count. */
#define MOST_CHILDREN 1e12

/* 2^32 over the root of 5. The golden ratio would keep step with the usual spiral. */
#define DEALING_STEP 0x727c9717U

/* What trunks stand on: an upright stem of no length. */
static const bough_stem ground_stem = {.node_count = 2};
static const bough_sprout ground_sprout = {.share = 1};
static const bough_node ground_nodes[2] = {{.direction = {0, 1, 0}, .normal = {1, 0, 0}},
                                           {.direction = {0, 1, 0}, .normal = {1, 0, 0}}};

static uint32_t members_of(const bough_placement *placement) {
    if (placement->arrangement == BOUGH_WHORLED) {
        return (uint32_t)placement->whorl;
    }
    return placement->arrangement == BOUGH_OPPOSITE ? 2 : 1;
}

static double whole_part(double value) {
    return (double)(int64_t)(value < MOST_CHILDREN ? value : MOST_CHILDREN);
}

/* Sets the brood's origin and step, and returns how many children it has. */
static double space_brood(bough_planter *planter, brood *family, float plenty, float rounding) {
    const bough_placement *placement = planter->placement;
    if (placement->spacing > 0) {
        float span = family->length * (placement->end - placement->start);
        double gaps = (double)(span * plenty) / ((double)placement->spacing * planter->growth->scale);
        double whole_gaps = whole_part(gaps + 1e-4);
        family->step = gaps > 1 ? (float)(1 / gaps) : 1;
        family->origin = 1 - (float)whole_gaps * family->step;
        return plenty > 0 ? (whole_gaps + 1) * planter->members : 0;
    }
    double wanted = (double)placement->count * plenty + (placement->carry ? planter->carried : rounding);
    uint32_t count = (uint32_t)(int32_t)wanted;
    if (placement->carry) {
        planter->carried = (float)(wanted - count);
    }
    uint32_t places = planter->members == 1 ? count : (count + planter->members - 1) / planter->members;
    family->step = 1 / (float)(places > 0 ? places : 1);
    family->origin = (placement->arrangement == BOUGH_FAN ? 0.5f : planter->lead) * family->step;
    return count;
}

/* The first child that lies on a fork, rather than on the stem before it. */
static uint32_t first_on_fork(const bough_planter *planter, const brood *family) {
    const bough_placement *placement = planter->placement;
    const bough_level_params *level = planter->parents.params;
    float fork = bough_biased(level->segment_bias, family->first_step / (float)level->segments);
    uint32_t low = 0;
    uint32_t high = family->end;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        uint32_t place = middle / planter->members;
        float share = bough_min(bough_max(family->origin + (float)place * family->step, 0), 1);
        share = placement->density_curve.flat ? share : bough_curve_at(&placement->density_curve, share);
        share = placement->arrangement == BOUGH_FAN ? 1 : share;
        if (placement->start + (placement->end - placement->start) * share <= fork) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static brood brood_of(const bough_stem *stem, const bough_sprout *sprout) {
    return (brood){.length = sprout->length,
                   .radius = sprout->radius,
                   .first_step = (float)sprout->first_step,
                   .first_node = stem->first_node};
}

/* Returns how many children the parent has. */
static double count_brood(bough_planter *planter, brood *family, const bough_stem *stem,
                          const bough_sprout *sprout, uint32_t key) {
    const bough_placement *placement = planter->placement;
    uint32_t random = bough_hash(stem->id ^ key);
    float plenty = sprout->share * bough_curve_at(&placement->count_curve, sprout->place) *
                   (1 + placement->count_variation * (2 * bough_hash_unit(random) - 1));
    float stray = placement->azimuth_variation * (2 * bough_hash_unit(random << 10) - 1);
    *family = brood_of(stem, sprout);
    family->azimuth = (placement->azimuth + stray) * BOUGH_TURNS_PER_DEGREE;
    family->id_key = bough_hash_pair(stem->id, planter->salt);
    double count = space_brood(planter, family, plenty, bough_hash_unit(random << 21));
    if (planter->dealing && sprout->first_step > 0) {
        return 0;
    }
    if (count > INT32_MAX) {
        return count > UINT32_MAX ? count : MOST_CHILDREN;
    }
    family->end = (uint32_t)count;
    family->first = planter->parents.params && sprout->first_step > 0 ? first_on_fork(planter, family) : 0;
    return family->end - family->first;
}

bool bough_planter_start(bough_planter *planter, const bough_growth *growth, const bough_placement *placement,
                         bough_tier parents, float lead, uint32_t salt) {
    planter->growth = growth;
    planter->placement = placement;
    planter->parents = parents;
    planter->lead = lead;
    planter->salt = salt;
    planter->total = 0;
    planter->carried = 0.5f;
    planter->dealing = placement->shared && parents.params && !parents.colonized;
    planter->key = bough_key(growth, placement->seed, FOR_PLACE);
    planter->members = members_of(placement);
    planter->next_brood = planter->next_index = 0;
    bough_array *broods = &growth->memory->broods;
    if (!bough_array_reserve(broods, parents.count, sizeof(brood), &growth->store->allocator,
                             growth->error)) {
        return false;
    }
    const bough_stem *stems = parents.params ? growth->store->stems.items : &ground_stem;
    const bough_sprout *sprouts = parents.params ? growth->memory->sprouts.items : &ground_sprout;
    uint32_t key = bough_hash_pair(bough_key(growth, placement->seed, FOR_BROOD), salt);
    for (uint32_t i = 0; i < parents.count; i++) {
        planter->total += count_brood(planter, (brood *)broods->items + i, &stems[parents.first + i],
                                      &sprouts[parents.first + i], key);
    }
    return !planter->dealing || bough_list_arms(growth, parents);
}

/* Lists the next sites as brood and index, pads the list with its last, and returns its length. */
static uint32_t fill_queue(bough_planter *planter) {
    const brood *broods = planter->growth->memory->broods.items;
    uint32_t queued = 0;
    while (queued < BOUGH_SITE_QUEUE && planter->next_brood < planter->parents.count) {
        const brood *family = &broods[planter->next_brood];
        uint32_t index = planter->next_index > family->first ? planter->next_index : family->first;
        uint32_t count = bough_fewer(family->end - index, BOUGH_SITE_QUEUE - queued);
        for (uint32_t i = 0; i < count; i += LANES) {
            wb_store(planter->queue_brood + queued + i, wb_set(planter->next_brood));
            wb_store(planter->queue_index + queued + i,
                     wb_add(wb_set(index + i), w_truncate(w_lane_numbers())));
        }
        queued += count;
        bool finished = index + count == family->end;
        planter->next_brood += finished;
        planter->next_index = finished ? 0 : index + count;
    }
    if (queued > 0) {
        wb_store(planter->queue_brood + queued, wb_set(planter->queue_brood[queued - 1]));
        wb_store(planter->queue_index + queued, wb_set(planter->queue_index[queued - 1]));
    }
    return queued;
}

/* Undoes bough_biased: turns a share of the length into a number of segments. */
BOUGH_INLINE wide segments_before(const bough_level_params *level, wide at) {
    float bias = level->segment_bias;
    float segments = (float)level->segments;
    if (bias == 0) {
        return w_scale(at, segments);
    }
    wide root = w_sqrt(w_line(at, 4 * bias, (1 - bias) * (1 - bias)));
    wide whole = w_whole(w_div(w_scale(at, 2 * segments), w_plus(root, 1 - bias)));
    float linear = (1 - bias) / segments;
    float square = bias / (segments * segments);
    wide node_at = w_mul(whole, w_line(whole, square, linear));
    return w_add(whole, w_div(w_sub(at, node_at), w_line(whole, 2 * square, linear + square)));
}

/* Finds the place at a share `at` of the parents' length, and the node before it. */
BOUGH_INLINE void locate(const bough_level_params *level, wide_places broods, wide at, bough_sites *sites,
                         uint32_t nodes[LANES]) {
    wide4 parent = w4_gather(broods, offsetof(brood, length));
    wide last = level ? w_sub(w_set((float)level->segments), parent.v.z) : w_set(1);
    wide along = level ? w_sub(segments_before(level, at), parent.v.z) : w_set(0);
    sites->along = along = w_min(w_max(along, w_set(0)), last);
    wide segment = w_min(w_whole(along), w_plus(last, -1));
    sites->between = w_sub(along, segment);
    sites->parent_length = parent.v.x;
    sites->parent_radius = parent.v.y;
    wb_store(nodes, wb_add(w_bits(parent.w), w_truncate(segment)));
}

/* The same on colonized parents, which have to be searched. */
static void locate_by_distance(const bough_growth *growth, wide at, bough_sites *sites,
                               uint32_t nodes[LANES]) {
    float found[4][LANES];
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t parent = wb_lane(sites->parent, lane);
        const bough_stem *stem = (const bough_stem *)growth->store->stems.items + parent;
        const bough_sprout *sprout = (const bough_sprout *)growth->memory->sprouts.items + parent;
        const bough_node *base = (const bough_node *)growth->store->nodes.items + stem->first_node;
        uint32_t segment = stem->node_count - 2;
        float distance = base[segment + 1].distance - (1 - w_lane(at, lane)) * sprout->length;
        while (segment > 0 && base[segment].distance > distance) {
            segment--;
        }
        nodes[lane] = stem->first_node + segment;
        found[0][lane] = (float)segment;
        found[1][lane] = (distance - base[segment].distance) /
                         bough_max(base[segment + 1].distance - base[segment].distance, 1e-9f);
        found[2][lane] = sprout->length;
        found[3][lane] = sprout->radius;
    }
    sites->between = w_clamp(w_load(found[1]), 0, 1);
    sites->along = w_add(w_load(found[0]), sites->between);
    sites->parent_length = w_load(found[2]);
    sites->parent_radius = w_load(found[3]);
}

/* The frame is that of the node before, which spares making a blend of two frames square again. */
BOUGH_INLINE void read_parents(const bough_node *nodes, const uint32_t before[LANES], bough_sites *sites) {
    wide_places places = w_places(nodes, sizeof *nodes, before);
    wide4 from = w4_gather(places, 0);
    wide4 to = w4_gather(places, sizeof *nodes);
    sites->position = w3_mix(from.v, to.v, sites->between);
    sites->radius = w_mix(from.w, to.w, sites->between);
    sites->axis = w4_gather(places, offsetof(bough_node, direction)).v;
    sites->normal = w4_gather(places, offsetof(bough_node, normal)).v;
}

static const bough_node *nodes_under(const bough_growth *growth, bough_tier parents) {
    return parents.params ? growth->store->nodes.items : ground_nodes;
}

/* Sets the sites' ids, their shares of the range, and the first part of their azimuth. */
BOUGH_INLINE void number_sites(const bough_planter *planter, wide_places broods, wide_bits index,
                               bough_sites *sites) {
    const bough_placement *placement = planter->placement;
    wide4 family = w4_gather(broods, offsetof(brood, origin));
    sites->id = planter->parents.params ? wb_add(w_bits(family.w), index) : wb_add(index, wb_set(1));
    wide_bits place_random = sites->spare_random = wb_keyed(sites->id, planter->key);
    wide place = w_from_signed(index);
    wide azimuth = family.v.z;
    if (planter->members > 1) {
        wide rings = w_div(place, w_set((float)planter->members));
        place = w_whole(rings);
        azimuth = w_add(azimuth, w_sub(rings, place));
        place_random = wb_keyed(wb_add(w_bits(family.w), w_truncate(place)), ~planter->key);
    }
    wide strayed = w_add(place, w_draw(place_random, 0, placement->jitter / 2));
    float rotate = placement->arrangement == BOUGH_FAN ? 0 : placement->rotate * BOUGH_TURNS_PER_DEGREE;
    sites->place = w_clamp(w_mul_add(strayed, family.v.y, family.v.x), 0, 1);
    if (placement->arrangement == BOUGH_SIDES) {
        place = w_line(w_from_signed(wb_and(index, wb_set(1))), -2, 1);
    }
    sites->azimuth = w_mul_add(place, w_set(rotate), azimuth);
}

BOUGH_INLINE void aim_sites(const bough_placement *placement, bough_sites *sites) {
    if (!placement->density_curve.flat) {
        sites->place = w_curve(&placement->density_curve, sites->place);
    }
    wide angle =
        w_scale(w_curve(&placement->angle_curve, sites->place), placement->angle * BOUGH_TURNS_PER_DEGREE);
    if (placement->arrangement == BOUGH_FAN) {
        angle = w_mul(angle, w_line(sites->place, 2, -1));
    }
    wide_bits random = sites->spare_random;
    sites->azimuth =
        w_add(sites->azimuth, w_draw(random, 1, placement->rotate_variation * BOUGH_TURNS_PER_DEGREE));
    sites->angle = w_add(angle, w_draw(random, 2, placement->angle_variation * BOUGH_TURNS_PER_DEGREE));
}

/* Moves each site to one of the arms that its parent has by then. Siblings' ids count up, so stepping by an
 * irrational share of the arms serves them evenly. */
static void deal_sites(const bough_planter *planter, wide at, bough_sites *sites, uint32_t broods[LANES]) {
    wide segments = segments_before(planter->parents.params, at);
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t turn = planter->key + wb_lane(sites->id, lane) * DEALING_STEP;
        broods[lane] = bough_pick_arm(planter->growth, broods[lane], w_lane(segments, lane), turn);
    }
    sites->parent = wb_add(wb_load(broods), wb_set(planter->parents.first));
}

uint32_t bough_planter_next(bough_planter *planter) {
    const bough_placement *placement = planter->placement;
    const bough_tier parents = planter->parents;
    const brood *broods = planter->growth->memory->broods.items;
    uint32_t queued = fill_queue(planter);
    for (uint32_t i = 0; i < queued; i += LANES) {
        bough_sites *sites = &planter->sites[i / LANES];
        number_sites(planter, w_places(broods, sizeof *broods, planter->queue_brood + i),
                     wb_load(planter->queue_index + i), sites);
        sites->count = bough_fewer(queued - i, LANES);
        sites->parent = parents.params ? wb_add(wb_load(planter->queue_brood + i), wb_set(parents.first))
                                       : wb_set(BOUGH_NO_PARENT);
    }
    for (uint32_t i = 0; i < queued; i += LANES) {
        aim_sites(placement, &planter->sites[i / LANES]);
    }
    float start = placement->arrangement == BOUGH_FAN ? placement->end : placement->start;
    for (uint32_t i = 0; i < queued; i += LANES) {
        bough_sites *sites = &planter->sites[i / LANES];
        wide at = w_line(sites->place, placement->end - start, start);
        if (planter->dealing) {
            deal_sites(planter, at, sites, planter->queue_brood + i);
        }
        if (parents.colonized) {
            locate_by_distance(planter->growth, at, sites, planter->queue_node + i);
        } else {
            locate(parents.params, w_places(broods, sizeof *broods, planter->queue_brood + i), at, sites,
                   planter->queue_node + i);
        }
    }
    for (uint32_t i = 0; i < queued; i += LANES) {
        read_parents(nodes_under(planter->growth, parents), planter->queue_node + i,
                     &planter->sites[i / LANES]);
    }
    return (queued + LANES - 1) / LANES;
}

void bough_site_on(const bough_growth *growth, bough_tier parents, uint32_t stem, float at,
                   bough_sites *site) {
    const bough_stem *stems = growth->store->stems.items;
    const bough_sprout *sprouts = growth->memory->sprouts.items;
    brood family =
        parents.params ? brood_of(&stems[stem], &sprouts[stem]) : brood_of(&ground_stem, &ground_sprout);
    float start = parents.params ? bough_biased(parents.params->segment_bias,
                                                family.first_step / (float)parents.params->segments)
                                 : 0;
    uint32_t nodes[LANES];
    site->parent = wb_set(parents.params ? stem : BOUGH_NO_PARENT);
    if (parents.colonized) {
        /* Grown children keep to the leafy end, but one placed by hand may start anywhere. */
        const bough_node *all = growth->store->nodes.items;
        float length = all[stems[stem].first_node + stems[stem].node_count - 1].distance;
        locate_by_distance(growth, w_set(1 - (1 - at) * length / sprouts[stem].length), site, nodes);
    } else {
        locate(parents.params, w_run(&family, 0), w_set(start + (1 - start) * at), site, nodes);
    }
    read_parents(nodes_under(growth, parents), nodes, site);
    site->place = w_set(at);
    site->count = 1;
}
