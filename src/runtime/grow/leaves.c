#define BOUGH_ANY_LANES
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

/* Leaves part of the way through being worked out; see BOUGH_SITE_QUEUE for why in steps. */
typedef struct sprigs {
    wide_angle azimuth;
    wide_angle angle;
    wide_angle roll;
    wide3 direction;
    wide3 face;
} sprigs;

BOUGH_INLINE void take_angles(const bough_leaves_params *params, const bough_sites *sites, sprigs *leaves) {
    leaves->azimuth = w_angle(sites->azimuth);
    leaves->angle = w_angle(sites->angle);
    wide side = w_sub(sites->azimuth, w_round(sites->azimuth));
    leaves->roll =
        w_angle(w_add(w_flip(w_set(params->roll * BOUGH_TURNS_PER_DEGREE), side),
                      w_draw(sites->spare_random, 3, params->roll_variation * BOUGH_TURNS_PER_DEGREE)));
}

BOUGH_INLINE void point_leaves(const bough_leaves_params *params, const bough_sites *sites, sprigs *leaves) {
    wide3 outward = bough_sites_outward(sites, leaves->azimuth);
    wide3 direction = w3_turn(sites->axis, outward, leaves->angle);
    direction.y = w_plus(direction.y, -params->droop);
    leaves->direction = w3_unit_or(direction, outward);
    wide3 to_tip = w3_sub(w3_mul(sites->axis, leaves->angle.sin), w3_mul(outward, leaves->angle.cos));
    leaves->face = wanted_face(params, sites->position, to_tip);
}

BOUGH_INLINE void roll_leaves(sprigs *leaves) {
    wide3 face = w3_across(leaves->face, leaves->direction);
    leaves->face = w3_turn(face, w3_cross(leaves->direction, face), leaves->roll);
}

BOUGH_INLINE void write_leaves(wide_places to, const bough_leaves_params *params, const bough_sites *sites,
                               const sprigs *leaves, uint32_t key, float scale) {
    wide_bits random = wb_keyed(sites->id, key);
    wide size = w_plus(w_draw(random, 3, params->size * params->size_variation), params->size);
    size = w_max(w_mul(size, w_curve(&params->size_curve, sites->place)), w_set(0.001f));
    wide offset = w_scale(w_curve(&params->offset_curve, sites->place), params->offset * scale);
    w4_scatter(to, offsetof(bough_leaf, anchor), sites->position, size);
    w4_scatter(to, offsetof(bough_leaf, direction), leaves->direction, offset);
    w4_scatter(to, offsetof(bough_leaf, normal), leaves->face, w_scale(size, params->aspect));
    w4_scatter(to, offsetof(bough_leaf, stem),
               (wide3){w_from_bits(sites->parent), sites->along, w_unit_draw(random)}, w_set(1));
}

static void grow_batches(const bough_growth *growth, const bough_leaves_params *params,
                         const bough_sites *sites, uint32_t batches) {
    sprigs leaves[BOUGH_SITE_BATCHES];
    bough_array *stored = &growth->store->leaves;
    for (uint32_t i = 0; i < batches; i++) {
        take_angles(params, &sites[i], &leaves[i]);
        for (uint32_t lane = 0; lane < LANES; lane++) {
            bough_prefetch((bough_leaf *)stored->items + stored->count,
                           (i * LANES + lane) * sizeof(bough_leaf));
        }
    }
    for (uint32_t i = 0; i < batches; i++) {
        point_leaves(params, &sites[i], &leaves[i]);
    }
    for (uint32_t i = 0; i < batches; i++) {
        roll_leaves(&leaves[i]);
    }
    uint32_t key = bough_key(growth, params->placement.seed, FOR_SHAPE);

    for (uint32_t i = 0; i < batches; i++) {
        write_leaves(w_run((bough_leaf *)stored->items + stored->count, sizeof(bough_leaf)), params,
                     &sites[i], &leaves[i], key, growth->scale);
        stored->count += sites[i].count;
    }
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
    for (uint32_t batches; (batches = bough_planter_next(&planter)) > 0;) {
        grow_batches(growth, params, planter.sites, batches);
    }
    return true;
}

bool bough_grow_leaves(const bough_growth *growth, bough_tier stems, bough_list leaves) {
    const bough_leaves_params *groups = leaves.items;
    for (uint32_t i = 0; i < leaves.count; i++) {
        if (!grow_group(growth, stems, &groups[i], LEAF_SALT + i)) {
            return false;
        }
    }
    return true;
}
