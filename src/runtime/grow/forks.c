#define BOUGH_ANY_LANES
#include "runtime/grow/forks.h"

#include "runtime/grow/edits.h"

/* Sets forks' ids apart from those of children and leaves. */
#define FORK_SALT 512

typedef struct waiting_fork {
    float heading[3];
    float azimuth;
    float bend_side[3];
    float girth;
    float lean;
    float recoil;
    uint32_t parent;
    uint32_t id;
    uint32_t next;
} waiting_fork;

/* Turns a heading aside. Azimuth 0 is level, since branches spread sideways. */
static void turn_aside(wide3 *heading, wide3 *bend_side, wide azimuth, wide angle) {
    wide3 level = w3_across((wide3){heading->z, w_set(0), w_scale(heading->x, -1)}, *heading);
    wide3 aside = w3_turn(level, w3_cross(*heading, level), w_angle(azimuth));
    wide upright = w_mul(heading->y, heading->y);
    *heading = w3_turn(*heading, aside, w_angle(angle));
    *bend_side = w3_across(w3_mix(*bend_side, aside, upright), *heading);
}

static wide fork_angle(const bough_level_params *params, wide_bits random) {
    return w_scale(w_plus(w_draw(random, 0, params->fork_angle_variation), params->fork_angle),
                   BOUGH_TURNS_PER_DEGREE);
}

/* Each stem splits whenever the expected count, from a random start, passes a whole number. */
static wide forks_at(const bough_course *course, const bough_shoots *shoots, uint32_t node) {
    const bough_step *step = &course->steps[node];
    wide start = w_unit_draw(wb_keyed(shoots->id, course->fork_key));
    wide count = w_sub(w_whole(w_plus(start, step->forks)), w_whole(w_plus(start, step[-1].forks)));
    wide_bits young = w_less(shoots->generation, w_set((float)course->params->fork_depth));
    return w_keep(young, w_plus(count, (float)step->base_forks));
}

static void split_aside(const bough_level_params *params, wide_bits random, wide_bits splitting,
                        bough_bearing *bearing, bough_split *split) {
    wide freedom = w_line(w_mul(bearing->heading.y, bearing->heading.y), 0.17f, 0.08f);
    split->azimuth =
        w_mul_add(w_draw(random, 1, 1), freedom, w_plus(w_flip(w_set(0.25f), w_draw(random, 2, 1)), 0.25f));
    turn_aside(&bearing->heading, &bearing->side, split->azimuth,
               w_scale(fork_angle(params, random), params->fork_balance));
    bearing->heading = w3_select(splitting, bearing->heading, split->heading);
    bearing->side = w3_select(splitting, bearing->side, split->bend_side);
}

wide bough_split_shoots(const bough_course *course, const bough_shoots *shoots, uint32_t node,
                        bough_bearing *bearing, bough_split *split) {
    split->count = forks_at(course, shoots, node);
    wide_bits splitting = w_less(w_set(0), split->count);
    if (!wb_any(splitting)) {
        return w_set(1);
    }
    wide_bits random = wb_keyed(shoots->id, bough_hash_pair(course->fork_key, node));
    split->heading = bearing->heading;
    split->bend_side = bearing->side;
    split->azimuth = split->lean = w_set(0);
    if (course->params->fork_style == BOUGH_FORK_SWEEP) {
        split->lean =
            w_max(w_sub(fork_angle(course->params, random), w_arc_cosine(bearing->heading.y)), w_set(0));
        wide recoil = w_scale(split->lean, 1 / (1 - course->steps[node].at));
        bearing->recoil = w_add(bearing->recoil, w_keep(splitting, recoil));
    } else {
        split_aside(course->params, random, splitting, bearing, split);
    }
    split->recoil = bearing->recoil;
    return w_select(splitting, w_set(course->params->fork_radius), w_set(1));
}

