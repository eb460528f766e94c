/* Rounds of growth. A bud is only ever pulled by fewer attractors, and if a shoot took none from it, the next
 * heads straight for one and must take that. So growth ends, however evenly the attractors pull. */
#include "runtime/colonize/colony.h"

/* The cosine of the widest angle between a shoot and its attractors' pull. */
#define LEAST_OBEDIENCE 0.35f

static vec3s steer(const bough_colony *colony, const bough_bud *bud, uint32_t random) {
    const bough_colonize_params *params = colony->params;
    vec3s pull = v3_unit_or(bud->pull, bud->heading);
    float outward =
        glms_vec3_norm(v3(bud->position.x, 0, bud->position.z)) / (params->width / 2 * colony->growth->scale);
    float tropism = params->tropism * bough_curve_at(&params->tropism_curve, bough_min(outward, 1));
    vec3s way = v3_step(pull, bud->heading, params->straightness);
    way = v3_step(way, v3_load(params->tropism_direction), tropism);
    way = v3_unit_or(v3_step(way, bough_random_vector(random), params->noise), pull);
    float lacking = LEAST_OBEDIENCE - glms_vec3_dot(way, pull);
    return lacking > 0 ? v3_unit_or(v3_step(way, pull, lacking), pull) : way;
}

/* Returns whether it tried. One whose straight shoot an obstacle has stopped or turned gives up.
 */
static bool grow_bud(bough_colony *colony, uint32_t index) {
    bough_bud *bud = &bough_buds(colony)[index];
    if (bud->pullers != bud->last_pullers) {
        bud->last_pullers = bud->pullers;
        bud->stalls = 0;
    } else if (++bud->stalls > 1) {
        return false;
    }
    vec3s heading;
    if (bud->stalls == 0) {
        heading = steer(colony, bud, bough_hash_pair(colony->key + 1, (uint32_t)colony->memory->buds.count));
    } else {
        heading = v3_unit_or(glms_vec3_sub(bough_field_attractor(colony, bud->puller), bud->position),
                             bud->heading);
    }
    uint32_t shoot = bough_extend_bud(colony, index, heading, colony->step);
    if (shoot != BOUGH_NO_BUD) {
        bough_field_offer(colony, shoot);
    }
    return true;
}

void bough_forget_pulls(const bough_colony *colony) {
    const bough_array *pulled = &colony->memory->indices;
    for (size_t i = 0; i < pulled->count; i++) {
        bough_bud *bud = &bough_buds(colony)[((const uint32_t *)pulled->items)[i]];
        bud->pull = v3(0, 0, 0);
        bud->pullers = 0;
    }
}

bool bough_spread(bough_colony *colony) {
    const bough_array *pulled = &colony->memory->indices;
    colony->scaffold = (uint32_t)colony->memory->buds.count;
    for (bool growing = true; growing;) {
        bough_field_pull(colony);
        growing = false;
        for (size_t i = 0; i < pulled->count; i++) {
            if (!bough_reserve_buds(colony, 1)) {
                return false;
            }
            growing |= grow_bud(colony, ((const uint32_t *)pulled->items)[i]);
        }
        bough_forget_pulls(colony);
    }
    return true;
}
