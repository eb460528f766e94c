/* Puts leaves on a node. They hang like shingles, faces to the light, on stalks that hold them off the wall.
 */
#include "runtime/base/wide_math.h"
#include "runtime/ivy/touch.h"

#define TRIES 3

/* Of a card's length: the room left behind it and round it for fluttering. */
#define ROOM 0.1f

/* In cards' lengths: leaves dwindle over this much of a shoot's end. */
#define TAPER 3.5f

typedef struct leaf_site {
    vec3s base;
    vec3s normal;
    vec3s light;
    float lushness; /* 0 for a small leaf pressed to bare wall, and 1 for a large one above many others */
    float billow;   /* stalks' lengths that all its leaves stand further out */
} leaf_site;

/* The rim of all that the card may sweep, on the side of the wall. */
static void rim_of(const bough_ivy *ivy, const ivy_leaf *leaf, vec3s rim[4]) {
    float length = leaf->size * ivy->card_scale;
    float half = length * ivy->params.leaf_aspect / 2;
    vec3s side = glms_vec3_scale(glms_vec3_cross(leaf->direction, leaf->face), half + ROOM * length);
    vec3s back = v3_step(leaf->foot, leaf->face, -ROOM * length - glm_max(ivy->fold_sine, 0) * half);
    vec3s near = v3_step(back, leaf->direction, -ROOM * length);
    vec3s far = v3_step(back, leaf->direction, (1 + ROOM) * length);
    rim[0] = glms_vec3_sub(near, side);
    rim[1] = glms_vec3_add(near, side);
    rim[2] = glms_vec3_add(far, side);
    rim[3] = glms_vec3_sub(far, side);
}

/* A leaf opens out from its base, so the whole pyramid from there to the rim must be clear. */
static bool is_clear(const bough_ivy *ivy, const leaf_site *site, const ivy_leaf *leaf) {
    vec3s rim[4];
    rim_of(ivy, leaf, rim);
    for (int i = 0; i < 4; i++) {
        if (rim[i].y < ivy->def.ground || bough_ivy_blocked(ivy, rim[i], rim[(i + 1) % 4]) ||
            bough_ivy_blocked(ivy, site->base, rim[i])) {
            return false;
        }
    }
    vec3s front =
        glms_vec3_scale(leaf->face, leaf->size * ivy->card_scale * (2 * ROOM + fabsf(ivy->fold_sine)));
    return !bough_ivy_blocked(ivy, site->base, leaf->foot) &&
           !bough_ivy_blocked(ivy, glms_vec3_add(rim[0], front), glms_vec3_add(rim[2], front)) &&
           !bough_ivy_blocked(ivy, glms_vec3_add(rim[1], front), glms_vec3_add(rim[3], front));
}

/* Lengthens the stalk until the rim is `height` above the plane of the stem. */
static void lift(const bough_ivy *ivy, const leaf_site *site, float height, ivy_leaf *leaf) {
    vec3s rim[4];
    rim_of(ivy, leaf, rim);
    float lowest = 0;
    for (int i = 0; i < 4; i++) {
        lowest = glm_min(lowest, glms_vec3_dot(glms_vec3_sub(rim[i], site->base), site->normal));
    }
    leaf->foot = v3_step(leaf->foot, site->normal, height - lowest);
}

static ivy_leaf shape_leaf(const bough_ivy *ivy, const leaf_site *site, vec3s outward, float size,
                           ivy_dice *dice) {
    const bough_ivy_params *params = &ivy->params;
    float stalk = params->stalk * size / params->leaf_size;
    float freedom = 0.5f + 0.5f * site->lushness;
    vec3s tilt = v3_step(site->light, ivy_jitter(dice), params->leaf_scatter);
    ivy_leaf leaf = {.size = size};
    leaf.face = glms_vec3_normalize(v3_step(site->normal, v3_across(tilt, site->normal), freedom));
    vec3s hanging = v3_step(v3(0, -1, 0), outward, 1.3f - 0.8f * site->lushness);
    hanging = v3_step(hanging, ivy_jitter(dice), params->leaf_scatter);
    leaf.direction = v3_unit_or(v3_across(hanging, leaf.face), v3_any_across(leaf.face));
    vec3s reach = v3_step(outward, v3_across(v3(0, 1, 0), site->normal), 0.7f * site->lushness);
    leaf.foot = v3_step(site->base, reach, stalk * freedom * ivy_between(dice, 0.2f, 0.8f));
    lift(ivy, site, (stalk * site->lushness + params->stalk * site->billow) * ivy_throw(dice), &leaf);
    leaf.random = ivy_throw(dice);
    return leaf;
}

