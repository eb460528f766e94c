/* Stages the vertices of rings. A large ring has a vertex in each lane. Most are the triangles and points of
 * twigs, which go a ring in each lane. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/girth.h"
#include "runtime/mesh/mesher.h"

/* Where vertices lie round their rings. */
typedef struct arc {
    wide share; /* of the way round */
    wide turns; /* the same, but 0 again at the seam, so that both its sides get the same bits */
    wide_angle angle;
} arc;

typedef struct frame {
    wide3 centre;
    wide3 axis;
    wide3 normal;
    wide3 binormal;
} frame;

/* Lumps and lobes, as a share of the radius, and their rates of change round and along the stem. */
typedef struct relief {
    wide height;
    wide per_radian;
    wide per_metre;
} relief;

BOUGH_INLINE arc arc_at(wide corner, uint32_t sides) {
    wide share = w_div(corner, w_set((float)(int32_t)sides));
    wide turns = w_keep(w_less(share, w_set(1)), share);
    return (arc){share, turns, w_angle(turns)};
}

BOUGH_INLINE arc arc_from(uint32_t first, uint32_t sides) {
    return arc_at(w_plus(w_lane_numbers(), (float)(int32_t)first), sides);
}

BOUGH_INLINE frame frame_from(wide4 position, wide4 direction, wide4 normal) {
    return (frame){position.v, direction.v, normal.v, w3_cross(direction.v, normal.v)};
}

BOUGH_INLINE frame frame_of(const bough_node *node) {
    return frame_from(w4_splat(node), w4_splat(node->direction), w4_splat(node->normal));
}

/* Returns the wave's sine. */
BOUGH_INLINE wide add_wave(relief *sum, wide turns, float round, float along, float distance, float phase,
                           float height) {
    float shift = along * distance + phase;
    wide_angle wave = w_angle(w_line(turns, round, shift - (float)(int64_t)shift));
    sum->height = w_mul_add(wave.sin, w_set(height), sum->height);
    sum->per_radian = w_mul_add(wave.cos, w_set(height * round), sum->per_radian);
    sum->per_metre = w_mul_add(wave.cos, w_set(height * along * 2 * BOUGH_PI), sum->per_metre);
    return wave.sin;
}

/* Waves that wind both ways round a stem. None is so short that the stem's rings would miss it. */
static void stage_bumpy(const bough_mesh_source *source, const bough_ring *ring, char *out,
                        bough_block *block) {
    const bough_mesh_def *def = &source->mesher->def;
    const bough_packer *packer = &source->mesher->packer;
    const bough_stem *stem = &source->skeleton.stems[ring->stem];
    const bough_node *node = &source->skeleton.nodes[ring->node];
    float length = bough_stem_length(stem, source->skeleton.nodes);
    float rate = bough_min(0.2f * (float)(stem->node_count - 1) / (length + 1e-3f),
                           0.15f / source->skeleton.nodes[stem->first_node].radius);
    uint32_t random = bough_hash(stem->id);
    /* A base ring stays round, so that it stays inside its parent, and so does its collar. */
    float noise =
        (ring->previous_sides > 0 && !ring->collar) || stem->parent == BOUGH_NO_PARENT ? def->bark_noise : 0;
    float lobes = ring->sides >= 2 * def->lobes ? bough_lobe_depth(def, stem, node->distance) : 0;
    float deepening = (bough_lobe_depth(def, stem, node->distance + 0.01f) - lobes) / 0.01f;
    frame at = frame_of(node);
    at.centre = w3_mul_add(at.axis, w_set(ring->collar ? ring->beyond : 0), at.centre);
    for (uint32_t first = 0; first <= ring->sides; first += LANES) {
        arc round = arc_from(first, ring->sides);
        relief bump = {w_set(1), w_set(0), w_set(0)};
        add_wave(&bump, round.turns, 2, rate, node->distance, bough_hash_unit(random), 0.55f * noise);
        add_wave(&bump, round.turns, 3, -0.73f * rate, node->distance, bough_hash_unit(random << 8),
                 0.45f * noise);
        if (lobes > 0) {
            wide ridge = add_wave(&bump, round.turns, (float)def->lobes, 0.2f * rate, node->distance,
                                  bough_hash_unit(random << 16), lobes);
            bump.per_metre = w_mul_add(ridge, w_set(deepening), bump.per_metre);
        }
        wide3 outward = w3_turn(at.normal, at.binormal, round.angle);
        wide3 around = w3_cross(at.axis, outward);
        wide twist = w_div(bump.per_radian, bump.height);
        wide slope = w_mul_add(bump.height, w_set(ring->widening), w_scale(bump.per_metre, ring->radius));
        wide3 normal = w3_unit(w3_sub(outward, w3_mul_add(around, twist, w3_mul(at.axis, slope))));
        wide3 tangent =
            block->head == BOUGH_HEAD_BASIC ? around : w3_unit(w3_mul_add(outward, twist, around));
        bough_stage_vertices(packer, w_run(out + first * block->stride, block->stride), block->head,
                             w3_mul_add(outward, w_scale(bump.height, ring->radius), at.centre),
                             bough_lie_of(packer, normal, tangent, -1), w_scale(round.share, ring->wraps),
                             w_set(ring->v));
    }
}

