/* Decides where the bark has rings, and how large they are, for several like stems at a time. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/girth.h"
#include "runtime/mesh/mesher.h"

#include <cglm/vec3.h>

#define NO_BARK (-1.0f)

/* Stems with as many nodes as each other, and alike at both ends. Spare lanes repeat the last. */
typedef struct tubes {
    uint32_t count;
    uint32_t last_node;
    bool blunt;
    bool collared;
    uint32_t stems[LANES];
    uint32_t first_nodes[LANES];
    uint32_t forks[LANES];
    float start_v[LANES];
    float parent_radius[LANES];
    float collar[LANES]; /* distance from the base */
} tubes;

/* One ring of each tube. */
typedef struct ring {
    wide radius;
    wide distance;
    wide v;
    wide_bits sides;
    uint32_t node;
    bool collar;
} ring;

/* A ring is written once the next is known, since its widening depends on both its neighbours. */
typedef struct ring_writer {
    wide_places to;
    wide_bits stems;
    wide_bits first_nodes;
    wide wraps;
    wide_bits side_sum;
    ring before;
    ring waiting;
} ring_writer;

static bool is_blunt(const bough_skeleton *skeleton, const bough_stem *stem) {
    return skeleton->nodes[stem->first_node + stem->node_count - 1].radius > 0;
}

/* How far from its base a stem has a collar, just clear of its parent; 0 for none. Only a full mesh's thick
 * limbs are worth the ring, and one whose first node is that near needs none. */
BOUGH_INLINE float collar_distance(const bough_mesh_def *def, const bough_skeleton *skeleton,
                                   const bough_stem *stem) {
    const bough_node *base = &skeleton->nodes[stem->first_node];
    if (base->radius * def->radial_scale * (2 * BOUGH_PI / 3) < def->edge_length || def->max_sides < 6 ||
        def->junction_flare == 0 || def->ring_stride > 1 || def->ring_tolerance > 0 ||
        def->least_radius > 0 || stem->kind != BOUGH_STEM_BRANCH || stem->parent == BOUGH_NO_PARENT) {
        return 0;
    }
    const bough_node *parent =
        &skeleton->nodes[bough_spot_on(&skeleton->stems[stem->parent], stem->along).node];
    float cosine = glm_vec3_dot((float *)base->direction, (float *)parent->direction);
    float sine = sqrtf(bough_max(1 - cosine * cosine, 0.2f));
    float distance = (bough_parent_radius(skeleton, stem) / sine + 1.6f * base->radius) * def->radial_scale;
    return distance < 0.85f * base[1].distance ? distance : 0;
}

/* V where a stem starts, or NO_BARK if its parent has none. */
BOUGH_INLINE float starting_v(const bough_mesher *mesher, const bough_skeleton *skeleton,
                              const bough_stem *stem) {
    const float *node_v = mesher->node_v.items;
    if (stem->parent == BOUGH_NO_PARENT) {
        return 0;
    }
    const bough_stem *parent = &skeleton->stems[stem->parent];
    if (node_v[parent->first_node] < 0) {
        return NO_BARK;
    }
    bough_spot spot = bough_spot_on(parent, stem->along);
    return node_v[spot.node] + (node_v[spot.node + 1] - node_v[spot.node]) * spot.share;
}

/* A stem cannot share a batch with its parent, whose V it needs. */
BOUGH_INLINE bool can_join(const tubes *batch, const bough_skeleton *skeleton, const bough_stem *stem) {
    return stem->node_count == batch->last_node + 1 && is_blunt(skeleton, stem) == batch->blunt &&
           stem->parent + 1 <= batch->stems[0];
}

/* Fills the batch from stem `next` on, and returns where to go on from. */
static uint32_t take_tubes(bough_mesher *mesher, const bough_skeleton *skeleton, uint32_t next,
                           tubes *batch) {
    uint32_t count = 0;
    for (; next < skeleton->stem_count && count < LANES; next++) {
        const bough_stem *stem = &skeleton->stems[next];
        /* Far levels drop most stems, which must not end a batch. */
        if (skeleton->nodes[stem->first_node].radius < mesher->def.min_radius) {
            ((float *)mesher->node_v.items)[stem->first_node] = NO_BARK;
            continue;
        }
        float collar = batch->collar[count] = collar_distance(&mesher->def, skeleton, stem);
        if (count == 0) {
            batch->collared = collar > 0;
            batch->last_node = stem->node_count - 1;
            batch->blunt = is_blunt(skeleton, stem);
        } else if (!can_join(batch, skeleton, stem) || batch->collared != (collar > 0)) {
            break;
        }
        float v = ((float *)mesher->node_v.items)[stem->first_node] = starting_v(mesher, skeleton, stem);
        if (v >= 0) {
            batch->stems[count] = next;
            batch->first_nodes[count] = stem->first_node;
            batch->forks[count] = stem->kind == BOUGH_STEM_FORK ? UINT32_MAX : 0;
            batch->start_v[count] = v;
            batch->parent_radius[count++] = bough_parent_radius(skeleton, stem);
        }
    }
    batch->count = count;
    for (; count > 0 && count < LANES; count++) {
        batch->stems[count] = batch->stems[count - 1];
        batch->first_nodes[count] = batch->first_nodes[count - 1];
        batch->forks[count] = batch->forks[count - 1];
        batch->collar[count] = batch->collar[count - 1];
        batch->start_v[count] = batch->start_v[count - 1];
        batch->parent_radius[count] = batch->parent_radius[count - 1];
    }
    return next;
}

