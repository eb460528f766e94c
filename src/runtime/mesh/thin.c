/* Chooses the rings that a lower level of detail keeps. */
#include "runtime/mesh/mesher.h"

/* Even a straight stem needs a few rings to bend in the wind, as its children do. */
#define FEWEST_SPANS 3
#define SHORTEST_LIMIT 4
#define LONGEST_LIMIT 32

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