/* `size` is the first four floats of a bough_ring. */
BOUGH_INLINE void stage_arc(const bough_packer *packer, wide4 size, wide upright, const frame *at,
                            const arc *round, wide_places to, bough_head head) {
    wide3 outward = w3_turn(at->normal, at->binormal, round->angle);
    bough_lie lie = bough_lie_of(packer, w3_mul(w3_sub(outward, w3_mul(at->axis, size.v.y)), upright),
                                 w3_cross(at->axis, outward), -1);
    bough_stage_vertices(packer, to, head, w3_mul_add(outward, size.v.x, at->centre), lie,
                         w_mul(round->share, size.w), size.v.z);
}

BOUGH_INLINE void stage_round(const bough_mesh_source *source, const bough_ring *ring, char *out,
                              bough_head head) {
    const size_t stride = bough_staged_stride(head);
    frame at = frame_of(&source->skeleton.nodes[ring->node]);
    for (uint32_t first = 0; first <= ring->sides; first += LANES) {
        arc round = arc_from(first, ring->sides);
        stage_arc(&source->mesher->packer, w4_splat(&ring->radius), w_set(ring->upright), &at, &round,
                  w_run(out + first * stride, stride), head);
    }
}

/* With the corner known when it is compiled, so are its sine and cosine. */
BOUGH_INLINE void stage_corner(const bough_packer *packer, wide4 size, wide upright, const frame *at,
                               uint32_t corner, wide_places to, bough_head head) {
    arc round = arc_at(w_set((float)corner), 3);
    round.angle = w_angle(w_set(corner < 3 ? (float)corner / 3 : 0));
    stage_arc(packer, size, upright, at, &round, w_shifted(to, corner * bough_staged_stride(head)), head);
}

/* Rings of one kind, by their number in the block, and the numbers of their first vertices. */
typedef struct ring_list {
    uint32_t rings[BOUGH_BLOCK_GROUPS];
    uint32_t vertices[BOUGH_BLOCK_GROUPS];
} ring_list;

/* `sides` is 3, or 0 for points. */
BOUGH_INLINE void stage_listed(const bough_mesh_source *source, const bough_ring *rings, ring_list *list,
                               uint32_t count, uint32_t sides, bough_block *block, bough_head head) {
    const bough_packer *packer = &source->mesher->packer;
    for (uint32_t lane = 0; count > 0 && lane < LANES; lane++) {
        list->rings[count + lane] = list->rings[count - 1];
        list->vertices[count + lane] = list->vertices[count - 1];
    }
    for (uint32_t i = 0; i < count; i += LANES) {
        wide_places from = w_places(rings, sizeof *rings, list->rings + i);
        wide4 size = w4_gather(from, offsetof(bough_ring, radius));
        wide4 place = w4_gather(from, offsetof(bough_ring, node));
        uint32_t index[LANES];
        w_store(index, place.v.x);
        wide_places nodes = w_places(source->skeleton.nodes, sizeof(bough_node), index);
        frame at = frame_from(w4_gather(nodes, 0), w4_gather(nodes, offsetof(bough_node, direction)),
                              w4_gather(nodes, offsetof(bough_node, normal)));
        wide_places to = w_places(block->vertices, bough_staged_stride(head), list->vertices + i);
        if (sides == 0) {
            bough_stage_vertices(packer, to, head, w3_mul_add(at.axis, place.w, at.centre),
                                 bough_lie_of(packer, at.axis, at.normal, -1), w_scale(size.w, 0.5f),
                                 size.v.z);
            continue;
        }
        stage_corner(packer, size, place.w, &at, 0, to, head);
        stage_corner(packer, size, place.w, &at, 3, to, head);
        stage_corner(packer, size, place.w, &at, 1, to, head);
        stage_corner(packer, size, place.w, &at, 2, to, head);
    }
}

/* Large rings go first, since they write past their ends. */
BOUGH_INLINE void stage_rings(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                              bough_block *block, bough_head head) {
    const bough_mesh_def *def = &source->mesher->def;
    uint32_t bumpy = def->bark_noise > 0 || def->lobe_depth > 0 ? BOUGH_FEWEST_BUMPY_SIDES : UINT8_MAX;
    ring_list triangles;
    ring_list points;
    uint32_t triangle_count = 0;
    uint32_t point_count = 0;
    uint32_t vertex = 0;
    for (uint32_t i = 0; i < count; vertex += rings[i++].sides + 1U) {
        const bough_ring *ring = &rings[i];
        bough_prefetch(&source->skeleton.nodes[ring->node], 64 * sizeof(bough_node));
        if (ring->sides == 3 && !ring->collar) {
            triangles.rings[triangle_count] = i;
            triangles.vertices[triangle_count++] = vertex;
        } else if (ring->sides == 0) {
            points.rings[point_count] = i;
            points.vertices[point_count++] = vertex;
        } else if (ring->sides < bumpy && !ring->collar) {
            stage_round(source, ring, block->vertices + vertex * block->stride, head);
        } else {
            stage_bumpy(source, ring, block->vertices + vertex * block->stride, block);
        }
    }
    stage_listed(source, rings, &triangles, triangle_count, 3, block, head);
    stage_listed(source, rings, &points, point_count, 0, block, head);
}

void bough_stage_rings(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                       bough_block *block) {
    if (block->head == BOUGH_HEAD_BASIC) {
        stage_rings(source, rings, count, block, BOUGH_HEAD_BASIC);
    } else if (block->head == BOUGH_HEAD_COMPACT) {
        stage_rings(source, rings, count, block, BOUGH_HEAD_COMPACT);
    } else {
        stage_rings(source, rings, count, block, BOUGH_HEAD_TANGENTS);
    }
}
