/* The pipe model: wood is a bundle of pipes, one from each tip, so at a fork the areas add up. */
#include "runtime/colonize/colony.h"

/* See ease_radii. */
#define MERGED_RADII 3.0f
#define THICKEST_ARM 1.5f

/* Sets `reach`, and as `heir` the child that reaches furthest. Scaffold from which no shoot grew stays below
 * 0.
 */
static void measure_reach(bough_bud *buds, uint32_t count, uint32_t scaffold) {
    for (uint32_t i = 0; i < count; i++) {
        buds[i].reach = i < scaffold ? -4 * LONGEST_STEM : 0;
        buds[i].heir = buds[i].side = BOUGH_NO_BUD;
    }
    for (uint32_t i = count; i-- > 0 && buds[i].parent != BOUGH_NO_BUD;) {
        bough_bud *parent = &buds[buds[i].parent];
        buds[i].reach += glms_vec3_distance(buds[i].position, parent->position);
        if (buds[i].reach >= parent->reach) {
            parent->reach = buds[i].reach;
            parent->heir = i;
        }
    }
}

/* Marks the buds that stay with a flow of 1. */
static void shed_stubs(bough_bud *buds, uint32_t count, float shortest) {
    for (uint32_t i = 0; i < count; i++) {
        const bough_bud *parent = buds[i].parent == BOUGH_NO_BUD ? NULL : &buds[buds[i].parent];
        bool stays = !parent || (parent->flow > 0 && (parent->heir == i || buds[i].reach >= shortest));
        buds[i].flow = stays ? 1.0f : 0.0f;
    }
    for (uint32_t i = 0; i < count; i++) {
        buds[i].heir = BOUGH_NO_BUD;
    }
}

/* The thickest child continues the stem. */
static void adopt_child(bough_bud *buds, bough_bud *parent, uint32_t child) {
    if (parent->heir == BOUGH_NO_BUD) {
        parent->heir = child;
        parent->flow = buds[child].flow;
        return;
    }
    uint32_t side = child;
    if (buds[child].flow > buds[parent->heir].flow) {
        side = parent->heir;
        parent->heir = child;
    }
    buds[side].next_side = parent->side;
    parent->side = side;
    parent->flow += buds[child].flow;
}

static void gather_flow(bough_bud *buds, uint32_t count, float per_metre) {
    for (uint32_t i = count; i-- > 0 && buds[i].parent != BOUGH_NO_BUD;) {
        if (buds[i].flow > 0) {
            bough_bud *parent = &buds[buds[i].parent];
            buds[i].flow += per_metre * glms_vec3_distance(buds[i].position, parent->position);
            adopt_child(buds, parent, i);
        }
    }
}

/* The thickest foot gets the trunk's radius, less if obstacles have taken part of the crown. */
static void set_radii(const bough_colony *colony, bough_bud *buds, uint32_t count) {
    float most = 1;
    for (uint32_t i = 0; i < count && buds[i].parent == BOUGH_NO_BUD; i++) {
        most = bough_max(most, buds[i].flow);
    }
    float trunk = ((const bough_node *)colony->growth->store->nodes.items)->radius;
    for (uint32_t i = 0; i < count; i++) {
        wide share = w_set(bough_max(buds[i].flow, 1) * colony->room / most);
        wide radius = w_scale(w_pow(share, 1 / colony->params->pipe_exponent), trunk);
        buds[i].radius = w_first(w_clamp(radius, THINNEST_STEM, THICKEST_STEM));
    }
}

/* The arms of a fork run merged for a while, so wood narrows over a few radii rather than at once. */
static void ease_radii(bough_bud *buds, uint32_t count) {
    for (bough_bud *bud = buds; bud < buds + count; bud++) {
        if (bud->parent != BOUGH_NO_BUD) {
            const bough_bud *parent = &buds[bud->parent];
            float excess = bough_min(parent->radius, THICKEST_ARM * bud->radius) - bud->radius;
            float merged = MERGED_RADII * bud->radius;
            bud->radius += excess * merged / (merged + glms_vec3_distance(bud->position, parent->position));
        }
    }
}

/* The middle of a bud's children, weighted by their flow, so that an even fork stays even. */
static vec3s ahead_of(const bough_bud *buds, const bough_bud *bud) {
    vec3s middle = buds[bud->heir].position;
    float flow = buds[bud->heir].flow;
    for (uint32_t side = bud->side; side != BOUGH_NO_BUD; side = buds[side].next_side) {
        flow += buds[side].flow;
        middle = v3_step(middle, glms_vec3_sub(buds[side].position, middle), buds[side].flow / flow);
    }
    return middle;
}

/* Moves each bud half way to the middle of its neighbours. Feet and tips stay. */
static void smooth(bough_bud *buds, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        buds[i].smoothed = buds[i].position;
        if (buds[i].parent != BOUGH_NO_BUD && buds[i].heir != BOUGH_NO_BUD) {
            vec3s ends = glms_vec3_add(buds[buds[i].parent].position, ahead_of(buds, &buds[i]));
            buds[i].smoothed = v3_step(glms_vec3_scale(ends, 0.25f), buds[i].position, 0.5f);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        buds[i].position = buds[i].smoothed;
    }
}

void bough_lay_pipes(const bough_colony *colony) {
    const bough_colonize_params *params = colony->params;
    bough_bud *buds = bough_buds(colony);
    uint32_t count = (uint32_t)colony->memory->buds.count;
    measure_reach(buds, count, colony->scaffold);
    shed_stubs(buds, count, params->shortest * colony->growth->scale);
    gather_flow(buds, count, params->taper / colony->growth->scale);
    set_radii(colony, buds, count);
    for (int32_t pass = 0; pass < params->smoothing; pass++) {
        smooth(buds, count);
    }
    if (params->smoothing > 0) {
        ease_radii(buds, count);
    }
}
