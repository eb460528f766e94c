#include "runtime/colonize/colonize.h"

#include "runtime/colonize/colony.h"
#include "runtime/skeleton/spots.h"

/* In steps. From further than half a step, a step straight at an attractor always brings it nearer. */
#define LEAST_KILL 0.55f

bool bough_colonize(const bough_growth *growth) {
    const bough_colonize_params *params = growth->species->colonize.items;
    bough_colony colony = {
        .growth = growth,
        .params = params,
        .memory = &growth->memory->colony,
        .key = bough_key(growth, params->seed, FOR_COLONY),
        .step = params->step * growth->scale,
        .influence = params->influence_radius * growth->scale,
        .kill = bough_max(params->kill_radius, LEAST_KILL * params->step) * growth->scale,
        .clearance = params->clearance * growth->scale,
    };
    if (growth->store->stems.count == 0) {
        return true;
    }
    if (!bough_scatter_attractors(&colony) || !bough_field_build(&colony) || !bough_raise_scaffold(&colony) ||
        !bough_spread(&colony)) {
        return false;
    }
    bough_lay_pipes(&colony);
    return bough_store_colony(&colony);
}

void bough_offer_stems(const bough_growth *growth, uint32_t count, float length) {
    const bough_colonize_params *params = growth->species->colonize.items;
    const bough_stem *stems = growth->store->stems.items;
    const bough_node *nodes = growth->store->nodes.items;
    bough_sprout *sprouts = growth->memory->sprouts.items;
    for (uint32_t i = 0; i < count; i++) {
        const bough_node *base = &nodes[stems[i].first_node];
        const bough_node *tip = base + stems[i].node_count - 1;
        while (base + 1 < tip && base[1].distance <= tip->distance - length) {
            base++;
        }
        float height = (tip->position[1] / growth->scale - params->bottom) / (params->top - params->bottom);
        sprouts[i] = (bough_sprout){.length = bough_max(bough_min(tip->distance, length), SHORTEST_STEM),
                                    .radius = base->radius,
                                    .place = bough_min(bough_max(height, 0), 1),
                                    .share = length > 0 ? 1.0f : 0.0f};
    }
}