/* Where there is no room, it tries a smaller leaf another way round. */
static void add_leaf(const bough_ivy *ivy, ivy_vine *vine, const leaf_site *site, vec3s outward, float size,
                     ivy_dice *dice) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
        ivy_leaf leaf = shape_leaf(ivy, site, outward, size, dice);
        if (is_clear(ivy, site, &leaf)) {
            leaf.point = (uint32_t)vine->points.count - 1;
            ((ivy_leaf *)vine->leaves.items)[vine->leaves.count++] = leaf;
            return;
        }
        size *= 0.8f;
        outward = v3_unit_or(v3_across(ivy_jitter(dice), site->normal), outward);
    }
}

/* The vine's last metres are shared among its shoots, so they too end in small leaves. */
static float maturity(const bough_ivy *ivy, const ivy_vine *vine, const ivy_shoot *shoot) {
    float left = glm_min(shoot->left, (vine->wanted_length - vine->length) / (float)vine->shoots.count);
    return glm_clamp_zo(left / (TAPER * ivy->params.leaf_size));
}

/* From 0 to 1, in mounds about eight leaves across: three waves that cross at odd angles. */
static float mound_at(const bough_ivy *ivy, vec3s at) {
    static const float waves[3][3] = {{0.11f, 0.05f, 0.04f}, {-0.06f, 0.13f, 0.07f}, {0.03f, -0.07f, 0.09f}};
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        float turns = glms_vec3_dot(at, v3_load(waves[i])) / ivy->params.leaf_size;
        sum += w_first(w_angle(w_set(turns - floorf(turns))).sin);
    }
    return glm_clamp_zo(0.3f + 0.4f * sum);
}

void bough_ivy_add_leaves(const bough_ivy *ivy, ivy_vine *vine, const ivy_shoot *shoot) {
    const bough_ivy_params *params = &ivy->params;
    ivy_dice dice = ivy_dice_for(shoot->key, shoot->steps, IVY_FOR_LEAVES);
    if (ivy_throw(&dice) >= params->leaf_chance) {
        return;
    }
    const ivy_place *place = &ivy_points(vine)[shoot->last_point].place;
    float crowding = glm_clamp_zo(1.3f * ivy_crowding(ivy, place->centre));
    float vigour = glm_max(crowding, maturity(ivy, vine, shoot) * (shoot->runner ? 0.3f : 0.6f));
    leaf_site site = {
        ivy_axis(ivy, place, params->tip_radius), place->normal,
        glms_vec3_scale(glms_vec3_add(v3_load(ivy->def.sun), v3(0, 0.7f, 0)), params->leaf_light), vigour,
        params->billow * crowding * crowding * mound_at(ivy, place->centre)};
    vec3s along = v3_unit_or(v3_across(shoot->tip.heading, site.normal), v3_any_across(site.normal));
    vec3s side = glms_vec3_cross(site.normal, along);
    const vec3s ways[IVY_MOST_LEAVES] = {side, glms_vec3_negate(side), along};
    int count = ivy_throw(&dice) < 0.35f + 0.4f * (crowding - 0.5f) ? 3 : 2;
    for (int i = 0; i < count; i++) {
        vec3s outward = glms_vec3_normalize(v3_step(ways[i], along, ivy_between(&dice, -0.6f, 0.9f)));
        float stray = ivy_between(&dice, 1 - params->leaf_variation, 1 + params->leaf_variation);
        add_leaf(ivy, vine, &site, outward, params->leaf_size * (0.35f + 0.65f * vigour) * stray, &dice);
    }
}
