/* The life of shoots. A vine keeps so many growing, and replaces each that ends by a bud on older wood that
 * has room and light beside it. That fills in the middle while runners push out the fringe. */
#include "runtime/ivy/touch.h"

#define BUD_TRIES 12
#define ROOT_TRIES 12 /* for a first shoot on the ground to face a wall */
#define DEEPEST_LEVEL 3

/* The newest wood has no buds yet, which keeps the runners at the fringe single. */
#define RIPE_SHARE 0.8

/* A shoot takes this many steps before a crowd can stop it. */
#define GRACE_STEPS 4

/* Each bud that finds no room lets the next put up with a little more crowding, until the vine gives up. Each
 * node that finds room eases that, and each in a thicket adds to it. */
#define HUNGER_PER_FAILURE 0.004f
#define STARVED 3.0f

static void add_span(bough_ivy *ivy, ivy_vine *vine, ivy_shoot *shoot, const ivy_place *span, uint32_t count,
                     bool clings) {
    for (uint32_t i = 0; i < count; i++) {
        ivy_point *last = &ivy_points(vine)[shoot->last_point];
        ivy_point point = {
            .place = span[i],
            .radius = ivy->params.tip_radius,
            .length = glms_vec3_distance(ivy_axis(ivy, &last->place, ivy->params.tip_radius),
                                         ivy_axis(ivy, &span[i], ivy->params.tip_radius)),
            .starts = shoot->arrives,
            .arrives = shoot->arrives + shoot->ticks / (float)count,
            .previous = shoot->last_point,
            .level = shoot->level,
            .clings = clings,
        };
        shoot->last_point = bough_ivy_add_point(ivy, vine, &point);
        shoot->arrives = point.arrives;
        shoot->left -= point.length;
        vine->length += point.length;
        /* A first step leaves the wood that it sprouts from joined to its own next point. */
        last->next = i > 0 || shoot->steps > 2 ? shoot->last_point : last->next;
    }
    vine->nodes++;
}

static bool is_smothered(const bough_ivy *ivy, const ivy_vine *vine, const ivy_shoot *shoot) {
    return shoot->steps > GRACE_STEPS &&
           ivy_crowding(ivy, shoot->tip.place.centre) > (shoot->runner ? 2.0f : 1.3f) + vine->hunger;
}

/* Lays the stem up to the tip, and moves the tip on. Returns whether the shoot lives. */
static bool take_step(bough_ivy *ivy, ivy_vine *vine, ivy_shoot *shoot) {
    ivy_place nodes[4] = {
        {.centre = shoot->behind}, ivy_points(vine)[shoot->last_point].place, shoot->tip.place};
    bool clings = shoot->tip.hold == IVY_CLINGING;
    bool goes_on = bough_ivy_steer(ivy, shoot);
    nodes[3] = shoot->tip.place;
    ivy_place span[IVY_SPAN_POINTS];
    uint32_t count = bough_ivy_smooth(ivy, nodes, span);
    if (count == 0) {
        return false;
    }
    add_span(ivy, vine, shoot, span, count, clings);
    bough_ivy_add_leaves(ivy, vine, shoot);
    bough_crowd_add(&ivy->crowd, nodes[2].centre);
    shoot->behind = nodes[1].centre;
    vine->hunger += ivy_crowding(ivy, nodes[2].centre) < STARVED ? -0.1f * vine->hunger : 0.05f;
    return goes_on && shoot->left > 0 && !is_smothered(ivy, vine, shoot);
}

/* Sideways from the stem; from the root, upwards if there is an up. */
static vec3s bud_heading(const ivy_vine *vine, const ivy_point *bud, ivy_dice *dice) {
    vec3s normal = bud->place.normal;
    vec3s way = v3_step(v3(0, 1, 0), ivy_jitter(dice), vine->points.count == 1 ? 0.4f + vine->hunger : 2);
    if (bud->previous != IVY_NONE) {
        vec3s along = glms_vec3_normalize(
            glms_vec3_sub(bud->place.centre, ivy_points(vine)[bud->previous].place.centre));
        float side = ivy_throw(dice) < 0.5f ? -1 : 1;
        way = v3_step(glms_vec3_scale(glms_vec3_cross(normal, along), side), along,
                      ivy_between(dice, -0.2f, 1));
    }
    return v3_unit_or(v3_across(way, normal), v3_any_across(normal));
}

