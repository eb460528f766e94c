/* Stages the vertices of rings, four at a time round each. */
#include "runtime/mesh/girth.h"
#include "runtime/mesh/mesher.h"

/* Where four vertices lie round a ring. */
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

BOUGH_INLINE arc arc_at(uint32_t first, uint32_t sides) {
    wide share = w_div(w_plus(w_make(0, 1, 2, 3), (float)(int32_t)first), w_set((float)(int32_t)sides));
    wide turns = w_keep(w_less(share, w_set(1)), share);
    return (arc){share, turns, w_angle(turns)};
}

BOUGH_INLINE frame frame_of(const bough_node *node) {
    frame at = {
        .centre = w4_splat(node).v, .axis = w4_splat(node->direction).v, .normal = w4_splat(node->normal).v};
    at.binormal = w3_cross(at.axis, at.normal);
    return at;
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
        arc round = arc_at(first, ring->sides);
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
        wide_places to = w_run(out + first * block->stride, block->stride);
        bough_stage_vertices(to, w3_mul_add(outward, w_scale(bump.height, ring->radius), at.centre), normal,
                             w_scale(round.share, ring->wraps), w_set(ring->v));
        if (block->tangents) {
            bough_stage_tangents(to, w3_unit(w3_mul_add(outward, twist, around)), -1);
        }
    }
}

BOUGH_INLINE void stage_arc(const bough_ring *ring, const frame *at, const arc *round, wide_places to,
                            bool tangents) {
    wide4 size = w4_splat(&ring->radius);
    wide upright = w_set(ring->upright);
    wide3 outward = w3_turn(at->normal, at->binormal, round->angle);
    bough_stage_vertices(to, w3_mul_add(outward, size.v.x, at->centre),
                         w3_mul(w3_sub(outward, w3_mul(at->axis, size.v.y)), upright),
                         w_mul(round->share, size.w), size.v.z);
    if (tangents) {
        bough_stage_tangents(to, w3_cross(at->axis, outward), -1);
    }
}

BOUGH_INLINE void stage_point(const bough_ring *ring, const bough_node *node, char *out, bool tangents) {
    wide axis = w_load(node->direction);
    w_store(out, w_mul_add(axis, w_set(ring->beyond), w_load(node)));
    w_store(out + offsetof(bough_full_vertex, normal), axis);
    memcpy(out + offsetof(bough_full_vertex, texcoord), (const float[]){ring->wraps / 2, ring->v},
           2 * sizeof(float));
    if (tangents) {
        w_store(out + offsetof(bough_full_vertex, tangent),
                w_make(node->normal[0], node->normal[1], node->normal[2], -1));
    }
}

BOUGH_INLINE void stage_rings(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                              bough_block *block, bool tangents) {
    const bough_mesh_def *def = &source->mesher->def;
    const bough_node *nodes = source->skeleton.nodes;
    const size_t stride = bough_staged_stride(tangents);
    const arc triangle = arc_at(0, 3);
    uint32_t bumpy = def->bark_noise > 0 || def->lobe_depth > 0 ? BOUGH_FEWEST_BUMPY_SIDES : UINT8_MAX;
    char *out = block->vertices;
    for (const bough_ring *ring = rings; ring < rings + count; ring++) {
        uint32_t sides = ring->sides;
        bough_prefetch(ring, 64 * sizeof *ring);
        bough_prefetch(&nodes[ring->node], 64 * sizeof *nodes);
        if (sides == 0) {
            stage_point(ring, &nodes[ring->node], out, tangents);
        } else if (sides == 3 && !ring->collar) {
            frame at = frame_of(&nodes[ring->node]);
            stage_arc(ring, &at, &triangle, w_run(out, stride), tangents);
        } else if (sides < bumpy && !ring->collar) {
            frame at = frame_of(&nodes[ring->node]);
            for (uint32_t first = 0; first <= sides; first += LANES) {
                arc round = arc_at(first, sides);
                stage_arc(ring, &at, &round, w_run(out + first * stride, stride), tangents);
            }
        } else {
            stage_bumpy(source, ring, out, block);
        }
        out += (sides + 1) * stride;
    }
}

void bough_stage_rings(const bough_mesh_source *source, const bough_ring *rings, uint32_t count,
                       bough_block *block) {
    if (block->tangents) {
        stage_rings(source, rings, count, block, true);
    } else {
        stage_rings(source, rings, count, block, false);
    }
}
