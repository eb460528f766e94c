/* A stem follows a guide that bends and is pulled. Noise and the helix tilt each segment off that guide
 * without steering it, so the stem keeps its length and its overall line. */
#define BOUGH_ANY_LANES
#include "runtime/grow/forks.h"
#include "runtime/grow/shoots.h"

/* Slopes towards the guide's two sides. */
typedef struct tilt {
    wide first;
    wide second;
} tilt;

typedef struct guide {
    bough_bearing bearing;
    wide first_bend; /* turns over a whole length, before and after bend_middle */
    wide second_bend;
    wide helix_phase;
    tilt knots[BOUGH_MAX_NOISE_KNOTS + 3];
} guide;

/* The first two knots are level, so that a stem leaves at the angle it was given. */
BOUGH_INLINE void draw_knots(const bough_course *course, wide_bits ids, tilt *knots) {
    int32_t last = course->params->noise_knots + 1;
    knots[0] = knots[1] = (tilt){w_set(0), w_set(0)};
    for (int32_t i = 2; i <= last; i += 2) {
        wide_bits random = wb_keyed(ids, course->noise_key + (uint32_t)i * BOUGH_HASH_STEP);
        knots[i] = (tilt){w_draw(random, 0, 1), w_draw(random, 1, 1)};
        knots[i + 1] = (tilt){w_draw(random, 2, 1), w_draw(random, 3, 1)};
    }
    knots[last + 1] = knots[last];
}

BOUGH_INLINE void start_guide(const bough_course *course, const bough_shoots *shoots, guide *line) {
    const bough_level_params *params = course->params;
    wide_bits random = wb_keyed(shoots->id, course->shape_key);
    wide stray = w_draw(random, 0, params->bend_variation * BOUGH_TURNS_PER_DEGREE);
    float first = params->bend_back == 0 ? params->bend : params->bend / params->bend_middle;
    float second = params->bend_back == 0 ? params->bend : -params->bend_back / (1 - params->bend_middle);
    line->bearing = (bough_bearing){shoots->heading, shoots->bend_side, shoots->recoil};
    line->first_bend = w_plus(stray, first * BOUGH_TURNS_PER_DEGREE);
    line->second_bend = w_plus(stray, second * BOUGH_TURNS_PER_DEGREE);
    line->helix_phase = w_draw(random, 1, 0.5f);
    draw_knots(course, shoots->id, line->knots);
}

/* How far a stem has turned by the middle of a segment. */
BOUGH_INLINE wide bend_at(const bough_course *course, const guide *line, const bough_step *step) {
    float change = course->params->bend_middle;
    float middle = step->at + step->length / 2;
    return w_add(w_scale(line->first_bend, bough_min(middle, change)),
                 w_scale(line->second_bend, bough_max(middle - change, 0)));
}

BOUGH_INLINE wide3 pull_at(const bough_course *course, const bough_step *step, wide3 position) {
    const bough_level_params *params = course->params;
    const float *along = params->pull_direction;
    float weight = params->pull * step->pull;
    wide3 pull = w3_set(along[0] * weight, along[1] * weight, along[2] * weight);
    if (params->attraction != 0) {
        const float *point = params->attraction_point;
        wide3 target = w3_mul(w3_set(point[0], point[1], point[2]), w_set(course->growth->scale));
        wide3 towards = w3_unit_or(w3_sub(target, position), w3_set(0, 1, 0));
        pull = w3_mul_add(towards, w_set(params->attraction * step->pull), pull);
    }
    return pull;
}

/* The part of a pull that opposes the heading is cancelled, so that no weight can flip a stem over. */
BOUGH_INLINE void steer(guide *line, wide bend, wide3 pull) {
    wide3 heading = line->bearing.heading;
    wide3 side = line->bearing.side;
    bough_bend(&heading, &side, bend);
    wide kept = w_sub(w_set(1), w_min(w3_dot(pull, heading), w_set(0)));
    line->bearing.heading = w3_unit(w3_mul_add(heading, kept, pull));
    line->bearing.side = w3_across(side, line->bearing.heading);
}

/* Turns the heading towards a unit vector across it, and takes the side along. */
static void turn_towards(bough_bearing *bearing, wide3 across, wide turns) {
    wide3 turned = across;
    bough_bend(&bearing->heading, &turned, turns);
    wide3 side = w3_mul_add(w3_sub(turned, across), w3_dot(bearing->side, across), bearing->side);
    bearing->heading = w3_unit(bearing->heading);
    bearing->side = w3_across(side, bearing->heading);
}

