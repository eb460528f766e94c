/* The trunks that the level grower made are walked again in steps, so that they too lean and avoid obstacles.
 */
#include "runtime/colonize/colony.h"
#include "runtime/skeleton/spots.h"

typedef struct walk {
    uint32_t bud;
    float to_next_offer;
} walk;

static void offer_now_and_then(bough_colony *colony, walk *at, float length) {
    const bough_colonize_params *params = colony->params;
    at->to_next_offer -= length;
    if (at->to_next_offer <= 0) {
        float stray = 0.5f + bough_hash_unit(bough_hash_pair(~colony->key, at->bud));
        at->to_next_offer = params->bud_spacing * colony->growth->scale * stray;
        bough_field_offer(colony, at->bud);
    }
}

/* Stops short where an obstacle leaves no way. */
static bool walk_along(bough_colony *colony, walk *at, vec3s way) {
    float steps = floorf(glms_vec3_norm(way) / colony->step) + 1;
    float length = bough_max(glms_vec3_norm(way) / steps, SHORTEST_STEM);
    for (int64_t left = (int64_t)steps; left > 0; left--) {
        if (!bough_reserve_buds(colony, (double)left)) {
            return false;
        }
        uint32_t next = bough_extend_bud(colony, at->bud, v3_unit_or(way, v3(0, 1, 0)), length);
        if (next == BOUGH_NO_BUD) {
            break;
        }
        at->bud = next;
        offer_now_and_then(colony, at, length);
    }
    return true;
}

/* `buds_of_nodes` holds the stem's first bud, and gets the rest. */
static bool walk_stem(bough_colony *colony, const bough_stem *stem, uint32_t *buds_of_nodes) {
    const bough_node *nodes = colony->growth->store->nodes.items;
    walk at = {buds_of_nodes[stem->first_node], colony->params->bud_spacing * colony->growth->scale};
    for (uint32_t i = stem->first_node + 1; i < stem->first_node + stem->node_count; i++) {
        vec3s way = glms_vec3_sub(v3_load(nodes[i].position), v3_load(nodes[i - 1].position));
        if (!walk_along(colony, &at, v3_step(way, colony->lean, way.y))) {
            return false;
        }
        buds_of_nodes[i] = at.bud;
    }
    bough_field_offer(colony, at.bud);
    return true;
}

/* A trunk that ends too far from every attractor to feel one grows on towards the nearest. */
static bool reach_for_crown(bough_colony *colony, uint32_t tip) {
    const vec3s *points = colony->memory->points.items;
    vec3s from = bough_buds(colony)[tip].position;
    vec3s way = glms_vec3_sub(points[0], from);
    for (size_t i = 1; i < colony->memory->points.count; i++) {
        vec3s other = glms_vec3_sub(points[i], from);
        way = glms_vec3_norm2(other) < glms_vec3_norm2(way) ? other : way;
    }
    float distance = glms_vec3_norm(way);
    walk at = {tip, distance};
    if (distance >= colony->influence &&
        !walk_along(colony, &at, glms_vec3_scale(way, 1 - colony->influence / 2 / distance))) {
        return false;
    }
    bough_field_offer(colony, at.bud);
    return true;
}

bool bough_raise_scaffold(bough_colony *colony) {
    bough_skeleton trunks = bough_store_skeleton(colony->growth->store);
    bough_array *indices = &colony->memory->indices;
    colony->memory->buds.count = indices->count = 0;
    if (!bough_reserve_buds(colony, trunks.stem_count) ||
        !bough_colony_reserve(colony, indices, (size_t)trunks.node_count + colony->field.count + 1,
                              sizeof(uint32_t))) {
        return false;
    }
    uint32_t *buds_of_nodes = indices->items;
    for (const bough_stem *stem = trunks.stems; stem < trunks.stems + trunks.stem_count; stem++) {
        const bough_node *foot = &trunks.nodes[stem->first_node];
        if (stem->parent == BOUGH_NO_PARENT) {
            buds_of_nodes[stem->first_node] =
                bough_add_bud(colony, BOUGH_NO_BUD, v3_load(foot->position), v3_load(foot->direction));
        }
    }
    for (const bough_stem *stem = trunks.stems; stem < trunks.stems + trunks.stem_count; stem++) {
        if (stem->parent != BOUGH_NO_PARENT) {
            bough_spot spot = bough_spot_on(&trunks.stems[stem->parent], stem->along);
            buds_of_nodes[stem->first_node] = buds_of_nodes[spot.node + (spot.share > 0.5f)];
        }
        if (!walk_stem(colony, stem, buds_of_nodes)) {
            return false;
        }
    }
    uint32_t first_tip = buds_of_nodes[trunks.stems->node_count - 1];
    bough_field_pull(colony);
    bool felt = indices->count > 0 || colony->field.count == colony->field.used;
    bough_forget_pulls(colony);
    return felt || reach_for_crown(colony, first_tip);
}
