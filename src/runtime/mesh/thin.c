/* Chooses the rings and leaves that a lower level of detail keeps. */
#include "runtime/mesh/mesher.h"

/* Even a straight stem needs a few rings to bend in the wind, as its children do. */
#define FEWEST_SPANS 3
#define SHORTEST_LIMIT 4
#define LONGEST_LIMIT 32

#define LONG_RUN 5
#define RUN_SAMPLES 8

/* Whether the rings between two lie within the tolerance of the band that would join those. */
static bool can_bridge(const bough_ring *from, const bough_ring *to, const bough_node *nodes,
                       float tolerance) {
    const bough_node *start = &nodes[from->node];
    const bough_node *end = &nodes[to->node];
    float per_length = 1 / (end->distance - start->distance + 1e-6f);
    for (const bough_ring *ring = from + 1; ring < to; ring++) {
        const bough_node *node = &nodes[ring->node];
        float share = (node->distance - start->distance) * per_length;
        wide off = w_sub(w_mix(w_load(start), w_load(end), w_set(share)), w_load(node));
        off = w_mul(off, off);
        /* A change of radius shows on both sides. */
        float swell = 2 * (from->radius + (to->radius - from->radius) * share - ring->radius);
        if (w_lane(off, 0) + w_lane(off, 1) + w_lane(off, 2) + swell * swell > tolerance * tolerance) {
            return false;
        }
    }
    return true;
}

/* The next ring to keep after `from`, at most `limit` on and never past the tube's point. */
static const bough_ring *next_kept(const bough_ring *from, size_t limit, const bough_node *nodes,
                                   float tolerance) {
    const bough_ring *to = from + 1;
    /* A blunt stem's last ring shares its node with the point, and stays. */
    while (to->sides > 0 && to[1].node != to->node && (size_t)(to - from) < limit &&
           can_bridge(from, to + 1, nodes, tolerance)) {
        to++;
    }
    return to;
}

void bough_thin_rings(bough_mesher *mesher, const bough_node *nodes, uint64_t *vertices, uint64_t *indices) {
    const float tolerance = mesher->def.ring_tolerance;
    const float least = mesher->def.least_radius;
    bough_ring *out = mesher->rings.items;
    const bough_ring *end = out + mesher->rings.count;
    *vertices = *indices = 0;
    for (const bough_ring *ring = out; ring < end;) {
        const bough_ring *point = ring;
        while (point->sides > 0) {
            point++;
        }
        uint32_t limit =
            bough_fewer((uint32_t)(point - ring + FEWEST_SPANS - 1) / FEWEST_SPANS, LONGEST_LIMIT);
        limit = tolerance == 0 ? 1 : limit > SHORTEST_LIMIT ? limit : SHORTEST_LIMIT;
        for (uint16_t before = 0; ring <= point; before = out++->sides) {
            const bough_ring *next = ring < point ? next_kept(ring, limit, nodes, tolerance) : point + 1;
            *out = *ring;
            out->previous_sides = before;
            out->radius = out->sides > 0 ? bough_max(out->radius, least) : 0;
            *vertices += out->sides + 1U;
            *indices += before > 0 ? 3 * (before + out->sides) : 0;
            ring = next;
        }
    }
    mesher->rings.count = (size_t)(out - (bough_ring *)mesher->rings.items);
}

/* Later digits of the random value decide, so that thinning favours no sprite or tint. */
BOUGH_INLINE uint32_t rank_of(const bough_leaf *leaf) {
    return (uint32_t)(int32_t)(leaf->random * (1 << 24)) * BOUGH_HASH_STEP;
}

static uint32_t first_in_rank(const bough_leaf *leaves, uint32_t first, uint32_t end) {
    uint64_t best = UINT64_MAX;
    for (uint32_t i = first; i < end; i++) {
        uint64_t entry = (uint64_t)rank_of(&leaves[i]) << 32 | i;
        best = entry < best ? entry : best;
    }
    return (uint32_t)best;
}

static uint32_t most_central(const bough_leaf *leaves, uint32_t first, uint32_t end) {
    uint32_t step = (end - first) / RUN_SAMPLES | 1;
    wide sum = w_set(0);
    float count = 0;
    for (uint32_t i = first; i < end; i += step) {
        sum = w_add(sum, w_load(&leaves[i]));
        count++;
    }
    wide middle = w_scale(sum, 1 / count);
    uint64_t best = UINT64_MAX;
    for (uint32_t i = first; i < end; i += step) {
        wide off = w_sub(w_load(&leaves[i]), middle);
        off = w_mul(off, off);
        /* Floats that are not negative are ordered as their bits are. */
        uint64_t entry =
            (uint64_t)wb_lane(w_bits(w_add(w_add(off, W_SPLAT(off, 1)), W_SPLAT(off, 2))), 0) << 32 | i;
        best = entry < best ? entry : best;
    }
    return (uint32_t)best;
}

/* Leaves that follow each other are neighbours on the tree, so one from each run leaves no bough bare. A card
 * that stands for a long run belongs in its middle. */
void bough_thin_leaves(const bough_leaf *leaves, uint32_t total, uint32_t *kept, uint32_t count) {
    double run = count > 0 ? (double)total / count : 0;
    for (uint32_t i = 0, first = 0; i < count; i++) {
        uint32_t end = (uint32_t)(run * (i + 1) + 0.5);
        kept[i] = run < LONG_RUN ? first_in_rank(leaves, first, end) : most_central(leaves, first, end);
        first = end;
    }
}
