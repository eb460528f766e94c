/* One frame: blocks and cells against the frustum, then their trees four at a time, then a counting sort into
 * lists. */
#include "runtime/base/wide_math.h"
#include "runtime/base/wide_vector.h"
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
    wide foot;
    wide scale;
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
    wide4 own = w4_transpose(w_load(&balls[models[0]]), w_load(&balls[models[1]]), w_load(&balls[models[2]]),
                             w_load(&balls[models[3]]));
    wide scale = w_load(bough_column_at(forest, BOUGH_COLUMN_SCALE, tree));
    wide foot = w_load(bough_column_at(forest, BOUGH_COLUMN_Y, tree));
    return (wide_balls){.centre = {w_load(bough_column_at(forest, BOUGH_COLUMN_X, tree)),
                                   w_mul_add(own.v.x, scale, foot),
                                   w_load(bough_column_at(forest, BOUGH_COLUMN_Z, tree))},
                        .foot = foot,
                        .scale = scale,
                        .radius = w_mul(own.v.y, scale),
                        .height = w_mul(own.v.z, scale),
                        .coarsest_below = own.w};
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

/* The two sides of bough_screen_size's fraction, squared, so that most trees need no root or division. */
typedef struct wide_sizes {
    wide height;
    wide distance; /* of the ball's centre */
} wide_sizes;

BOUGH_INLINE wide_sizes screen_sizes(const wide_balls *balls, const bough_forest_view *view) {
    wide squared = w_set(1e-6f);
    for (int axis = 0; axis < 3; axis++) {
        wide apart = w_plus(balls->centre[axis], -view->eye[axis]);
        squared = w_mul_add(apart, apart, squared);
    }
    wide height = w_scale(balls->height, view->focal_pixels);
    return (wide_sizes){w_mul(height, height), squared};
}

BOUGH_INLINE wide_bits looks_below(wide_sizes sizes, wide pixels) {
    return w_less(sizes.height, w_mul(w_mul(pixels, pixels), sizes.distance));
}

/* Corrects a sighting that was taken to be at its coarsest level. Returns how many it has become. */
static size_t refine(bough_drawn_tree *tree, uint32_t *list, const bough_ladder *ladder, float pixels) {
    bough_lod_choice choice = bough_pick_lod(ladder, pixels);
    list[0] += choice.lod - (ladder->count - 1);
    list[1] = list[0] + 1;
    tree[1] = tree[0];
    tree[0].fade = choice.blend;
    tree[1].fade = -choice.blend;
    return choice.blend > 0 ? 2 : 1;
}

/* Four trees as the two halves of a bough_drawn_tree each. */
typedef struct drawn_four {
    wide4 places;
    wide4 turns;
} drawn_four;

BOUGH_INLINE drawn_four draw_four(const bough_forest *forest, const wide_balls *balls, uint32_t tree) {
    wide_angle turn =
        w_angle(w_scale(w_load(bough_column_at(forest, BOUGH_COLUMN_TURN, tree)), 0.5f / BOUGH_PI));
    wide indices = w_from_bits(wb_add(wb_set(tree), wb_make(0, 1, 2, 3)));
    return (drawn_four){w4_transpose(balls->centre[0], balls->foot, balls->centre[2], balls->scale),
                        w4_transpose(turn.cos, turn.sin, w_set(0), indices)};
}

