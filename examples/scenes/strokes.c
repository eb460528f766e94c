#include "scenes/strokes.h"

#include <cglm/util.h>
#include <string.h>

/* Lower than what the model is sure of, which wins where two are too near. */
#define PAINTED_SCORE 0.3f

/* Limits the points that are tried along one leg of a stroke. */
#define MOST_STEPS 4096

/* The pixels along one axis that a leg may touch, from `first` up to `end`. */
typedef struct pixel_span {
    uint32_t first;
    uint32_t end;
} pixel_span;

static pixel_span span_of(const float from[3], const float to[3], int axis, uint32_t size) {
    float radius = fmaxf(from[2], to[2]);
    return (pixel_span){(uint32_t)glm_clamp(fminf(from[axis], to[axis]) - radius, 0, (float)size),
                        (uint32_t)glm_clamp(fmaxf(from[axis], to[axis]) + radius + 1, 0, (float)size)};
}

static void paint_leg(uint8_t *pixels, const bough_map_frame *frame, const float from[3], const float to[3],
                      uint8_t value) {
    pixel_span columns = span_of(from, to, 0, frame->width);
    pixel_span rows = span_of(from, to, 1, frame->height);
    const float way[2] = {to[0] - from[0], to[1] - from[1]};
    float inverse = 1 / fmaxf(way[0] * way[0] + way[1] * way[1], 1e-6f);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        for (uint32_t column = columns.first; column < columns.end; column++) {
            float x = (float)column + 0.5f - from[0];
            float y = (float)row + 0.5f - from[1];
            float along = glm_clamp_zo((x * way[0] + y * way[1]) * inverse);
            float radius = fmaxf(glm_lerp(from[2], to[2], along), 0);
            if (glm_pow2(x - along * way[0]) + glm_pow2(y - along * way[1]) < radius * radius) {
                pixels[(size_t)row * frame->width + column] = value;
            }
        }
    }
}

void paint_stroke(uint8_t *pixels, const bough_map_frame *frame, const bough_stroke_params *stroke) {
    for (uint32_t i = 0; i < stroke->points.count; i++) {
        paint_leg(pixels, frame, stroke->points.points[i - (i > 0)], stroke->points.points[i],
                  stroke->erase ? 0 : 255);
    }
}

void paint_strokes(uint8_t *pixels, const bough_map_frame *frame, const bough_list *strokes) {
    for (uint32_t i = 0; i < strokes->count; i++) {
        paint_stroke(pixels, frame, (const bough_stroke_params *)strokes->items + i);
    }
}

static bool is_marked(const bough_mask *mask, const bough_tree_centre *centre) {
    float x = centre->x / mask->frame.metres_per_pixel;
    float y = centre->z / mask->frame.metres_per_pixel;
    return x >= 0 && y >= 0 && x < (float)mask->frame.width && y < (float)mask->frame.height &&
           mask->pixels[(size_t)y * mask->frame.width + (size_t)x] >= 128;
}

typedef struct sowing {
    bough_array *centres;
    const bough_mask *mask;
    bough_mask taken; /* the ground within `spacing` of a centre, coarsely */
    float spacing;
} sowing;

static void take_ground(const sowing *job, const bough_tree_centre *centre) {
    float metres = job->taken.frame.metres_per_pixel;
    const float disc[3] = {centre->x / metres, centre->z / metres, fmaxf(job->spacing / metres, 1)};
    paint_leg((uint8_t *)job->taken.pixels, &job->taken.frame, disc, disc, 255);
}

static bool add_along(const sowing *job, const float from[3], const float to[3], bough_error *error) {
    bough_array *centres = job->centres;
    float metres = job->mask->frame.metres_per_pixel;
    float length = hypotf(to[0] - from[0], to[1] - from[1]) * metres;
    uint32_t steps = (uint32_t)fminf(3 * length / job->spacing, MOST_STEPS) + 1;
    for (uint32_t step = 1; step <= steps; step++) {
        float along = (float)step / (float)steps;
        bough_tree_centre centre = {glm_lerp(from[0], to[0], along) * metres,
                                    glm_lerp(from[1], to[1], along) * metres, PAINTED_SCORE};
        if (!is_marked(job->mask, &centre) || is_marked(&job->taken, &centre)) {
            continue;
        }
        if (!bough_array_reserve(centres, centres->count + 1, sizeof centre, NULL, error)) {
            return false;
        }
        ((bough_tree_centre *)centres->items)[centres->count++] = centre;
        take_ground(job, &centre);
    }
    return true;
}

bool add_painted_centres(bough_array *centres, const bough_mask *mask, const bough_list *strokes,
                         float spacing, bough_error *error) {
    float coarseness = fmaxf(spacing / 6 / mask->frame.metres_per_pixel, 1);
    bough_map_frame frame = {(uint32_t)((float)mask->frame.width / coarseness) + 1,
                             (uint32_t)((float)mask->frame.height / coarseness) + 1, 0, 0,
                             mask->frame.metres_per_pixel * coarseness};
    uint8_t *taken = bough_allocate(NULL, frame.width, frame.height, error);
    if (!taken) {
        return false;
    }
    sowing job = {centres, mask, {memset(taken, 0, (size_t)frame.width * frame.height), frame}, spacing};
    for (size_t i = 0; i < centres->count; i++) {
        const bough_tree_centre *centre = (const bough_tree_centre *)centres->items + i;
        if (is_marked(mask, centre)) { /* one that has been erased is in nobody's way */
            take_ground(&job, centre);
        }
    }
    bool ok = true;
    for (uint32_t index = 0; index < strokes->count; index++) {
        const bough_stroke_params *stroke = (const bough_stroke_params *)strokes->items + index;
        for (uint32_t i = 0; ok && !stroke->erase && i < stroke->points.count; i++) {
            ok = add_along(&job, stroke->points.points[i - (i > 0)], stroke->points.points[i], error);
        }
    }
    bough_release(NULL, taken);
    return ok;
}
