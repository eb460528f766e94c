#define BOUGH_ANY_LANES
#include "runtime/grow/placed.h"

#include "runtime/grow/edits.h"

#include <cglm/vec3.h>

#define SAMPLES_PER_SPAN 16
#define MOST_SAMPLES (BOUGH_PATH_POINTS * SAMPLES_PER_SPAN + 1)

/* A spline, cut finely enough to be measured. */
typedef struct polyline {
    uint32_t count;
    vec3 points[MOST_SAMPLES];
    float distances[MOST_SAMPLES];
} polyline;

/* Catmull-Rom between the middle two of four points. */
static void spline_point(vec3 control[4], float t, vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        float leave = (control[2][axis] - control[0][axis]) / 2;
        float arrive = (control[3][axis] - control[1][axis]) / 2;
        float rise = control[2][axis] - control[1][axis];
        point[axis] = control[1][axis] +
                      t * (leave + t * (3 * rise - 2 * leave - arrive + t * (leave + arrive - 2 * rise)));
    }
}

/* A branch's spline starts where it is attached, and a trunk's at its first point. Returns that start. */
static wide3 sample_spline(const bough_placed_params *placed, float scale, polyline *line) {
    vec3 control[BOUGH_PATH_POINTS + 3] = {{0}};
    uint32_t last = placed->level == 0 ? 0 : 1;
    for (uint32_t i = 0; i < placed->points.count; i++) {
        glm_vec3_scale((float *)placed->points.points[i], scale, control[++last]);
    }
    glm_vec3_copy(control[1], control[0]);
    glm_vec3_copy(control[last], control[last + 1]);
    line->count = (last - 1) * SAMPLES_PER_SPAN + 1;
    glm_vec3_zero(line->points[0]);
    line->distances[0] = 0;
    for (uint32_t i = 1; i < line->count; i++) {
        uint32_t span = (i - 1) / SAMPLES_PER_SPAN;
        spline_point(control + span, (float)(i - span * SAMPLES_PER_SPAN) / SAMPLES_PER_SPAN,
                     line->points[i]);
        glm_vec3_sub(line->points[i], control[1], line->points[i]);
        vec3 step;
        glm_vec3_sub(line->points[i], line->points[i - 1], step);
        line->distances[i] = line->distances[i - 1] + glm_vec3_norm(step);
    }
    return w3_set(control[1][0], control[1][1], control[1][2]);
}

/* Puts the level's nodes on the line, at the same shares of the length as on any other stem. */
static void trace_line(const bough_course *course, polyline *line, bough_trace *trace) {
    uint32_t sample = 1;
    for (int32_t i = 0; i <= course->params->segments; i++) {
        float wanted = course->steps[i].at * line->distances[line->count - 1];
        while (sample + 1 < line->count && line->distances[sample] < wanted) {
            sample++;
        }
        float gap = line->distances[sample] - line->distances[sample - 1];
        const float *from = line->points[sample - 1];
        const float *to = line->points[sample];
        trace->offsets[i] = w3_mix(w3_set(from[0], from[1], from[2]), w3_set(to[0], to[1], to[2]),
                                   w_set((wanted - line->distances[sample - 1]) / bough_max(gap, 1e-12f)));
        trace->girths[i] = w_set(1);
    }
}

static void store_placed(const bough_course *course, const bough_placed_params *placed, uint32_t id,
                         const bough_sites *site) {
    bough_edits edits = bough_edits_of(course->growth, wb_set(id));
    float scale = course->growth->scale;
    polyline line;
    wide3 start = sample_spline(placed, scale * w_first(edits.length_scale), &line);
    float length = line.distances[line.count - 1];
    if (line.count < 2 || length < SHORTEST_STEM) {
        return;
    }
    wide radius =
        placed->radius > 0 ? w_set(placed->radius * scale) : bough_shoot_radius(course, site, w_set(length));
    bough_shoots shoots = {
        .alive = wb_and(edits.kept, wb_first_lanes(1)),
        .id = wb_set(id),
        .parent = site->parent,
        .along = site->along,
        .position = w3_add(site->position, start),
        .bend_side = site->normal,
        .length = w_set(length),
        .radius = w_mul(radius, edits.radius_scale),
        .place = site->place,
    };

    trace_line(course, &line, course->trace);
    bough_store_shoots(course, &shoots, course->trace);
}

/* Returns the index just past the tier if no stem has the id. */
static uint32_t find_stem(const bough_store *store, bough_tier tier, uint32_t id) {
    uint32_t index = tier.first;
    while (index < tier.first + tier.count && ((const bough_stem *)store->stems.items)[index].id != id) {
        index++;
    }
    return index;
}

bool bough_grow_placed(const bough_course *course, bough_tier parents) {
    const bough_growth *growth = course->growth;
    const bough_placed_params *placed = growth->species->placed.items;
    for (uint32_t i = 0; i < growth->species->placed.count; i++) {
        if (placed[i].level != course->level) {
            continue;
        }
        uint32_t parent = parents.params ? find_stem(growth->store, parents, placed[i].parent) : 0;
        if (parent == parents.first + parents.count) {
            continue;
        }
        if (!bough_reserve_stems(course, 1, 0)) {
            return false;
        }
        bough_sites site;
        bough_site_on(growth, parents, parent, placed[i].at, &site);
        store_placed(course, &placed[i], bough_placed_id(growth->species, i), &site);
    }
    return true;
}
