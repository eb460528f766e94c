/* Draws the points that the crown grows towards, and leaves out those that obstacles take. */
#include "runtime/colonize/colony.h"
#include "runtime/colonize/obstacles.h"

/* A shape with next to no volume gets fewer attractors rather than endless tries. */
#define TRIES_EACH 64
#define LEAN_SAMPLES 256
#define STEEPEST_LEAN 0.6f

/* Smooth noise: the sum of four plane waves. */
typedef struct waves {
    wide3 frequency;
    wide phase;
} waves;

typedef struct crown {
    const bough_colonize_params *params;
    float widest; /* of the profile */
    waves bulges;
    waves gaps;
} crown;

static waves draw_waves(uint32_t key, float frequency) {
    wide_bits random = wb_keyed(wb_make(0, 1, 2, 3), key);
    wide3 way = {w_draw(random, 0, 1), w_draw(random, 1, 1), w_draw(random, 2, 1)};
    wide spread = w_scale(w_make(0.7f, 0.9f, 1.1f, 1.4f), frequency);
    return (waves){w3_mul(w3_unit_or(way, w3_set(1, 0, 0)), spread), w_draw(random, 3, 0.5f)};
}

/* Nearly always from -1 to 1. */
static float waves_at(const waves *noise, vec3s point) {
    wide height =
        w_angle(w_add(w3_dot(noise->frequency, w3_set(point.x, point.y, point.z)), noise->phase)).sin;
    return (w_lane(height, 0) + w_lane(height, 1) + w_lane(height, 2) + w_lane(height, 3)) * 0.4f;
}

static crown crown_of(const bough_colony *colony) {
    const bough_colonize_params *params = colony->params;
    crown shape = {params, 0, draw_waves(bough_hash_pair(colony->key, 0), 0.9f),
                   draw_waves(bough_hash_pair(colony->key, 1), 1 / params->gap_spacing)};
    for (uint32_t i = 0; i < params->profile.count; i++) {
        shape.widest = bough_max(shape.widest, params->profile.points[i][1]);
    }
    return shape;
}

/* Whether a point is in the crown shrunk to `size`. X and Z are in half widths, and Y runs from 0 to 1. */
static bool is_within(const crown *shape, vec3s at, float size) {
    if (at.y >= size) {
        return false;
    }
    float radius = size * bough_curve_at(&shape->params->profile, at.y / size);
    return at.x * at.x + at.z * at.z < radius * radius;
}

static bool try_point(const crown *shape, uint32_t key, vec3s *point) {
    const bough_colonize_params *params = shape->params;
    vec3s at = v3((2 * bough_hash_unit(bough_hash_pair(key, 0)) - 1) * shape->widest,
                  bough_hash_unit(bough_hash_pair(key, 1)),
                  (2 * bough_hash_unit(bough_hash_pair(key, 2)) - 1) * shape->widest);
    if (!is_within(shape, at, 1) ||
        (bough_hash_unit(key) >= params->core_density && is_within(shape, at, params->core))) {
        return false;
    }
    float swell = 1 + params->bulges * waves_at(&shape->bulges, v3(at.x, 2 * at.y, at.z));
    float height = 0.5f + (at.y - 0.5f) * (1 + swell) / 2;
    *point = v3(at.x * swell * params->width / 2, params->bottom + height * (params->top - params->bottom),
                at.z * swell * params->width / 2);
    return params->gaps == 0 || waves_at(&shape->gaps, *point) > 1.7f * (params->gaps - 0.5f);
}

static uint32_t fill_crown(const bough_colony *colony, vec3s *points, uint32_t wanted) {
    crown shape = crown_of(colony);
    uint32_t count = 0;
    for (uint32_t tried = 0; count < wanted && tried < TRIES_EACH * wanted; tried++) {
        if (try_point(&shape, bough_hash_pair(colony->key, tried + 2), &points[count])) {
            points[count] = glms_vec3_scale(points[count], colony->growth->scale);
            count++;
        }
    }
    return count;
}

/* A point is of use if it is clear of obstacles and the tree's axis can see it, which leaves out the inside
 * of a building and the far side of a wall. */
static bool is_free(const bough_colony *colony, vec3s point) {
    const bough_surroundings *around = colony->growth->surroundings;
    vec3s axis = v3_step(v3(0, point.y, 0), colony->lean, point.y);
    return bough_nearest_obstacle(around, point, colony->clearance).gap >= colony->clearance &&
           !bough_surface_between(around, axis, point);
}

/* Towards where the middle of the crown has moved, now that part of it is taken. */
static vec3s find_lean(const bough_colony *colony, const vec3s *points, uint32_t count) {
    vec3s all = v3(0, 0, 0);
    vec3s left = v3(0, 0, 0);
    uint32_t free_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        all = glms_vec3_add(all, points[i]);
        if (is_free(colony, points[i])) {
            left = glms_vec3_add(left, points[i]);
            free_count++;
        }
    }
    if (free_count == 0 || all.y <= 0) {
        return v3(0, 0, 0);
    }
    vec3s moved = glms_vec3_sub(glms_vec3_scale(left, (float)count / (float)free_count), all);
    moved = glms_vec3_scale(v3(moved.x, 0, moved.z), colony->params->lean / 2);
    return glms_vec3_scale(moved, 1 / bough_max(all.y, glms_vec3_norm(moved) / STEEPEST_LEAN));
}

static void leave_out_taken(bough_colony *colony, bough_array *array) {
    vec3s *points = array->items;
    size_t kept = 0;
    for (size_t i = 0; i < array->count; i++) {
        points[kept] = v3_step(points[i], colony->lean, points[i].y);
        kept += is_free(colony, points[kept]);
    }
    colony->room = (float)(kept + 1) / (float)(array->count + 1);
    array->count = kept;
}

bool bough_scatter_attractors(bough_colony *colony) {
    const bough_surroundings *around = colony->growth->surroundings;
    bough_array *points = &colony->memory->points;
    bool given = around->attractor_count > 0;
    uint32_t wanted = given ? around->attractor_count : (uint32_t)colony->params->attractors;
    points->count = 0;
    if (!bough_store_allows(colony->growth->store, wanted, "the attractors", colony->growth->error) ||
        !bough_colony_reserve(colony, points, wanted, sizeof(vec3s))) {
        return false;
    }
    if (given) {
        memcpy(points->items, around->attractors, wanted * sizeof(vec3s));
    }
    points->count = given ? wanted : fill_crown(colony, points->items, wanted);
    colony->room = 1;
    if (bough_has_obstacles(around)) {
        uint32_t samples = given ? 0 : bough_fewer((uint32_t)points->count, LEAN_SAMPLES);
        colony->lean = find_lean(colony, points->items, samples);
        leave_out_taken(colony, points);
    }
    return true;
}
