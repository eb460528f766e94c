/* Sums, from the leaves inwards, what each stem carries and where. Children count as rigid bodies: as point
 * masses they would make a trunk nearly half as fast again. */
#define BOUGH_ANY_LANES
#include "runtime/dynamics/like_stems.h"

/* A tip thinner than this share of the node before it is a point, on which nothing may hang. */
#define POINTED 0.05f

/* The share of a card that is leaf. */
#define CARD_COVER 0.4f

/* The stations nearest to spots on stems, and how far beyond them the spots lie. */
typedef struct hooks {
    uint32_t nodes[LANES]; /* before the spots */
    wide_bits stations;
    wide beyond;
    wide3 direction;
} hooks;

/* A bough_body in each lane. */
typedef struct bodies {
    wide3 moment;
    wide mass;
    wide inertia;
    wide area;
} bodies;

BOUGH_INLINE void find_hooks(const bough_skeleton *skeleton, const uint32_t stems[LANES], wide along,
                             hooks *at) {
    wide share = bough_spots_on(w_places(skeleton->stems, sizeof(bough_stem), stems), along, at->nodes);
    wide_places nodes = w_places(skeleton->nodes, sizeof(bough_node), at->nodes);
    wide_bits pointed =
        w_less(w4_gather(nodes, sizeof(bough_node)).w, w_scale(w4_gather(nodes, 0).w, POINTED));
    wide half = w_min(w_whole(w_line(share, 2, 0.5f)), w_select(pointed, w_set(1), w_set(2)));
    wide4 direction = w4_gather(nodes, offsetof(bough_node, direction));
    wide length =
        w_sub(w4_gather(nodes, sizeof(bough_node) + offsetof(bough_node, direction)).w, direction.w);
    at->stations = wb_add(wb_left(wb_load(at->nodes), 1), w_truncate(half));
    at->beyond = w_mul(w_sub(share, w_scale(half, 0.5f)), length);
    at->direction = direction.v;
}

/* Adds four floats to the item that each of the first lanes names. Lanes may name the same one. */
BOUGH_INLINE void add_rows(wide_places to, size_t offset, uint32_t count, wide3 v, wide w) {
    float rows[LANES][4] = {{0}};
    w4_scatter(w_run(rows, sizeof *rows), 0, v, w);
    for (uint32_t lane = 0; lane < count; lane++) {
        float *sum = (float *)(to.base + to.offset[lane] + offset);
        for (int i = 0; i < 4; i++) {
            sum[i] += rows[lane][i];
        }
    }
}

/* `moment` and `inertia` are about the hooks' spots. */
BOUGH_INLINE void hang(bough_dynamics *dynamics, const hooks *at, uint32_t count, wide mass, wide moment,
                       wide inertia, wide area) {
    uint32_t stations[LANES];
    wb_store(stations, at->stations);
    wide shifted = w_mul_add(mass, at->beyond, moment);
    add_rows(w_places(dynamics->loads.items, sizeof(bough_load), stations), 0, count,
             (wide3){mass, shifted, w_mul_add(at->beyond, w_add(moment, shifted), inertia)}, area);
}

static void hang_leaves(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood) {
    for (uint32_t first = 0; first < skeleton->leaf_count; first += LANES) {
        uint32_t count = bough_fewer(skeleton->leaf_count - first, LANES);
        uint32_t index[LANES];
        wb_store(index, wb_lanes_within(first, count));
        wide_places leaves = w_places(skeleton->leaves, sizeof(bough_leaf), index);
        for (int lane = 0; lane < LANES; lane++) {
            bough_prefetch(leaves.base + leaves.offset[lane], 64 * sizeof(bough_leaf));
        }
        wide4 state = w4_gather(leaves, offsetof(bough_leaf, stem));
        wide area = w_mul(w_mul(w4_gather(leaves, 0).w, w4_gather(leaves, offsetof(bough_leaf, normal)).w),
                          w_mul(state.w, state.w));
        hooks at;
        w_store(index, state.v.x);
        find_hooks(skeleton, index, state.v.y, &at);
        hang(dynamics, &at, count, w_scale(area, wood->leaf_load), w_set(0), w_set(0),
             w_scale(area, CARD_COVER));
    }
}

BOUGH_INLINE void add_point_mass(bodies *body, wide3 offset, wide mass) {
    body->moment = w3_mul_add(offset, mass, body->moment);
    body->mass = w_add(body->mass, mass);
    body->inertia = w_mul_add(w3_dot(offset, offset), mass, body->inertia);
}

BOUGH_INLINE void add_station(bodies *body, wide3 offset, wide wood, wide4 leaves) {
    add_point_mass(body, offset, w_add(wood, leaves.v.x));
    body->area = w_add(body->area, leaves.w);
}

