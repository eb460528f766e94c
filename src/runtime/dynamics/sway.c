/* Works out, from the trunk outwards, how far each node bends in the strongest wind. A child starts with all
 * that its parent has at the fork, so no joint can open. */
#include "runtime/base/wide_math.h"
#include "runtime/dynamics/dynamics.h"

#include <cglm/vec3.h>
#include <math.h>

/* Bending about the tree's foot stretches a stem that does not point away from it; this is the most allowed.
 */
#define TRUNK_STRAIN 0.04f

/* A stem on the ground further than this share of its length from the origin cannot bend about it. */
#define OFF_CENTRE 0.15f

/* By bough_mode: the turn that a tip nears but never reaches; for twigs, the shiver over their length. */
static const float utmost_turn[] = {0.3f, 0.6f, 0.65f, 0.03f};

/* A trunk turns about its foot as a whole; a limb curls, and its tip turns twice as far for the same move. */
static float bending_of(const bough_body *body, float length, bough_mode mode) {
    float turn = mode == BOUGH_MODE_TRUNK ? body->give : 2 * body->give;
    float at_tip = utmost_turn[mode] * turn / (turn + utmost_turn[mode]);
    return mode == BOUGH_MODE_TWIG ? at_tip : at_tip / (length + 1e-6f);
}

/* A limb must bend about one axis all along, so each of its vertices has to know which way it points. That is
 * packed into its phase, as a cell of a 16 by 16 octahedral grid. */
static float heading_code(const bough_stem *stem, const bough_node *nodes) {
    vec3 chord;
    glm_vec3_sub((float *)nodes[stem->first_node + stem->node_count - 1].position,
                 (float *)nodes[stem->first_node].position, chord);
    float per_size = 1 / (fabsf(chord[0]) + fabsf(chord[1]) + fabsf(chord[2]) + 1e-20f);
    float fold = bough_max(-chord[1], 0);
    int column = (int)((chord[0] + copysignf(fold, chord[0])) * per_size * 7.999f + 8);
    int row = (int)((chord[2] + copysignf(fold, chord[2])) * per_size * 7.999f + 8);
    return (float)(16 * row + column) * (1.0f / 255);
}

static void start_mode(bough_stem_sway *sway, bough_mode mode, float hertz, float phase) {
    sway->mode = mode;
    *(mode == BOUGH_MODE_TWIG ? &sway->twig_hertz : &sway->hertz[mode]) = hertz;
    if (mode == BOUGH_MODE_LIMB || mode == BOUGH_MODE_BRANCH) {
        *(mode == BOUGH_MODE_LIMB ? &sway->limb_phase : &sway->branch_phase) = phase;
    }
}

/* A fork keeps its parent's mode and bends no further than it, so a forked trunk sways as one. */
static float fork_share(const bough_skeleton *skeleton, const bough_stem *fork) {
    const bough_stem *parent = &skeleton->stems[fork->parent];
    float left = bough_stem_length(parent, skeleton->nodes) -
                 skeleton->nodes[bough_spot_on(parent, fork->along).node].distance;
    return bough_min(left / (bough_stem_length(fork, skeleton->nodes) + 1e-6f), 1);
}

static void set_stem_sway(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood,
                          uint32_t index) {
    static const bough_stem_sway still = {{BOUGH_LOWEST_HERTZ, BOUGH_LOWEST_HERTZ, BOUGH_LOWEST_HERTZ},
                                          .twig_hertz = BOUGH_LOWEST_HERTZ};
    const bough_stem *stem = &skeleton->stems[index];
    const bough_body *body = (const bough_body *)dynamics->bodies.items + index;
    bough_stem_sway *sways = dynamics->stem_sways.items;
    bool grounded = stem->parent == BOUGH_NO_PARENT;
    const bough_stem_sway *parent = grounded ? &still : &sways[stem->parent];
    bough_stem_sway *sway = &sways[index];

    *sway = *parent;
    sway->hertz[3] = body->vertex_hertz;
    sway->phase = bough_hash_unit(bough_hash(stem->id + BOUGH_HASH_STEP));
    if (!grounded && stem->kind == BOUGH_STEM_FORK) {
        sway->bending *= fork_share(skeleton, stem);
    } else if (stem->kind == BOUGH_STEM_ROOT ||
               (!grounded && (stem->level < wood->sway_level || parent->mode == BOUGH_MODE_TWIG))) {
        sway->bending = 0;
    } else {
        float length = bough_stem_length(stem, skeleton->nodes);
        bool central = grounded && glm_vec3_norm((float *)skeleton->nodes[stem->first_node].position) <=
                                       OFF_CENTRE * length;
        bough_mode mode = central ? BOUGH_MODE_TRUNK : parent->mode + 1;
        start_mode(sway, mode, body->vertex_hertz,
                   mode == BOUGH_MODE_TWIG ? 0 : heading_code(stem, skeleton->nodes));
        sway->bending = bending_of(body, length, mode);
    }
}

