/* Chooses a shoot's next node: the best of several on the surface, or straight on through the air. */
#include "runtime/ivy/touch.h"

#include <float.h>

#define MOST_CANDIDATES 16
#define NO_SCORE (-FLT_MAX)

/* Of a step: a candidate must get this far, and other stems are felt this far ahead of it. */
#define LEAST_MOVE 0.05f
#define FEELER 1.5f

/* The cosine between two normals below which the surface has an edge. */
#define EDGE_COSINE 0.75f
#define DROOP 0.42f

typedef struct candidate {
    ivy_tip tip;
    vec3s aim; /* the way that it set out */
    float score;
} candidate;

/* Carries a heading from one surface to another, as if the two were unfolded flat. */
static vec3s carry(vec3s heading, vec3s from, vec3s to) {
    float share = glms_vec3_dot(heading, to) / glm_max(1 + glms_vec3_dot(from, to), 0.05f);
    vec3s carried = v3_across(v3_step(heading, glms_vec3_add(from, to), -share), to);
    return v3_unit_or(carried, v3_any_across(to));
}

/* Goes one step along `aim`, turning up any wall in the way, and comes to rest on the surface. */
static bool creep(const bough_ivy *ivy, const ivy_place *from, vec3s aim, ivy_tip *tip) {
    float left = ivy->params.step;
    ivy_place at = *from;
    bough_hit wall;
    if (bough_ivy_cast(ivy, at.centre, aim, left + ivy->standoff, &wall)) {
        vec3s normal = v3_load(wall.normal);
        float run = glm_max(wall.distance - ivy->standoff / glm_max(-glms_vec3_dot(aim, normal), 0.1f), 0);
        at = (ivy_place){v3_step(at.centre, aim, run), normal};
        aim = carry(aim, from->normal, normal);
        left = glm_max(left - run, 0.4f * left);
    }
    *tip = (ivy_tip){.hold = IVY_CLINGING};
    if (!bough_ivy_rest(ivy, v3_step(at.centre, aim, left), ivy->params.step + 2 * ivy->standoff,
                        &tip->place)) {
        return false;
    }
    tip->heading = carry(aim, at.normal, tip->place.normal);
    return glms_vec3_distance(tip->place.centre, from->centre) > LEAST_MOVE * ivy->params.step;
}

static float score_of(const bough_ivy *ivy, const ivy_shoot *shoot, const candidate *option, float luck) {
    const bough_ivy_params *weights = &ivy->params;
    const ivy_place *place = &option->tip.place;
    vec3s move = glms_vec3_normalize(glms_vec3_sub(place->centre, shoot->tip.place.centre));
    float light = bough_ivy_sunlight(ivy, place);
    float sunward = light > 0 ? glms_vec3_dot(move, v3_load(ivy->def.sun)) : 0;
    float crowding = ivy_crowding(ivy, v3_step(place->centre, option->tip.heading, FEELER * weights->step));
    float rise = move.y + bough_ivy_wall_ahead(ivy, place, option->tip.heading);
    return weights->upward * shoot->upward * rise + weights->light * light + weights->sunward * sunward +
           weights->heading * glms_vec3_dot(option->aim, shoot->tip.heading) - weights->avoid * crowding +
           weights->noise * luck;
}

static void list_candidates(const bough_ivy *ivy, const ivy_shoot *shoot, ivy_dice *dice,
                            candidate *options) {
    const ivy_tip *tip = &shoot->tip;
    vec3s side = glms_vec3_cross(tip->place.normal, tip->heading);
    for (int i = 0; i < ivy->params.candidates; i++) {
        float share = ((float)i + ivy_throw(dice)) / (float)ivy->params.candidates;
        float luck = ivy_throw(dice);
        options[i].aim = glms_vec3_normalize(v3_step(tip->heading, side, (2 * share - 1) * ivy->turn_slope));
        bool found = creep(ivy, &tip->place, options[i].aim, &options[i].tip);
        options[i].score = found ? score_of(ivy, shoot, &options[i], luck) : NO_SCORE;
    }
}

/* Makes sure that there is room at the tip, and a way to it. */
static bool can_reach(const bough_ivy *ivy, const ivy_place *from, ivy_tip *tip) {
    vec3s normal = tip->place.normal;
    if (!bough_ivy_push_clear(ivy, &tip->place) || bough_ivy_blocked(ivy, from->centre, tip->place.centre)) {
        return false;
    }
    if (tip->hold == IVY_CLINGING) {
        tip->heading = carry(tip->heading, normal, tip->place.normal);
    }
    return glms_vec3_distance(tip->place.centre, from->centre) > LEAST_MOVE * ivy->params.step;
}