static bool bud_breaks(const bough_ivy *ivy, const ivy_vine *vine, const ivy_point *bud, vec3s heading,
                       float luck) {
    if (bud->previous == IVY_NONE && vine->points.count == 1) {
        bool must_look = bud->place.normal.y > IVY_LEVEL && vine->hunger < ROOT_TRIES * HUNGER_PER_FAILURE;
        return !must_look || bough_ivy_wall_ahead(ivy, &bud->place, heading) > 0;
    }
    float crowding = ivy_crowding(ivy, v3_step(bud->place.centre, heading, 2 * ivy->params.step));
    if (!bud->clings || bud->arrives > (float)vine->clock || crowding >= 0.8f + vine->hunger) {
        return false;
    }
    float gloom = 1 - glm_min(2 * bough_ivy_sunlight(ivy, &bud->place), 1);
    return luck * (1 + 10 * ivy->params.light * gloom) < 1;
}

static ivy_shoot shoot_from(const bough_ivy *ivy, const ivy_vine *vine, uint32_t point, vec3s heading,
                            ivy_dice *dice) {
    const bough_ivy_params *params = &ivy->params;
    const ivy_point *bud = &ivy_points(vine)[point];
    ivy_shoot shoot = {.tip = {bud->place, heading, IVY_CLINGING, 0},
                       .behind = bud->place.centre,
                       .last_point = point,
                       .key = bough_hash_pair(dice->key, dice->thrown),
                       .arrives = (float)vine->clock};
    shoot.level = point == 0 ? 0 : (uint8_t)(bud->level + (bud->level < DEEPEST_LEVEL));
    float openness = 2 * (1 - glm_min(ivy_crowding(ivy, bud->place.centre), 0.9f));
    shoot.runner = ivy_throw(dice) < params->runners * openness || vine->points.count == 1;
    shoot.left =
        (shoot.runner ? params->runner_length : params->shoot_length) * ivy_between(dice, 0.4f, 1.6f);
    shoot.upward = ivy_between(dice, shoot.runner ? 0.3f : 0, 1.5f);
    float pace = ivy_between(dice, 0.7f, 1.1f) * (shoot.runner ? 1.5f : 1);
    shoot.ticks = params->step * params->rate / (params->speed * pace);
    return shoot;
}

/* Older wood is tried more often, so that the middle fills before the fringe. */
static void try_bud(const bough_ivy *ivy, ivy_vine *vine, ivy_dice *dice) {
    float share = ivy_throw(dice);
    share *= ivy_throw(dice) < 0.5f ? share : 1;
    uint32_t point = (uint32_t)((double)share * RIPE_SHARE * (double)vine->points.count);
    const ivy_point *bud = &ivy_points(vine)[point];
    vec3s heading = bud_heading(vine, bud, dice);
    vine->hunger += HUNGER_PER_FAILURE;
    if (bud_breaks(ivy, vine, bud, heading, ivy_throw(dice))) {
        ivy_shoot shoot = shoot_from(ivy, vine, point, heading, dice);
        if (bough_ivy_steer(ivy, &shoot)) {
            ((ivy_shoot *)vine->shoots.items)[vine->shoots.count++] = shoot;
        }
    }
}

static bool open_buds(bough_ivy *ivy, ivy_vine *vine, bough_error *error) {
    size_t wanted = 1 + (size_t)(ivy->params.shoots * sqrtf(vine->length / ivy->def.scale));
    if (!bough_array_reserve(&vine->shoots, wanted, sizeof(ivy_shoot), &ivy->def.allocator, error)) {
        return false;
    }
    ivy_dice dice = ivy_dice_for(vine->key, vine->clock, IVY_FOR_BUDS);
    for (size_t i = 0; i < BUD_TRIES + wanted && vine->shoots.count < wanted; i++) {
        try_bud(ivy, vine, &dice);
    }
    return true;
}

bool bough_ivy_grow_shoots(bough_ivy *ivy, ivy_vine *vine, bough_error *error) {
    if (!open_buds(ivy, vine, error)) {
        return false;
    }
    ivy_shoot *shoots = vine->shoots.items;
    for (size_t i = 0; i < vine->shoots.count && vine->length < vine->wanted_length;) {
        if (shoots[i].arrives > (float)vine->clock) {
            i++;
        } else if (!bough_ivy_make_room(ivy, vine, error)) {
            return false;
        } else if (!take_step(ivy, vine, &shoots[i])) {
            shoots[i] = shoots[--vine->shoots.count];
        }
    }
    vine->spent = vine->length >= vine->wanted_length || vine->hunger > STARVED ||
                  vine->nodes > 2 * BOUGH_IVY_MAX_NODES;
    return true;
}
