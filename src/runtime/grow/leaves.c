#include "runtime/grow/leaves.h"

#include "runtime/grow/sites.h"

/* Sets leaves' ids apart from those of stems, whose salts are small. */
#define LEAF_SALT 256

/* The face that a card turns to the light: to its stem's tip, the sky and the outside of the crown. */
BOUGH_INLINE wide3 wanted_face(const bough_leaves_params *params, wide3 position, wide3 to_tip) {
    wide reach = w_sqrt(w_plus(w_mul_add(position.x, position.x, w_mul(position.z, position.z)), 0.01f));
    wide outward = w_div(w_set(params->face_out), reach);
    return (wide3){w_mul_add(position.x, outward, w_scale(to_tip.x, 0.25f)),
                   w_line(to_tip.y, 0.25f, params->face_up),
                   w_mul_add(position.z, outward, w_scale(to_tip.z, 0.25f))};
}

BOUGH_INLINE void write_leaves(bough_leaf *leaves, const bough_leaves_params *params,
                               const bough_sites *sites, uint32_t key, float scale) {
    wide_bits random = wb_keyed(sites->id, key);
    wide_angle azimuth = w_angle(sites->azimuth);
    wide_angle angle = w_angle(sites->angle);
    wide3 outward = bough_sites_outward(sites, azimuth);
    wide3 direction = w3_turn(sites->axis, outward, angle);
    direction.y = w_plus(direction.y, -params->droop);
    direction = w3_unit_or(direction, outward);
    wide3 to_tip = w3_sub(w3_mul(sites->axis, angle.sin), w3_mul(outward, angle.cos));
    wide3 face = w3_across(wanted_face(params, sites->position, to_tip), direction);
    wide roll = w_add(w_flip(w_set(params->roll * BOUGH_TURNS_PER_DEGREE), azimuth.sin),
                      w_draw(sites->spare_random, 3, params->roll_variation * BOUGH_TURNS_PER_DEGREE));
    face = w3_turn(face, w3_cross(direction, face), w_angle(roll));

    wide size = w_plus(w_draw(random, 3, params->size * params->size_variation), params->size);
    size = w_max(w_mul(size, w_curve(&params->size_curve, sites->place)), w_set(0.001f));
    wide offset = w_scale(w_curve(&params->offset_curve, sites->place), params->offset * scale);
    wide_places to = w_run(leaves, sizeof *leaves);
    w4_scatter(to, offsetof(bough_leaf, anchor), sites->position, size);
    w4_scatter(to, offsetof(bough_leaf, direction), direction, offset);
    w4_scatter(to, offsetof(bough_leaf, normal), face, w_scale(size, params->aspect));
    w4_scatter(to, offsetof(bough_leaf, stem),
               (wide3){w_from_bits(sites->parent), sites->along, w_unit_draw(random)}, w_set(1));
}

static bool grow_group(const bough_growth *growth, bough_tier stems, const bough_leaves_params *params,
                       uint32_t salt) {
    bough_store *store = growth->store;
    bough_planter planter;
    if (!bough_planter_start(&planter, growth, &params->placement, stems, 1, salt) ||
        !bough_store_reserve(store, 0, 0, planter.total, "the count or spacing of the leaves",
                             growth->error)) {
        return false;
    }
    uint32_t key = bough_key(growth, params->placement.seed, FOR_SHAPE);
    bough_sites sites;
    while (bough_planter_next(&planter, &sites)) {
        write_leaves((bough_leaf *)store->leaves.items + store->leaves.count, params, &sites, key,
                     growth->scale);
        store->leaves.count += sites.count;
    }
    return true;
}

bool bough_grow_leaves(const bough_growth *growth, bough_tier stems) {
    const bough_leaves_params *groups = stems.params->leaves.items;
    for (uint32_t i = 0; i < stems.params->leaves.count; i++) {
        if (!grow_group(growth, stems, &groups[i], LEAF_SALT + i)) {
            return false;
        }
    }
    return true;
}
