#include "runtime/grow/sites.h"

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
static double space_brood(const bough_planter *planter, brood *family, float plenty, float rounding) {
    const bough_placement *placement = planter->placement;
    if (placement->spacing > 0) {
        float span = family->length * (placement->end - placement->start);
        double gaps = (double)(span * plenty) / ((double)placement->spacing * planter->growth->scale);
        double whole_gaps = whole_part(gaps + 1e-4);
        family->step = gaps > 1 ? (float)(1 / gaps) : 1;
        family->origin = 1 - (float)whole_gaps * family->step;
        return plenty > 0 ? (whole_gaps + 1) * planter->members : 0;
    }
    uint32_t count = (uint32_t)(int32_t)((double)placement->count * plenty + rounding);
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
static double count_brood(const bough_planter *planter, brood *family, const bough_stem *stem,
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
    if (count > INT32_MAX) {
        return count > UINT32_MAX ? count : MOST_CHILDREN;
    }
    family->end = (uint32_t)count;
    family->first = sprout->first_step > 0 ? first_on_fork(planter, family) : 0;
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
    planter->key = bough_key(growth, placement->seed, FOR_PLACE);
    planter->members = members_of(placement);
    planter->next_brood = planter->next_index = planter->queued = planter->taken = 0;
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
    return true;
}

/* Lists the next sites as brood and index, and pads the list with its last. */
static void fill_queue(bough_planter *planter) {
    const brood *broods = planter->growth->memory->broods.items;
    uint32_t queued = 0;
    while (queued < BOUGH_SITE_QUEUE && planter->next_brood < planter->parents.count) {
        const brood *family = &broods[planter->next_brood];
        uint32_t index = planter->next_index > family->first ? planter->next_index : family->first;
        uint32_t count = bough_fewer(family->end - index, BOUGH_SITE_QUEUE - queued);
        for (uint32_t i = 0; i < count; i += LANES) {
            wb_store(planter->queue_brood + queued + i, wb_set(planter->next_brood));
            wb_store(planter->queue_index + queued + i, wb_add(wb_set(index + i), wb_make(0, 1, 2, 3)));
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
    planter->queued = queued;
    planter->taken = 0;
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

/* Reads the parents at a share `at` of their length. */
BOUGH_INLINE void sample_parents(const bough_growth *growth, const bough_level_params *level,
                                 wide_places broods, wide at, bough_sites *sites) {
    wide4 parent = w4_gather(broods, offsetof(brood, length));
    wide last = level ? w_sub(w_set((float)level->segments), parent.v.z) : w_set(1);
    wide along = level ? w_sub(segments_before(level, at), parent.v.z) : w_set(0);
    along = w_min(w_max(along, w_set(0)), last);
    wide segment = w_min(w_whole(along), w_plus(last, -1));
    uint32_t before[LANES];
    uint32_t nearest[LANES];
    wb_store(before, wb_add(w_bits(parent.w), w_truncate(segment)));
    wb_store(nearest, wb_add(w_bits(parent.w), w_truncate(w_plus(along, 0.5f))));
    const bough_node *nodes = level ? growth->store->nodes.items : ground_nodes;
    wide4 from = w4_gather(w_places(nodes, sizeof *nodes, before), 0);
    wide4 to = w4_gather(w_places(nodes, sizeof *nodes, before), sizeof *nodes);
    sites->along = along;
    sites->position = w3_mix(from.v, to.v, w_sub(along, segment));
    sites->radius = w_mix(from.w, to.w, w_sub(along, segment));
    sites->parent_length = parent.v.x;
    sites->parent_radius = parent.v.y;
    sites->axis = w4_gather(w_places(nodes, sizeof *nodes, nearest), offsetof(bough_node, direction)).v;
    sites->normal = w4_gather(w_places(nodes, sizeof *nodes, nearest), offsetof(bough_node, normal)).v;
}

/* Sets the sites' ids, places and angles. */
BOUGH_INLINE void arrange(const bough_planter *planter, wide_places broods, wide_bits index,
                          bough_sites *sites) {
    const bough_placement *placement = planter->placement;
    wide4 family = w4_gather(broods, offsetof(brood, origin));
    sites->id = planter->parents.params ? wb_add(w_bits(family.w), index) : wb_add(index, wb_set(1));
    wide_bits random = wb_keyed(sites->id, planter->key);
    wide_bits place_random = random;
    wide place = w_from_signed(index);
    wide azimuth = family.v.z;
    if (planter->members > 1) {
        wide rings = w_div(place, w_set((float)planter->members));
        place = w_whole(rings);
        azimuth = w_add(azimuth, w_sub(rings, place));
        place_random = wb_keyed(wb_add(w_bits(family.w), w_truncate(place)), ~planter->key);
    }
    wide strayed = w_add(place, w_draw(place_random, 0, placement->jitter / 2));
    wide share = w_clamp(w_mul_add(strayed, family.v.y, family.v.x), 0, 1);
    sites->place = placement->density_curve.flat ? share : w_curve(&placement->density_curve, share);
    wide angle =
        w_scale(w_curve(&placement->angle_curve, sites->place), placement->angle * BOUGH_TURNS_PER_DEGREE);
    if (placement->arrangement == BOUGH_FAN) {
        angle = w_mul(angle, w_line(sites->place, 2, -1));
    } else {
        azimuth = w_mul_add(place, w_set(placement->rotate * BOUGH_TURNS_PER_DEGREE), azimuth);
    }
    sites->azimuth = w_add(azimuth, w_draw(random, 1, placement->rotate_variation * BOUGH_TURNS_PER_DEGREE));
    sites->angle = w_add(angle, w_draw(random, 2, placement->angle_variation * BOUGH_TURNS_PER_DEGREE));
    sites->spare_random = random;
}

bool bough_planter_next(bough_planter *planter, bough_sites *sites) {
    if (planter->taken >= planter->queued) {
        fill_queue(planter);
        if (planter->queued == 0) {
            return false;
        }
    }
    const bough_placement *placement = planter->placement;
    const uint32_t *which = planter->queue_brood + planter->taken;
    wide_places broods = w_places(planter->growth->memory->broods.items, sizeof(brood), which);
    arrange(planter, broods, wb_load(planter->queue_index + planter->taken), sites);
    wide at = placement->arrangement == BOUGH_FAN
                  ? w_set(placement->end)
                  : w_line(sites->place, placement->end - placement->start, placement->start);
    sample_parents(planter->growth, planter->parents.params, broods, at, sites);
    sites->parent = planter->parents.params ? wb_add(wb_load(which), wb_set(planter->parents.first))
                                            : wb_set(BOUGH_NO_PARENT);
    sites->count = bough_fewer(planter->queued - planter->taken, LANES);
    planter->taken += LANES;
    return true;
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
    sample_parents(growth, parents.params, w_run(&family, 0), w_set(start + (1 - start) * at), site);
    site->parent = wb_set(parents.params ? stem : BOUGH_NO_PARENT);
    site->place = w_set(at);
    site->count = 1;
}
