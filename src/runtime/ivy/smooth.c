/* Turns one step into points on a Catmull-Rom spline, and lifts them wherever it would cut the surface. */
#include "runtime/ivy/touch.h"

#define MOST_HALVINGS 3

/* The cosine of the sharpest outer corner that one segment may go round. */
#define GENTLE 0.88f

typedef struct span_writer {
    ivy_place last;
    ivy_place *places;
    uint32_t count;
} span_writer;

static ivy_place between(const ivy_place *from, const ivy_place *to, float share) {
    return (ivy_place){glms_vec3_lerp(from->centre, to->centre, share),
                       v3_unit_or(glms_vec3_lerp(from->normal, to->normal, share), from->normal)};
}

/* The tangents are as long as the step, so that a short one between two long ones does not loop. */
static ivy_place on_spline(const ivy_place nodes[4], float t, float tension) {
    vec3s chord = glms_vec3_sub(nodes[2].centre, nodes[1].centre);
    float length = glms_vec3_norm(chord);
    vec3s leaving = glms_vec3_normalize(glms_vec3_sub(nodes[2].centre, nodes[0].centre));
    vec3s arriving = glms_vec3_normalize(glms_vec3_sub(nodes[3].centre, nodes[1].centre));
    vec3s early = glms_vec3_sub(glms_vec3_scale(leaving, length), chord);
    vec3s late = glms_vec3_sub(chord, glms_vec3_scale(arriving, length));
    ivy_place place = between(&nodes[1], &nodes[2], t);
    place.centre = v3_step(place.centre, glms_vec3_lerp(early, late, t), t * (1 - t) * tension);
    return place;
}

static bool rounds_a_corner(const ivy_place *from, const ivy_place *to) {
    return glms_vec3_dot(from->normal, to->normal) < GENTLE &&
           glms_vec3_dot(glms_vec3_sub(to->normal, from->normal), glms_vec3_sub(to->centre, from->centre)) >
               0;
}

/* New wood lies closest to the surface, so its line is the one to test. */
static bool extend(const bough_ivy *ivy, span_writer *span, const ivy_place *to, int halvings) {
    float thinnest = ivy->params.tip_radius;
    bool may_halve = halvings < MOST_HALVINGS;
    if (!(may_halve && rounds_a_corner(&span->last, to)) &&
        !bough_ivy_blocked(ivy, ivy_axis(ivy, &span->last, thinnest), ivy_axis(ivy, to, thinnest))) {
        span->last = span->places[span->count++] = *to;
        return true;
    }
    ivy_place middle = between(&span->last, to, 0.5f);
    return may_halve && bough_ivy_push_clear(ivy, &middle) && extend(ivy, span, &middle, halvings + 1) &&
           extend(ivy, span, to, halvings + 1);
}

static uint32_t follow(const bough_ivy *ivy, const ivy_place nodes[4], float tension, ivy_place *places) {
    span_writer span = {nodes[1], places, 0};
    for (int i = 1; i < ivy->params.smoothing; i++) {
        ivy_place place = on_spline(nodes, (float)i / (float)ivy->params.smoothing, tension);
        if (!bough_ivy_push_clear(ivy, &place) || !extend(ivy, &span, &place, 0)) {
            return 0;
        }
    }
    return extend(ivy, &span, &nodes[2], 0) ? span.count : 0;
}

uint32_t bough_ivy_smooth(const bough_ivy *ivy, const ivy_place nodes[4], ivy_place span[IVY_SPAN_POINTS]) {
    uint32_t count = follow(ivy, nodes, 1, span);
    return count > 0 ? count : follow(ivy, nodes, 0, span);
}