static void copy_lane(float to[3], const wide3 *from, int lane) {
    to[0] = w_lane(from->x, lane);
    to[1] = w_lane(from->y, lane);
    to[2] = w_lane(from->z, lane);
}

static bool note_split(bough_course *course, const bough_trace *trace, uint32_t node, int lane,
                       uint32_t stem) {
    const bough_growth *growth = course->growth;
    const bough_split *split = &trace->splits[node];
    bough_array *forks = &growth->memory->forks;
    uint32_t count = (uint32_t)w_lane(split->count, lane);
    if (!bough_store_allows(growth->store, (double)forks->count + count, bough_course_name(course),
                            growth->error) ||
        !bough_array_reserve(forks, forks->count + count, sizeof(waiting_fork), &growth->store->allocator,
                             growth->error)) {
        return false;
    }
    uint32_t id_key =
        bough_hash_pair(((const bough_stem *)growth->store->stems.items)[stem].id, FORK_SALT + node);
    for (uint32_t i = 1; i <= count; i++) {
        waiting_fork fork = {.azimuth = w_lane(split->azimuth, lane) + (float)i / (float)(count + 1),
                             .girth = w_lane(trace->girths[node + 1], lane),
                             .lean = w_lane(split->lean, lane),
                             .recoil = w_lane(split->recoil, lane),
                             .parent = stem,
                             .id = id_key + i,
                             .next = course->waiting_forks[node]};
        copy_lane(fork.heading, &split->heading, lane);
        copy_lane(fork.bend_side, &split->bend_side, lane);
        course->waiting_forks[node] = (uint32_t)forks->count;
        ((waiting_fork *)forks->items)[forks->count++] = fork;
    }
    return true;
}

bool bough_note_forks(bough_course *course, const bough_shoots *shoots, const bough_trace *trace,
                      uint32_t first_stem) {
    uint32_t stem = first_stem;
    for (int lane = 0; lane < LANES; lane++) {
        if (!wb_lane(shoots->alive, lane)) {
            continue;
        }
        for (uint32_t node = shoots->first_step + 1; node < (uint32_t)course->params->segments; node++) {
            if (w_lane(trace->splits[node].count, lane) > 0 && !note_split(course, trace, node, lane, stem)) {
                return false;
            }
        }
        stem++;
    }
    return true;
}

/* Takes a batch of the forks that wait at a node off their list, and returns how many. */
static uint32_t take_forks(bough_course *course, uint32_t node, uint32_t taken[LANES]) {
    const waiting_fork *forks = course->growth->memory->forks.items;
    uint32_t count = 0;
    for (; count < LANES && course->waiting_forks[node] != BOUGH_NO_FORK; count++) {
        taken[count] = course->waiting_forks[node];
        course->waiting_forks[node] = forks[taken[count]].next;
    }
    for (uint32_t i = count; i < LANES; i++) {
        taken[i] = taken[0];
    }
    return count;
}

/* Sets what the forks take from the stems that they leave. */
static void inherit(const bough_growth *growth, const uint32_t taken[LANES], bough_shoots *shoots) {
    uint32_t ids[LANES];
    uint32_t parents[LANES];
    uint32_t nodes[LANES];
    float along[LANES];
    float generation[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const waiting_fork *fork = (const waiting_fork *)growth->memory->forks.items + taken[lane];
        const bough_sprout *sprout = (const bough_sprout *)growth->memory->sprouts.items + fork->parent;
        uint32_t segment = shoots->first_step - sprout->first_step;
        ids[lane] = fork->id;
        parents[lane] = fork->parent;
        nodes[lane] = ((const bough_stem *)growth->store->stems.items)[fork->parent].first_node + segment;
        along[lane] = (float)segment;
        generation[lane] = (float)(sprout->generation + 1);
    }
    wide4 sprout = w4_gather(w_places(growth->memory->sprouts.items, sizeof(bough_sprout), parents), 0);
    shoots->id = wb_load(ids);
    shoots->parent = wb_load(parents);
    shoots->along = w_load(along);
    shoots->generation = w_load(generation);
    shoots->position = w4_gather(w_places(growth->store->nodes.items, sizeof(bough_node), nodes), 0).v;
    shoots->length = sprout.v.x;
    shoots->radius = sprout.v.y;
    shoots->place = sprout.v.z;
}