typedef struct motion {
    wide limb_lever;
    wide branch_lever;
    wide turns;
} motion;

static motion motion_at_base(const bough_node_sway *sways, const bough_skeleton *skeleton,
                             const bough_stem *stem) {
    if (stem->parent == BOUGH_NO_PARENT) {
        return (motion){w_set(0), w_set(0), w_set(0)};
    }
    bough_spot spot = bough_spot_on(&skeleton->stems[stem->parent], stem->along);
    const bough_node_sway *from = &sways[spot.node];
    wide share = w_set(spot.share);
    return (motion){w_mix(w_load(from->limb_lever), w_load(from[1].limb_lever), share),
                    w_mix(w_load(from->branch_lever), w_load(from[1].branch_lever), share),
                    w_mix(w_load(from->turns), w_load(from[1].turns), share)};
}

static float trunk_bending(const bough_node *node, float bending) {
    vec3 aside;
    glm_vec3_cross((float *)node->position, (float *)node->direction, aside);
    return bough_min(bending, TRUNK_STRAIN / (glm_vec3_norm(aside) + 1e-6f));
}

/* Returns a bound on how far the stem's nodes move. */
static float sway_nodes(bough_node_sway *sways, const bough_skeleton *skeleton, const bough_stem *stem,
                        const bough_stem_sway *sway) {
    const bough_node *nodes = skeleton->nodes + stem->first_node;
    motion now = motion_at_base(sways, skeleton, stem);
    wide own_mode =
        w_keep(w_less(w_abs(w_plus(w_make(0, 1, 2, 3), -(float)sway->mode)), w_set(0.5f)), w_set(0.5f));
    /* A root starts on its parent, and is at rest from its next node on. */
    wide kept = w_set(stem->kind == BOUGH_STEM_ROOT ? 0.0f : 1.0f);
    for (uint32_t i = 0;; i++) {
        w_store(sways[stem->first_node + i].limb_lever, now.limb_lever);
        w_store(sways[stem->first_node + i].branch_lever, now.branch_lever);
        w_store(sways[stem->first_node + i].turns, now.turns);
        if (i + 1 == stem->node_count) {
            break;
        }
        float length = nodes[i + 1].distance - nodes[i].distance;
        float bending =
            sway->mode == BOUGH_MODE_TRUNK ? trunk_bending(&nodes[i + 1], sway->bending) : sway->bending;
        wide half_gain = w_scale(own_mode, bending * length * (1 - nodes[i + 1].pin));
        wide middle = w_mul_add(now.turns, kept, half_gain);
        wide step = w_select(wb_make(0, 0, 0, UINT32_MAX), w_set(length),
                             w_sub(w_load(&nodes[i + 1]), w_load(&nodes[i])));
        now.limb_lever = w_mul_add(step, W_SPLAT(middle, 1), now.limb_lever);
        now.branch_lever = w_mul_add(step, W_SPLAT(middle, 2), now.branch_lever);
        now.turns = w_add(middle, half_gain);
    }
    float furthest = glm_vec3_norm((float *)nodes->position) + bough_stem_length(stem, skeleton->nodes);
    float trunk_turn = bough_max(w_first(now.turns), sways[stem->first_node].turns[BOUGH_MODE_TRUNK]);
    return trunk_turn * furthest + w_lane(w_add(now.limb_lever, now.branch_lever), 3);
}

void bough_spread_sway(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood) {
    bough_stem_sway *sways = dynamics->stem_sways.items;
    float reach = 0.01f;
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        set_stem_sway(dynamics, skeleton, wood, i);
    }
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        reach = bough_max(reach,
                          sway_nodes(dynamics->node_sways.items, skeleton, &skeleton->stems[i], &sways[i]));
    }
    dynamics->reach = reach;
}