static void drift(const bough_course *course, wide_bits ids, uint32_t segment, bough_bearing *bearing) {
    wide_bits random = wb_keyed(ids, course->drift_key + segment * BOUGH_HASH_STEP);
    float most = course->steps[segment].drift;
    turn_towards(bearing, bearing->side, w_draw(random, 0, most));
    turn_towards(bearing, w3_cross(bearing->heading, bearing->side), w_draw(random, 2, most));
}

/* The turn fades as a stem nears the vertical, and never passes it. */
static void lift(const bough_course *course, const bough_step *step, bough_bearing *bearing) {
    wide lean = w_arc_cosine(bearing->heading.y);
    wide turns = w_mul(w_scale(lean, course->params->lift * step->pull), w_angle(lean).sin);
    turn_towards(bearing, w3_across(w3_set(0, 1, 0), bearing->heading),
                 w_max(w_min(turns, lean), w_plus(lean, -0.5f)));
}

BOUGH_INLINE wide3 segment_direction(const bough_course *course, const guide *line, const bough_step *step) {
    const tilt *knots = line->knots + step->first_knot;
    tilt sum = {w_set(0), w_set(0)};
    for (int i = 0; i < 4; i++) {
        sum.first = w_mul_add(knots[i].first, w_set(step->knot_weights[i]), sum.first);
        sum.second = w_mul_add(knots[i].second, w_set(step->knot_weights[i]), sum.second);
    }
    if (course->helix_slope > 0) {
        wide_angle coil = w_angle(w_plus(line->helix_phase, step->helix));
        sum.first = w_mul_add(coil.cos, w_set(course->helix_slope), sum.first);
        sum.second = w_mul_add(coil.sin, w_set(course->helix_slope), sum.second);
    }
    wide3 tilted = w3_mul_add(line->bearing.side, sum.first, line->bearing.heading);
    return w3_unit(w3_mul_add(w3_cross(line->bearing.heading, line->bearing.side), sum.second, tilted));
}

/* Brings roots down to the ground, to run along it half buried and then dive. */
static void lay_on_ground(const bough_course *course, const bough_shoots *shoots, bough_trace *trace) {
    float start = course->steps[shoots->first_step].at;
    wide height = shoots->position.y;
    for (int32_t i = (int32_t)shoots->first_step; i <= course->params->segments; i++) {
        float gone = (course->steps[i].at - start) / (1 - start);
        float left = (1 - gone) * (1 - gone);
        wide depth = w_scale(shoots->radius, 0.4f * gone);
        trace->offsets[i].y = w_sub(w_scale(height, left * left - 1), depth);
    }
}

void bough_trace_shoots(const bough_course *course, const bough_shoots *shoots, bough_trace *trace) {
    guide line;
    start_guide(course, shoots, &line);
    uint32_t first = shoots->first_step;
    wide bent = first > 0 ? bend_at(course, &line, &course->steps[first - 1]) : w_set(0);
    wide3 offset = trace->offsets[first] = w3_set(0, 0, 0);
    wide girth = trace->girths[first] = w_set(1);
    for (uint32_t i = first; i < (uint32_t)course->params->segments; i++) {
        const bough_step *step = &course->steps[i];
        if (course->forking && i > first) {
            girth = w_mul(girth, bough_split_shoots(course, shoots, i, &line.bearing, &trace->splits[i]));
        }
        wide bend = bend_at(course, &line, step);
        wide turn = w_sub(w_sub(bend, bent), w_scale(line.bearing.recoil, step->length));
        steer(&line, turn, pull_at(course, step, w3_add(shoots->position, offset)));
        bent = bend;
        if (step->drift > 0) {
            drift(course, shoots->id, i, &line.bearing);
        }
        if (course->params->lift != 0) {
            lift(course, step, &line.bearing);
        }
        offset =
            w3_mul_add(segment_direction(course, &line, step), w_scale(shoots->length, step->length), offset);
        trace->offsets[i + 1] = offset;
        trace->girths[i + 1] = girth;
    }
    if (course->kind == BOUGH_STEM_ROOT) {
        lay_on_ground(course, shoots, trace);
    }
}