/* Turns about the vertical. */
static wide3 swung(wide3 a, wide_angle angle) {
    return (wide3){w_mul_add(a.x, angle.cos, w_mul(a.z, angle.sin)), a.y,
                   w_sub(w_mul(a.z, angle.cos), w_mul(a.x, angle.sin))};
}

/* Weber and Penn's spread: 20 degrees or more to either side, and furthest for an upright stem. */
static wide random_swing(wide3 heading, wide_bits random) {
    wide from_level = w_abs(w_plus(w_arc_cosine(heading.y), -0.25f));
    wide draw = w_draw(random, 2, 1);
    wide further = w_mul(w_line(from_level, 0.75f, 22.5f * BOUGH_TURNS_PER_DEGREE), w_mul(draw, draw));
    return w_flip(w_plus(further, 20 * BOUGH_TURNS_PER_DEGREE), draw);
}

static void sweep_out(wide3 *heading, wide3 *bend_side, wide lean, wide swing) {
    bough_bend(heading, bend_side, lean);
    wide_angle angle = w_angle(swing);
    *heading = w3_unit(swung(*heading, angle));
    *bend_side = w3_across(swung(*bend_side, angle), *heading);
}

static void start_forks(const bough_course *course, const uint32_t taken[LANES], uint32_t count,
                        bough_shoots *shoots) {
    inherit(course->growth, taken, shoots);
    wide_places forks = w_places(course->growth->memory->forks.items, sizeof(waiting_fork), taken);
    wide4 heading = w4_gather(forks, offsetof(waiting_fork, heading));
    wide4 side = w4_gather(forks, offsetof(waiting_fork, bend_side));
    bough_edits edits = bough_edits_of(course->growth, shoots->id);
    wide_bits random = wb_keyed(shoots->id, ~course->fork_key);
    wide stretch = w_mul(w_plus(w_draw(random, 1, course->params->length_variation), 1), edits.length_scale);
    wide3 sweep = w4_gather(forks, offsetof(waiting_fork, lean)).v;
    if (course->params->fork_style == BOUGH_FORK_SWEEP) {
        wide swing =
            course->steps[shoots->first_step].base_forks > 0 ? heading.w : random_swing(heading.v, random);
        sweep_out(&heading.v, &side.v, w_add(sweep.x, edits.angle), w_add(swing, edits.azimuth));
    } else {
        turn_aside(&heading.v, &side.v, w_add(heading.w, edits.azimuth),
                   w_add(fork_angle(course->params, random), edits.angle));
    }
    shoots->recoil = sweep.y;
    shoots->cut = w_set(0);
    shoots->alive = wb_and(wb_first_lanes(count), edits.kept);
    shoots->heading = heading.v;
    shoots->bend_side = side.v;
    shoots->length = w_clamp(w_mul(shoots->length, stretch), SHORTEST_STEM, LONGEST_STEM);
    shoots->radius = w_mul(w_mul(shoots->radius, side.w), edits.radius_scale);
}

/* A fork's own forks wait at later nodes, so one pass takes them all. */
bool bough_grow_forks(bough_course *course) {
    for (uint32_t node = 1; node < (uint32_t)course->params->segments; node++) {
        while (course->waiting_forks[node] != BOUGH_NO_FORK) {
            uint32_t taken[LANES];
            uint32_t count = take_forks(course, node, taken);
            bough_shoots shoots;
            shoots.first_step = node;
            start_forks(course, taken, count, &shoots);
            if (!bough_reserve_stems(course, count, node) || !bough_grow_shoots(course, &shoots)) {
                return false;
            }
        }
    }
    return true;
}
