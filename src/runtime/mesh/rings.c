/* Decides where the bark has rings, and how large they are. */
#include "runtime/mesh/girth.h"
#include "runtime/mesh/mesher.h"

#define NO_BARK (-1.0f)

typedef struct tube {
    const bough_mesh_def *def;
    const bough_stem *stem;
    uint32_t index;
    const bough_node *nodes;
    float *v;
    bough_flare flare;
    float sides_per_radius;
    float wraps;
} tube;

BOUGH_INLINE uint32_t sides_for(const tube *wood, float radius, uint32_t most) {
    float exact = bough_min(radius * wood->sides_per_radius, (float)most);
    int32_t sides = (int32_t)exact;
    sides += (float)sides < exact;
    return (uint32_t)(sides > wood->def->min_sides ? sides : wood->def->min_sides);
}

/* V gains as fast as U does round the stem, which keeps texels square at any radius. */
BOUGH_INLINE void measure_v(const tube *wood, float start) {
    const bough_node *nodes = wood->nodes;
    float rate = wood->wraps / (BOUGH_PI * wood->def->radial_scale);
    float v = wood->v[0] = start;
    for (uint32_t i = 1; i < wood->stem->node_count; i++) {
        v += (nodes[i].distance - nodes[i - 1].distance) * rate / (nodes[i].radius + nodes[i - 1].radius);
        wood->v[i] = v;
    }
}

/* The radius of the largest ball inside the parent's faceted, lumpy tube. */
BOUGH_INLINE float room_in_parent(const tube *wood, float parent_radius) {
    float radius = parent_radius * wood->def->radial_scale;
    uint32_t sides = sides_for(wood, radius, (uint32_t)wood->def->max_sides);
    float facet = 1 - (BOUGH_PI * BOUGH_PI / 2) / (float)(int32_t)(sides * sides);
    return radius * facet * (sides < BOUGH_FEWEST_BUMPY_SIDES ? 1 : 1 - wood->def->bark_noise);
}

BOUGH_INLINE bough_ring ring_at(const tube *wood, uint32_t index, uint32_t previous_sides) {
    const bough_node *node = &wood->nodes[index];
    float radius = node->radius * wood->def->radial_scale * (1 + bough_swelling(wood->flare, node->distance));
    uint32_t most = previous_sides > 0 ? previous_sides : (uint32_t)wood->def->max_sides;
    return (bough_ring){.radius = radius,
                        .v = wood->v[index],
                        .wraps = wood->wraps,
                        .node = wood->stem->first_node + index,
                        .stem = wood->index,
                        .sides = (uint8_t)sides_for(wood, radius, most),
                        .previous_sides = (uint8_t)previous_sides};
}

/* A stem that ends blunt gets a low cone past its last ring. */
BOUGH_INLINE bough_ring point_after(const tube *wood, const bough_ring *before) {
    uint32_t last = wood->stem->node_count - 1;
    float beyond = wood->nodes[last].radius * wood->def->radial_scale;
    return (bough_ring){.v = wood->v[last] + (beyond > 0 ? wood->wraps * 0.225f : 0),
                        .wraps = wood->wraps,
                        .node = wood->stem->first_node + last,
                        .stem = wood->index,
                        .previous_sides = before->sides,
                        .beyond = beyond};
}

BOUGH_INLINE void measure_widening(bough_ring *rings, uint32_t count, const bough_node *nodes) {
    const bough_ring *before = rings;
    for (uint32_t i = 0; i + 1 < count; i++) {
        const bough_ring *after = &rings[i + 1];
        float run = nodes[after->node].distance + after->beyond - nodes[before->node].distance;
        rings[i].widening = (after->radius - before->radius) / (run + 1e-6f);
        before = &rings[i];
    }
}

/* Returns how many rings it wrote. */
BOUGH_INLINE uint32_t ring_tube(const tube *wood, float room, bough_ring *rings, uint64_t *sides) {
    uint32_t last = wood->stem->node_count - 1;
    uint32_t stride = (uint32_t)wood->def->ring_stride;
    uint32_t count = 0;
    uint32_t previous = 0;
    for (uint32_t i = 0; i < last; i += stride) {
        rings[count] = ring_at(wood, i, previous);
        *sides += previous = rings[count++].sides;
    }
    if (wood->nodes[last].radius > 0) {
        rings[count] = ring_at(wood, last, previous);
        *sides += rings[count++].sides;
    }
    rings->radius = bough_min(rings->radius, room);
    rings[count] = point_after(wood, &rings[count - 1]);
    return count + 1;
}

/* V where a stem starts, or NO_BARK if it is too thin or its parent was. */
BOUGH_INLINE float starting_v(const tube *wood, const bough_skeleton *skeleton, const float *node_v) {
    if (wood->nodes->radius < wood->def->min_radius) {
        return NO_BARK;
    }
    if (wood->stem->parent == BOUGH_NO_PARENT) {
        return 0;
    }
    const bough_stem *parent = &skeleton->stems[wood->stem->parent];
    if (node_v[parent->first_node] < 0) {
        return NO_BARK;
    }
    bough_spot spot = bough_spot_on(parent, wood->stem->along);
    return node_v[spot.node] + (node_v[spot.node + 1] - node_v[spot.node]) * spot.share;
}

void bough_plan_rings(bough_mesher *mesher, const bough_skeleton *skeleton, uint64_t *vertices,
                      uint64_t *indices) {
    const bough_mesh_def def = mesher->def;
    float *node_v = mesher->node_v.items;
    bough_ring *rings = mesher->rings.items;
    float wraps_per_radius = 2 * BOUGH_PI * def.radial_scale / def.bark_tile;
    tube wood = {.def = &def, .sides_per_radius = 2 * BOUGH_PI / def.edge_length};
    uint64_t sides = 0;
    uint64_t first_sides = 0;
    for (wood.index = 0; wood.index < skeleton->stem_count; wood.index++) {
        wood.stem = &skeleton->stems[wood.index];
        wood.nodes = skeleton->nodes + wood.stem->first_node;
        wood.v = node_v + wood.stem->first_node;
        float start = wood.v[0] = starting_v(&wood, skeleton, node_v);
        if (start < 0) {
            continue;
        }
        float parent_radius = bough_parent_radius(skeleton, wood.stem);
        wood.flare = bough_flare_of(&def, wood.stem, wood.nodes->radius, parent_radius);
        wood.wraps = (float)(int32_t)bough_max(wood.nodes->radius * wraps_per_radius + 0.5f, 1);
        measure_v(&wood, start);
        /* At a parent's very tip there is no room at all, and a sliver is better than a pinch. */
        float room = wood.stem->parent == BOUGH_NO_PARENT
                         ? 1e30f
                         : bough_max(room_in_parent(&wood, parent_radius),
                                     0.3f * wood.nodes->radius * def.radial_scale);
        uint32_t count = ring_tube(&wood, room, rings, &sides);
        measure_widening(rings, count, skeleton->nodes);
        first_sides += rings->sides;
        rings += count;
    }
    mesher->rings.count = (size_t)(rings - (bough_ring *)mesher->rings.items);
    /* Every side has a triangle towards the next ring and, but on a first ring, one towards the last. */
    *vertices = sides + mesher->rings.count;
    *indices = 3 * (2 * sides - first_sides);
}
