/* One frame: cells against the frustum, then their trees four at a time, then a counting sort into lists. */
#include "runtime/base/wide_math.h"
#include "runtime/forest/culler.h"

#include <math.h>

#define PLANES 6

/* Points with normal . point + offset >= 0 are inside. */
typedef struct view_plane {
    float normal[3];
    float offset;
} view_plane;

typedef struct plane_set {
    view_plane planes[PLANES];
    int count;
} plane_set;

/* Four trees' balls in the world. */
typedef struct wide_balls {
    wide centre[3];
    wide radius;
    wide height;
    wide coarsest_below;
} wide_balls;

/* A plane at infinity has no normal, and is left out. */
static plane_set frustum_of(const float matrix[16]) {
    plane_set frustum = {.count = 0};
    for (int side = 0; side < PLANES; side++) {
        float row[4];
        for (int i = 0; i < 4; i++) {
            row[i] = matrix[4 * i + 3] + (side % 2 ? -1.0f : 1.0f) * matrix[4 * i + side / 2];
        }
        float length = sqrtf(row[0] * row[0] + row[1] * row[1] + row[2] * row[2]);
        if (length > 1e-12f) {
            frustum.planes[frustum.count++] =
                (view_plane){{row[0] / length, row[1] / length, row[2] / length}, row[3] / length};
        }
    }
    return frustum;
}

/* Returns false for a box outside the frustum, and otherwise finds the planes that cut it. */
static bool find_cutting(const plane_set *frustum, const bough_bounds *box, plane_set *cutting) {
    cutting->count = 0;
    for (const view_plane *plane = frustum->planes; plane < frustum->planes + frustum->count; plane++) {
        float inmost = plane->offset;
        float outmost = plane->offset;
        for (int axis = 0; axis < 3; axis++) {
            float low = plane->normal[axis] * box->min[axis];
            float high = plane->normal[axis] * box->max[axis];
            inmost += bough_max(low, high);
            outmost += bough_min(low, high);
        }
        if (inmost < 0) {
            return false;
        }
        cutting->planes[cutting->count] = *plane;
        cutting->count += outmost < 0;
    }
    return true;
}

BOUGH_INLINE wide_balls load_balls(const bough_culler *culler, uint32_t tree, const uint32_t models[4]) {
    const bough_forest *forest = culler->forest;
    const bough_model_ball *balls = culler->balls;
    wide even[2] = {w_load(&balls[models[0]]), w_load(&balls[models[2]])};
    wide odd[2] = {w_load(&balls[models[1]]), w_load(&balls[models[3]])};
    wide front[2] = {w_zip_low(even[0], even[1]), w_zip_low(odd[0], odd[1])};
    wide back[2] = {w_zip_high(even[0], even[1]), w_zip_high(odd[0], odd[1])};
    wide scale = w_load(bough_column_at(forest, BOUGH_COLUMN_SCALE, tree));
    wide foot = w_load(bough_column_at(forest, BOUGH_COLUMN_Y, tree));
    return (wide_balls){.centre = {w_load(bough_column_at(forest, BOUGH_COLUMN_X, tree)),
                                   w_mul_add(w_zip_low(front[0], front[1]), scale, foot),
                                   w_load(bough_column_at(forest, BOUGH_COLUMN_Z, tree))},
                        .radius = w_mul(w_zip_high(front[0], front[1]), scale),
                        .height = w_mul(w_zip_low(back[0], back[1]), scale),
                        .coarsest_below = w_zip_high(back[0], back[1])};
}

BOUGH_INLINE wide_bits is_outside(const wide_balls *balls, const plane_set *cutting) {
    wide_bits outside = wb_set(0);
    for (const view_plane *plane = cutting->planes; plane < cutting->planes + cutting->count; plane++) {
        wide depth = w_plus(balls->radius, plane->offset);
        for (int axis = 0; axis < 3; axis++) {
            depth = w_mul_add(balls->centre[axis], w_set(plane->normal[axis]), depth);
        }
        outside = wb_or(outside, w_less(depth, w_set(0)));
    }
    return outside;
}

/* bough_screen_size in each lane, at the distance of the ball's centre. */
BOUGH_INLINE wide screen_sizes(const wide_balls *balls, const bough_forest_view *view) {
    wide squared = w_set(1e-6f);
    for (int axis = 0; axis < 3; axis++) {
        wide apart = w_plus(balls->centre[axis], -view->eye[axis]);
        squared = w_mul_add(apart, apart, squared);
    }
    return w_div(w_scale(balls->height, view->focal_pixels), w_sqrt(squared));
}

/* Corrects a sighting that was taken to be at its coarsest level. Returns how many it has become. */
static uint32_t refine(bough_sighting *sighting, const bough_ladder *ladder, float pixels) {
    bough_lod_choice choice = bough_pick_lod(ladder, pixels);
    sighting->list += choice.lod - (ladder->count - 1);
    sighting->fade = choice.blend;
    sighting[1] = sighting[0];
    sighting[1].list++;
    sighting[1].fade = -choice.blend;
    return choice.blend > 0 ? 2 : 1;
}