/* Only the winner is tested in full. */
static const candidate *best_of(const bough_ivy *ivy, const ivy_place *from, candidate *options) {
    for (;;) {
        candidate *best = NULL;
        for (int i = 0; i < ivy->params.candidates; i++) {
            best = options[i].score > (best ? best->score : NO_SCORE) ? &options[i] : best;
        }
        if (!best || can_reach(ivy, from, &best->tip)) {
            return best;
        }
        best->score = NO_SCORE;
    }
}

/* Whether a shoot in the air at `at` can take hold of something that it has not already passed. */
static bool finds_hold(const bough_ivy *ivy, vec3s at, vec3s heading, ivy_place *hold) {
    return bough_ivy_rest(ivy, at, ivy->standoff + 0.6f * ivy->params.step, hold) &&
           glms_vec3_dot(hold->normal, heading) < 0.2f;
}

/* The far side must be level with this one. A lower one is a step, to be climbed down. */
static bool has_far_side(const bough_ivy *ivy, const ivy_place *from, vec3s aim) {
    for (int steps = 2; (float)(steps - 2) * ivy->params.step < ivy->params.gap; steps++) {
        ivy_place hold;
        if (finds_hold(ivy, v3_step(from->centre, aim, (float)steps * ivy->params.step), aim, &hold)) {
            return true;
        }
    }
    return false;
}

/* A shoot in the air lands on what it runs into. Hanging, it trails down walls without taking hold. */
static bool fly(const bough_ivy *ivy, ivy_tip *tip, ivy_dice *dice) {
    ivy_tip next = *tip;
    next.loose_steps++;
    if (tip->hold == IVY_HANGING) {
        vec3s drooped = v3_step(v3_step(tip->heading, v3(0, -1, 0), DROOP), ivy_jitter(dice), 0.22f);
        next.heading = v3_unit_or(drooped, v3(0, -1, 0));
    } else if ((float)tip->loose_steps * ivy->params.step > ivy->params.gap + ivy->params.step) {
        next.hold = IVY_HANGING;
    }
    bough_hit hit;
    ivy_place hold;
    next.place.centre = v3_step(tip->place.centre, next.heading, ivy->params.step);
    if (bough_ivy_cast(ivy, tip->place.centre, next.heading, ivy->params.step + ivy->standoff, &hit)) {
        if (!creep(ivy, &tip->place, next.heading, &next)) {
            return false;
        }
    } else if (tip->hold == IVY_BRIDGING && finds_hold(ivy, next.place.centre, next.heading, &hold)) {
        next = (ivy_tip){hold, carry(next.heading, tip->place.normal, hold.normal), IVY_CLINGING, 0};
    }
    bool reached = can_reach(ivy, &tip->place, &next);
    *tip = reached ? next : *tip;
    return reached;
}

static ivy_hold hold_for(const bough_ivy *ivy, const ivy_place *from, const candidate *best, float luck) {
    vec3s normal = best->tip.place.normal;
    bool edge = glms_vec3_dot(normal, from->normal) < EDGE_COSINE && glms_vec3_dot(normal, best->aim) > 0;
    if (edge && has_far_side(ivy, from, best->aim)) {
        return IVY_BRIDGING;
    }
    bool falls_away = edge && (normal.y < from->normal.y - 0.3f || best->aim.y > 0.7f);
    float chance = falls_away ? 1 : from->normal.y < -0.8f ? 0.3f : 0;
    return luck < chance * ivy->params.hang ? IVY_HANGING : IVY_CLINGING;
}

bool bough_ivy_steer(const bough_ivy *ivy, ivy_shoot *shoot) {
    ivy_dice dice = ivy_dice_for(shoot->key, shoot->steps++, IVY_FOR_STEERING);
    ivy_tip *tip = &shoot->tip;
    if (tip->hold != IVY_CLINGING) {
        return fly(ivy, tip, &dice);
    }
    candidate options[MOST_CANDIDATES];
    list_candidates(ivy, shoot, &dice, options);
    const candidate *best = best_of(ivy, &tip->place, options);
    if (!best) {
        return false;
    }
    ivy_tip loose = {tip->place, best->aim, hold_for(ivy, &tip->place, best, ivy_throw(&dice)), 0};
    bool lets_go = loose.hold != IVY_CLINGING && fly(ivy, &loose, &dice);
    *tip = lets_go ? loose : best->tip;
    if (tip->hold == IVY_HANGING) {
        shoot->left = ivy->params.hang_length * ivy_between(&dice, 0.3f, 1.7f);
    }
    return true;
}