/* Adds to `count` sightings those in view of the trees from `tree`, of which `left` belong to the cell. */
BOUGH_INLINE size_t sight_four(const bough_culler *culler, const bough_forest_view *view,
                               const plane_set *cutting, uint32_t tree, uint32_t left, size_t count) {
    uint32_t models[4];
    memcpy(models, bough_column_at(culler->forest, BOUGH_COLUMN_MODEL, tree), sizeof models);
    wide_balls balls = load_balls(culler, tree, models);
    wide_sizes sizes = screen_sizes(&balls, view);
    wide_bits hidden = wb_or(is_outside(&balls, cutting), looks_below(sizes, w_set(view->min_pixels)));
    wide_bits seen = wb_and(wb_xor(hidden, wb_set(UINT32_MAX)), wb_first_lanes(left));
    if (!wb_any(seen)) {
        return count;
    }
    drawn_four drawn = draw_four(culler->forest, &balls, tree);
    const wide places[4] = {drawn.places.v.x, drawn.places.v.y, drawn.places.v.z, drawn.places.w};
    const wide turns[4] = {drawn.turns.v.x, drawn.turns.v.y, drawn.turns.v.z, drawn.turns.w};
    wide_bits finer = wb_and(seen, wb_xor(looks_below(sizes, balls.coarsest_below), wb_set(UINT32_MAX)));
    bool plain = !wb_any(wb_or(finer, wb_xor(seen, wb_set(UINT32_MAX))));
    for (int lane = 0; lane < 4; lane++) {
        const bough_model_levels *levels = &culler->levels[models[lane]];
        bough_drawn_tree *next = &culler->sighted[count];
        w_store(next, places[lane]);
        w_store((char *)next + sizeof(wide), turns[lane]);
        culler->sighted_lists[count] = levels->coarsest_list;
        if (plain) {
            count++;
        } else if (wb_lane(finer, lane)) {
            float pixels = sqrtf(w_lane(sizes.height, lane) / w_lane(sizes.distance, lane));
            count += refine(next, &culler->sighted_lists[count], levels->ladder, pixels);
        } else {
            count += wb_lane(seen, lane) & 1;
        }
    }
    return count;
}

/* Stops soon after passing the capacity. The copies tell the compiler that no store changes them. */
static size_t sight_cell(bough_culler culler, bough_forest_view view, const plane_set *cutting,
                         bough_forest_cell cell, size_t count) {
    for (uint32_t done = 0; done < cell.tree_count && count <= culler.capacity; done += 4) {
        count = sight_four(&culler, &view, cutting, cell.first_tree + done, cell.tree_count - done, count);
    }
    return count;
}

static size_t sight_trees(const bough_culler *culler, const bough_forest_view *view) {
    const plane_set frustum = frustum_of(view->view_projection);
    uint32_t cells = culler->forest->info.cell_count;
    size_t count = 0;
    for (uint32_t first = 0; first < cells; first += BOUGH_BLOCK_CELLS) {
        plane_set of_block;
        plane_set of_cell;
        bool in_view = find_cutting(&frustum, &culler->blocks[first / BOUGH_BLOCK_CELLS], &of_block);
        for (uint32_t i = first; in_view && i < bough_fewer(first + BOUGH_BLOCK_CELLS, cells); i++) {
            if (find_cutting(&of_block, &culler->cells[i].bounds, &of_cell)) {
                count = sight_cell(*culler, *view, &of_cell, culler->cells[i], count);
            }
        }
    }
    return count;
}

/* Leaves each cursor at its list's start. Returns the number of lists. */
static uint32_t lay_out_lists(bough_culler *culler, uint32_t count) {
    uint32_t possible = culler->forest->info.model_count * BOUGH_MAX_LODS;
    uint32_t *cursors = memset(culler->cursors, 0, possible * sizeof *cursors);
    for (uint32_t i = 0; i < count; i++) {
        cursors[culler->sighted_lists[i]]++;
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

static void fill_lists(bough_culler culler, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        bough_drawn_tree *next = &culler.trees[culler.cursors[culler.sighted_lists[i]]++];
        bough_prefetch(next, 128); /* there are more lists than the processor follows by itself */
        *next = culler.sighted[i];
    }
}

bough_draw_lists bough_cull(bough_culler *culler, const bough_forest_view *view) {
    size_t sighted = sight_trees(culler, view);
    uint32_t count = sighted < culler->capacity ? (uint32_t)sighted : culler->capacity;
    uint32_t list_count = lay_out_lists(culler, count);
    fill_lists(*culler, count);
    return (bough_draw_lists){culler->lists, culler->trees, list_count, count, sighted > count};
}