BOUGH_INLINE wide_bits sides_for(const bough_mesh_def *def, wide radius, wide most) {
    wide exact = w_scale(radius, 2 * BOUGH_PI / def->edge_length);
    exact = w_max(w_min(exact, most), w_set((float)def->min_sides));
    return wb_sub(w_truncate(exact), w_less(w_whole(exact), exact));
}

/* Keeps a base ring within the largest ball inside its parent's faceted, lumpy tube. At a parent's very tip
 * there is no room at all, and a sliver showing is better than a pinch. */
BOUGH_INLINE wide buried(const bough_mesh_def *def, wide radius, wide parent_radius) {
    wide outer = w_scale(parent_radius, def->radial_scale);
    wide sides = w_from_signed(sides_for(def, outer, w_set((float)def->max_sides)));
    wide facet = w_sub(w_set(1), w_div(w_set(BOUGH_PI * BOUGH_PI / 2), w_mul(sides, sides)));
    wide lumps = w_keep(w_less(w_set(BOUGH_FEWEST_BUMPY_SIDES - 1), sides), w_set(def->bark_noise));
    wide room = w_max(w_mul(outer, w_sub(facet, lumps)), w_scale(radius, 0.2f));
    return w_select(w_less(w_set(0), parent_radius), w_min(radius, room), radius);
}

BOUGH_INLINE void put_ring(ring_writer *writer, const ring *at, wide widening, wide upright_or_beyond) {
    w4_scatter(writer->to, 0, (wide3){at->radius, widening, at->v}, writer->wraps);
    w4_scatter(writer->to, offsetof(bough_ring, node),
               (wide3){w_from_bits(wb_add(writer->first_nodes, wb_set(at->node))), w_from_bits(writer->stems),
                       w_from_bits(wb_or(wb_or(at->sides, wb_set(at->collar ? 0x100 : 0)),
                                         wb_left(writer->before.sides, 16)))},
               upright_or_beyond);
    writer->to.base += sizeof(bough_ring);
    writer->side_sum = wb_add(writer->side_sum, at->sides);
    writer->before = *at;
}

BOUGH_INLINE void add_ring(ring_writer *writer, ring next) {
    wide run = w_plus(w_sub(next.distance, writer->before.distance), 1e-6f);
    wide widening = w_div(w_sub(next.radius, writer->before.radius), run);
    put_ring(writer, &writer->waiting, widening,
             writer->waiting.collar ? writer->waiting.distance
                                    : w_div(w_set(1), w_sqrt(w_mul_add(widening, widening, w_set(1)))));
    writer->waiting = next;
}

/* A stem that ends blunt gets a low cone past its last ring. */
BOUGH_INLINE void close_tubes(ring_writer *writer, const tubes *batch, ring last, wide beyond) {
    wide v = batch->blunt ? w_mul_add(writer->wraps, w_set(0.225f), last.v) : last.v;
    add_ring(writer, (ring){w_set(0), w_add(last.distance, beyond), v, wb_set(0), batch->last_node, false});
    put_ring(writer, &writer->waiting, w_set(0), beyond);
}

BOUGH_INLINE void note_v(float *node_v, const tubes *batch, uint32_t node, wide v) {
    for (int lane = 0; lane < LANES; lane++) {
        node_v[batch->first_nodes[lane] + node] = w_lane(v, lane);
    }
}

/* Widens the waiting base ring, and adds the collar on the straight line to node 1. */
BOUGH_INLINE void add_collar(ring_writer *writer, const bough_mesh_def *def, const tubes *batch,
                             wide_places nodes, wide rate) {
    wide distance = w_load(batch->collar);
    wide base = w4_gather(nodes, 0).w;
    wide next = w4_gather(nodes, sizeof(bough_node)).w;
    wide share = w_div(distance, w4_gather(nodes, sizeof(bough_node) + offsetof(bough_node, direction)).w);
    wide widest = bough_widest_base(def, base);
    writer->before.radius = writer->waiting.radius = buried(def, widest, w_load(batch->parent_radius));
    wide neck =
        w_scale(w_mix(base, next, share), def->radial_scale * (1 + BOUGH_COLLAR_NECK * def->junction_flare));
    wide v = w_add(writer->waiting.v, w_div(w_mul(distance, rate), w_add(base, next)));
    add_ring(writer, (ring){neck, distance, v, writer->waiting.sides, 0, true});
}