/* Adds those in view of the trees from `tree`, of which `left` belong to the cell. */
BOUGH_INLINE bough_sighting *sight_four(const bough_culler *culler, const bough_forest_view *view,
                                        const plane_set *cutting, uint32_t tree, uint32_t left,
                                        bough_sighting *next) {
    uint32_t models[4];
    memcpy(models, bough_column_at(culler->forest, BOUGH_COLUMN_MODEL, tree), sizeof models);
    wide_balls balls = load_balls(culler, tree, models);
    wide sizes = screen_sizes(&balls, view);
    wide_bits hidden = wb_or(is_outside(&balls, cutting), w_less(sizes, w_set(view->min_pixels)));
    wide_bits seen = wb_and(wb_xor(hidden, wb_set(UINT32_MAX)), wb_first_lanes(left));
    if (!wb_any(seen)) {
        return next;
    }
    wide_angle turn =
        w_angle(w_scale(w_load(bough_column_at(culler->forest, BOUGH_COLUMN_TURN, tree)), 0.5f / BOUGH_PI));
    uint32_t shown[4], coarsest[4];
    float pixels[4], cosines[4], sines[4];
    wb_store(shown, seen);
    wb_store(coarsest, w_less(sizes, balls.coarsest_below));
    w_store(pixels, sizes);
    w_store(cosines, turn.cos);
    w_store(sines, turn.sin);
    for (uint32_t lane = 0; lane < 4; lane++) {
        const bough_model_levels *levels = &culler->levels[models[lane]];
        *next = (bough_sighting){tree + lane, levels->coarsest_list, cosines[lane], sines[lane], 0};
        next += shown[lane] & ~coarsest[lane] ? refine(next, levels->ladder, pixels[lane]) : shown[lane] & 1;
    }
    return next;
}

/* Returns how many sightings there are; it stops soon after passing the capacity. */
static size_t sight_trees(const bough_culler *culler, const bough_forest_view *view) {
    const plane_set frustum = frustum_of(view->view_projection);
    const bough_sighting *full = culler->sightings + culler->capacity;
    bough_sighting *next = culler->sightings;
    for (uint32_t i = 0; i < culler->forest->info.cell_count; i++) {
        const bough_forest_cell *cell = &culler->cells[i];
        plane_set cutting;
        uint32_t count = find_cutting(&frustum, &cell->bounds, &cutting) ? cell->tree_count : 0;
        for (uint32_t done = 0; done < count && next <= full; done += 4) {
            next = sight_four(culler, view, &cutting, cell->first_tree + done, count - done, next);
        }
    }
    return (size_t)(next - culler->sightings);
}

/* Leaves each cursor at its list's start. Returns the number of lists. */
static uint32_t lay_out_lists(bough_culler *culler, uint32_t count) {
    uint32_t possible = culler->forest->info.model_count * BOUGH_MAX_LODS;
    uint32_t *cursors = memset(culler->cursors, 0, possible * sizeof *cursors);
    for (uint32_t i = 0; i < count; i++) {
        cursors[culler->sightings[i].list]++;
    }
    uint32_t lists = 0;
    for (uint32_t list = 0, first = 0; first < count; list++) {
        uint32_t length = cursors[list];
        if (length > 0) {
            culler->lists[lists++] =
                (bough_draw_list){list / BOUGH_MAX_LODS, list % BOUGH_MAX_LODS, first, length};
        }
        cursors[list] = first;
        first += length;
    }
    return lists;
}

static void fill_lists(const bough_culler *culler, uint32_t count) {
    const uint8_t *columns[BOUGH_COLUMN_SCALE + 1];
    for (bough_column column = 0; column <= BOUGH_COLUMN_SCALE; column++) {
        columns[column] = bough_column_at(culler->forest, column, 0);
    }
    for (const bough_sighting *seen = culler->sightings; seen < culler->sightings + count; seen++) {
        size_t at = (size_t)seen->tree * 4;
        culler->trees[culler->cursors[seen->list]++] = (bough_drawn_tree){
            {bough_load_float(columns[BOUGH_COLUMN_X] + at), bough_load_float(columns[BOUGH_COLUMN_Y] + at),
             bough_load_float(columns[BOUGH_COLUMN_Z] + at)},
            bough_load_float(columns[BOUGH_COLUMN_SCALE] + at),
            seen->cos_turn,
            seen->sin_turn,
            seen->fade,
            seen->tree};
    }
}

bough_draw_lists bough_cull(bough_culler *culler, const bough_forest_view *view) {
    size_t sighted = sight_trees(culler, view);
    uint32_t count = sighted < culler->capacity ? (uint32_t)sighted : culler->capacity;
    uint32_t list_count = lay_out_lists(culler, count);
    fill_lists(culler, count);
    return (bough_draw_lists){culler->lists, culler->trees, list_count, count, sighted > count};
}
