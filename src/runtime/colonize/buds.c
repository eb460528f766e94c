#include "runtime/base/error.h"
#include "runtime/colonize/colony.h"
#include "runtime/colonize/obstacles.h"

/* Distances that may be measured for each part that the tree may have. */
#define WORK_PER_PART 500.0

bool bough_reserve_buds(bough_colony *colony, double more) {
    const bough_growth *growth = colony->growth;
    bough_array *buds = &colony->memory->buds;
    if (colony->work > WORK_PER_PART * growth->store->max_parts) {
        return BOUGH_FAIL(
            growth->error, BOUGH_ERROR_LIMIT,
            "colonizing would measure more than %.0f distances; the limit is %.0f times max_parts. "
            "Lower attractors or influence_radius, or raise step",
            WORK_PER_PART * growth->store->max_parts, WORK_PER_PART);
    }
    return bough_store_allows(growth->store, (double)buds->count + more,
                              "the attractors and step of <colonize>", growth->error) &&
           bough_colony_reserve(colony, buds, buds->count + (size_t)more, sizeof(bough_bud));
}

uint32_t bough_add_bud(bough_colony *colony, uint32_t parent, vec3s position, vec3s heading) {
    uint32_t index = (uint32_t)colony->memory->buds.count++;
    bough_buds(colony)[index] = (bough_bud){.position = position, .parent = parent, .heading = heading};
    return index;
}

/* The nearer an obstacle, the more of the heading towards it is lost, until none is left at the clearance. */
static vec3s turn_aside(const bough_colony *colony, vec3s from, vec3s heading, float length) {
    float felt = colony->clearance + 2 * length;
    bough_obstacle near = bough_nearest_obstacle(colony->growth->surroundings, from, felt);
    float towards = -glms_vec3_dot(heading, near.away);
    if (near.gap >= felt || towards <= 0) {
        return heading;
    }
    float share = bough_min((felt - near.gap) / (2 * length), 1.2f);
    return v3_unit_or(v3_step(heading, near.away, towards * share), v3_any_across(heading));
}

uint32_t bough_extend_bud(bough_colony *colony, uint32_t parent, vec3s heading, float length) {
    const bough_surroundings *around = colony->growth->surroundings;
    vec3s from = bough_buds(colony)[parent].position;
    if (bough_has_obstacles(around)) {
        heading = from.y > BOUGH_FOOT_HEIGHT ? turn_aside(colony, from, heading, length) : heading;
        if (bough_surface_between(around, from, v3_step(from, heading, length))) {
            return BOUGH_NO_BUD;
        }
    }
    return bough_add_bud(colony, parent, v3_step(from, heading, length), heading);
}