/* Each stem's own wood and leaves, before any child hangs on it. */
static void weigh_stems(bough_dynamics *dynamics, const bough_like_stems *stems, float density) {
    bodies body = {w3_set(0, 0, 0), w_set(0), w_set(0), w_set(0)};
    wide4 base = w4_gather(stems->nodes, 0);
    wide4 from = {w3_set(0, 0, 0), base.w};
    add_station(&body, from.v, w_set(0), w4_gather(stems->loads, 0));
    for (size_t i = 1; i <= stems->segments; i++) {
        wide4 to = w4_gather(stems->nodes, i * sizeof(bough_node));
        to.v = w3_sub(to.v, base.v);
        wide length = w3_length(w3_sub(to.v, from.v));
        bough_segment_wood wood = bough_wood_of(w_scale(length, density), from.w, to.w);
        add_point_mass(&body, from.v, wood.near);
        add_station(&body, w3_mix(from.v, to.v, w_set(0.5f)), wood.middle,
                    w4_gather(stems->loads, (2 * i - 1) * sizeof(bough_load)));
        add_station(&body, to.v, wood.far, w4_gather(stems->loads, 2 * i * sizeof(bough_load)));
        body.area = w_mul_add(w_add(from.w, to.w), length, body.area);
        from = to;
    }
    wide_places stored = w_places(dynamics->bodies.items, sizeof(bough_body), stems->index);
    w4_scatter(stored, offsetof(bough_body, moment), body.moment, body.mass);
    w4_scatter(stored, offsetof(bough_body, inertia), (wide3){body.inertia, body.area, w_set(0)}, w_set(0));
}

/* Takes stems that hang on a parent, going back from `end`, until one of them is the parent of another. */
static uint32_t take_children(const bough_skeleton *skeleton, uint32_t *end, uint32_t children[LANES]) {
    uint32_t count = 0;
    for (uint32_t floor = 0; count<LANES && * end> floor;) {
        const bough_stem *stem = &skeleton->stems[--*end];
        if (stem->parent != BOUGH_NO_PARENT && stem->kind != BOUGH_STEM_ROOT) {
            children[count++] = *end;
            floor = stem->parent + 1 > floor ? stem->parent + 1 : floor;
        }
    }
    for (uint32_t lane = count; count > 0 && lane < LANES; lane++) {
        children[lane] = children[0];
    }
    return count;
}

static void hang_on_parents(bough_dynamics *dynamics, const bough_skeleton *skeleton,
                            const uint32_t children[LANES], uint32_t count) {
    wide_places stems = w_places(skeleton->stems, sizeof(bough_stem), children);
    wide_places stored = w_places(dynamics->bodies.items, sizeof(bough_body), children);
    wide4 first = w4_gather(stored, offsetof(bough_body, moment));
    wide4 second = w4_gather(stored, offsetof(bough_body, inertia));
    bodies child = {first.v, first.w, second.v.x, second.v.y};
    wide4 links = w4_gather(stems, offsetof(bough_stem, parent));
    uint32_t parents[LANES];
    uint32_t bases[LANES];
    w_store(parents, links.v.x);
    hooks at;
    find_hooks(skeleton, parents, links.w, &at);
    /* Averaged over the directions of sway, mass to the side resists half as much as mass ahead. */
    wide ahead = w3_dot(child.moment, at.direction);
    wide aligned = w_div(w_mul(ahead, ahead), w_plus(w3_dot(child.moment, child.moment), 1e-30f));
    hang(dynamics, &at, count, child.mass, ahead, w_mul(child.inertia, w_line(aligned, 0.5f, 0.5f)),
         w_set(0));

    w_store(bases, links.v.y);
    wide3 offset = w4_gather(w_places(skeleton->nodes, sizeof(bough_node), bases), 0).v;
    w_store(bases, w4_gather(w_places(skeleton->stems, sizeof(bough_stem), parents), 0).v.z);
    offset = w3_sub(offset, w4_gather(w_places(skeleton->nodes, sizeof(bough_node), bases), 0).v);
    bodies moved = {child.moment, w_set(0), w_mul_add(w3_dot(offset, child.moment), w_set(2), child.inertia),
                    child.area};
    add_point_mass(&moved, offset, child.mass);
    wide_places carriers = w_places(dynamics->bodies.items, sizeof(bough_body), parents);
    add_rows(carriers, offsetof(bough_body, moment), count, moved.moment, moved.mass);
    add_rows(carriers, offsetof(bough_body, inertia), count, (wide3){moved.inertia, moved.area, w_set(0)},
             w_set(0));
}

void bough_gather_loads(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood) {
    memset(dynamics->loads.items, 0, skeleton->node_count * (2 * sizeof(bough_load)));
    hang_leaves(dynamics, skeleton, wood);
    for (uint32_t first = 0; first < skeleton->stem_count;) {
        bough_like_stems stems;
        first += bough_take_like_stems(dynamics, skeleton, first, &stems);
        weigh_stems(dynamics, &stems, wood->wood_density);
    }
    for (uint32_t end = skeleton->stem_count; end > 0;) {
        uint32_t children[LANES];
        uint32_t count = take_children(skeleton, &end, children);
        if (count > 0) {
            hang_on_parents(dynamics, skeleton, children, count);
        }
    }
}
