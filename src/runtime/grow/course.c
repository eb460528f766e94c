/* Works out once what is the same for every stem of a level. */
#define BOUGH_ANY_LANES
#include "runtime/grow/shoots.h"

static float slope_of(float degrees) {
    wide_angle angle = w_angle(w_set(degrees * BOUGH_TURNS_PER_DEGREE));
    return w_first(w_div(angle.sin, angle.cos));
}

/* Catmull-Rom weights for the four knots round a place. Knot 1 is at the base, and the last at the tip. */
static void weigh_knots(bough_step *step, int32_t knots, float at, float amplitude) {
    float scaled = at * (float)knots;
    step->first_knot = bough_fewer((uint32_t)scaled, (uint32_t)knots - 1);
    float t = scaled - (float)step->first_knot;
    step->knot_weights[0] = amplitude * t * (t * (1 - 0.5f * t) - 0.5f);
    step->knot_weights[1] = amplitude * (1 + t * t * (1.5f * t - 2.5f));
    step->knot_weights[2] = amplitude * t * (0.5f + t * (2 - 1.5f * t));
    step->knot_weights[3] = amplitude * t * t * 0.5f * (t - 1);
}

/* The inner node nearest to a share of the length. */
static uint32_t nearest_inner_node(const bough_course *course, float at) {
    uint32_t node = 1;
    while (node + 1 < (uint32_t)course->params->segments &&
           course->steps[node].at + course->steps[node].length / 2 < at) {
        node++;
    }
    return node;
}

static void share_out_forks(bough_course *course) {
    const bough_level_params *params = course->params;
    uint32_t first = nearest_inner_node(course, params->fork_start);
    uint32_t last = nearest_inner_node(course, params->fork_end);
    course->steps[first].base_forks = (uint32_t)params->base_forks;
    for (uint32_t i = first; i < (uint32_t)params->segments; i++) {
        course->steps[i].forks =
            params->forks * (float)(bough_fewer(i, last) - first + 1) / (float)(last - first + 1);
    }
}

static void lay_out_steps(bough_course *course) {
    const bough_level_params *params = course->params;
    float noise = slope_of(params->noise);
    float segments = (float)params->segments;
    for (int32_t i = 0; i <= params->segments; i++) {
        float at = i < params->segments ? bough_biased(params->segment_bias, (float)i / segments) : 1;
        float next =
            i + 1 < params->segments ? bough_biased(params->segment_bias, (float)(i + 1) / segments) : 1;
        float middle = (at + next) / 2;
        bough_step *step = &course->steps[i];
        *step = (bough_step){.at = at,
                             .length = next - at,
                             .radius = bough_curve_at(&params->radius_curve, at),
                             .pull = (next - at) * bough_curve_at(&params->pull_curve, middle),
                             .helix = middle * params->helix_turns};
        float noisy = bough_curve_at(&params->noise_curve, middle);
        weigh_knots(step, params->noise_knots, middle, noise * noisy);
        /* A random walk grows with the root of its steps, and this one has two directions. */
        step->drift =
            params->drift * BOUGH_TURNS_PER_DEGREE * noisy * w_first(w_sqrt(w_set(step->length / 2)));
    }
}

void bough_course_start(bough_course *course, const bough_growth *growth, const bough_level_params *params,
                        uint32_t level, bough_stem_kind kind) {
    course->growth = growth;
    course->params = params;
    course->level = (uint16_t)level;
    course->kind = kind;
    course->trace = bough_wide_aligned(growth->memory->trace.items);
    course->forking = params->segments > 1 && (params->forks > 0 || params->base_forks > 0);
    course->helix_slope = slope_of(params->helix_angle);
    course->shape_key = bough_key(growth, params->placement.seed, FOR_SHAPE);
    course->noise_key = bough_key(growth, params->noise_seed, FOR_NOISE);
    course->fork_key = bough_key(growth, params->placement.seed, FOR_FORKS);
    course->drift_key = bough_key(growth, params->noise_seed, FOR_DRIFT);
    for (int32_t i = 0; i < params->segments; i++) {
        course->waiting_forks[i] = BOUGH_NO_FORK;
    }
    lay_out_steps(course);
    if (course->forking) {
        share_out_forks(course);
    }
}

const char *bough_course_name(const bough_course *course) {
#define LEVEL(number) "the count, spacing or forks of level " #number
    static const char *const names[BOUGH_MAX_LEVELS] = {"the count or forks of the trunk",
                                                        LEVEL(1),
                                                        LEVEL(2),
                                                        LEVEL(3),
                                                        LEVEL(4),
                                                        LEVEL(5),
                                                        LEVEL(6),
                                                        LEVEL(7)};
    return course->kind == BOUGH_STEM_ROOT ? "the count, spacing or forks of the roots"
                                           : names[course->level];
}