/* Returns the sides of each tube's first ring. V gains as fast as U does round the stem, which keeps texels
 * square at any radius. */
BOUGH_INLINE wide_bits ring_tubes(bough_mesher *mesher, const bough_skeleton *skeleton, const tubes *batch,
                                  ring_writer *writer) {
    const bough_mesh_def def = mesher->def;
    wide_places nodes = w_places(skeleton->nodes, sizeof(bough_node), batch->first_nodes);
    wide radius = w4_gather(nodes, 0).w;
    bough_flare flare = bough_flare_of(&def, wb_load(batch->forks), radius, w_load(batch->parent_radius));
    writer->wraps =
        w_max(w_whole(w_line(radius, 2 * BOUGH_PI * def.radial_scale / def.bark_tile, 0.5f)), w_set(1));
    wide rate = w_scale(writer->wraps, 1 / (BOUGH_PI * def.radial_scale));
    ring at = {bough_ring_radius(&def, flare, radius, w_set(0)),
               w_set(0),
               w_load(batch->start_v),
               wb_set(0),
               0,
               false};
    wide_bits first_sides = sides_for(&def, at.radius, w_set((float)def.max_sides));
    at.radius = buried(&def, w_select(wb_load(batch->forks), bough_widest_base(&def, radius), at.radius),
                       w_load(batch->parent_radius));
    writer->before = writer->waiting = at;
    writer->waiting.sides = first_sides;
    if (batch->collared) {
        add_collar(writer, &def, batch, nodes, rate);
        flare.amount = w_set(0);
    }
    for (uint32_t node = 1, due = (uint32_t)def.ring_stride; node <= batch->last_node; node++) {
        wide next_radius = w4_gather(nodes, node * sizeof(bough_node)).w;
        wide distance = w4_gather(nodes, node * sizeof(bough_node) + offsetof(bough_node, direction)).w;
        at.v = w_add(at.v, w_div(w_mul(w_sub(distance, at.distance), rate), w_add(radius, next_radius)));
        at.distance = distance;
        radius = next_radius;
        note_v(mesher->node_v.items, batch, node, at.v);
        if (node == batch->last_node ? batch->blunt : node == due) {
            at.radius = bough_ring_radius(&def, flare, radius, distance);
            at.sides = sides_for(&def, at.radius, w_from_signed(writer->waiting.sides));
            at.node = node;
            add_ring(writer, at);
            due += (uint32_t)def.ring_stride;
        }
    }
    close_tubes(writer, batch, at, w_scale(radius, def.radial_scale));
    return first_sides;
}

/* Returns how many rings each tube has. */
BOUGH_INLINE uint32_t start_writer(ring_writer *writer, const bough_mesher *mesher, const tubes *batch) {
    uint32_t stride = (uint32_t)mesher->def.ring_stride;
    uint32_t rings = (batch->last_node + stride - 1) / stride + batch->blunt + batch->collared + 1;
    uint32_t lanes[LANES];
    wb_store(lanes, wb_lanes_within(0, batch->count));
    writer->to =
        w_places((bough_ring *)mesher->rings.items + mesher->rings.count, rings * sizeof(bough_ring), lanes);
    writer->stems = wb_load(batch->stems);
    writer->first_nodes = wb_load(batch->first_nodes);
    writer->side_sum = wb_set(0);
    return rings;
}

void bough_plan_rings(bough_mesher *mesher, const bough_skeleton *skeleton, uint64_t *vertices,
                      uint64_t *indices) {
    uint64_t sides = 0;
    uint64_t first_sides = 0;
    for (uint32_t next = 0; next < skeleton->stem_count;) {
        tubes batch;
        next = take_tubes(mesher, skeleton, next, &batch);
        if (batch.count == 0) {
            break;
        }
        ring_writer writer;
        size_t rings = start_writer(&writer, mesher, &batch);
        wide_bits first = ring_tubes(mesher, skeleton, &batch, &writer);
        for (int lane = 0; lane < (int)batch.count; lane++) {
            sides += wb_lane(writer.side_sum, lane);
            first_sides += wb_lane(first, lane);
        }
        mesher->rings.count += rings * batch.count;
    }
    /* Every side has a triangle towards the next ring and, but on a first ring, one towards the last. */
    *vertices = sides + mesher->rings.count;
    *indices = 3 * (2 * sides - first_sides);
}
