/* One frame: blocks and cells against the frustum, then their trees four at a time. */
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

/* What a frame has found so far. */
typedef struct frame_tally {
    size_t sightings;
    uint32_t entries;
    bool overflowed;
} frame_tally;

/* Corrects four trees that were taken to be in view at their coarsest. Returns their number of entries. */
static uint32_t refine(const bough_model_levels *levels, bough_sighting *sighting, const uint32_t seen[4],
                       const uint32_t finer[4], const float pixels[4]) {
    uint32_t entries = 0;
    for (int lane = 0; lane < 4; lane++) {
        if (finer[lane]) {
            uint32_t model = sighting->lists[lane] / BOUGH_MAX_LODS;
            bough_lod_choice choice = bough_pick_lod(levels[model].ladder, pixels[lane]);
            sighting->lists[lane] = model * BOUGH_MAX_LODS + choice.lod;
            sighting->blends[lane] = choice.blend;
            entries += choice.blend > 0;
        }
        sighting->lists[lane] |= ~seen[lane];
        entries += seen[lane] & 1;
    }
    return entries;
}

/* Looks at the trees from `tree`, of which `left` belong to the cell. Returns their number of entries. */
BOUGH_INLINE uint32_t sight_four(const bough_culler *culler, const bough_forest_view *view,
                                 const plane_set *cutting, uint32_t tree, uint32_t left,
                                 bough_sighting *sighting) {
    const wide_bits all = wb_set(UINT32_MAX);
    uint32_t models[4];
    memcpy(models, bough_column_at(culler->forest, BOUGH_COLUMN_MODEL, tree), sizeof models);
    wide_balls balls = load_balls(culler, tree, models);
    wide_sizes sizes = screen_sizes(&balls, view);
    wide_bits hidden = wb_or(is_outside(&balls, cutting), looks_below(sizes, w_set(view->min_pixels)));
    wide_bits seen = wb_and(wb_xor(hidden, all), wb_first_lanes(left));
    if (!wb_any(seen)) {
        return 0;
    }
    *sighting = (bough_sighting){.first_tree = tree};
    for (int lane = 0; lane < 4; lane++) {
        sighting->lists[lane] = culler->levels[models[lane]].coarsest_list;
    }
    wide_bits finer = wb_and(seen, wb_xor(looks_below(sizes, balls.coarsest_below), all));
    if (!wb_any(wb_or(finer, wb_xor(seen, all)))) {
        return 4;
    }
    uint32_t masks[2][4];
    float pixels[4];
    wb_store(masks[0], seen);
    wb_store(masks[1], finer);
    w_store(pixels, w_sqrt(w_div(sizes.height, sizes.distance)));
    return refine(culler->levels, sighting, masks[0], masks[1], pixels);
}

/* The copies tell the compiler that no store changes them. */
static frame_tally sight_cell(bough_culler culler, bough_forest_view view, const plane_set *cutting,
                              bough_forest_cell cell, frame_tally tally) {
    for (uint32_t done = 0; done < cell.tree_count && !tally.overflowed; done += 4) {
        uint32_t entries = sight_four(&culler, &view, cutting, cell.first_tree + done, cell.tree_count - done,
                                      &culler.sightings[tally.sightings]);
        tally.overflowed = tally.entries + entries > culler.capacity;
        if (entries > 0 && !tally.overflowed) {
            tally.entries += entries;
            tally.sightings++;
        }
    }
    return tally;
}

static frame_tally sight_trees(const bough_culler *culler, const bough_forest_view *view) {
    const plane_set frustum = frustum_of(view->view_projection);
    uint32_t cells = culler->forest->info.cell_count;
    frame_tally tally = {0};
    for (uint32_t first = 0; first < cells; first += BOUGH_BLOCK_CELLS) {
        plane_set of_block;
        plane_set of_cell;
        bool in_view = find_cutting(&frustum, &culler->blocks[first / BOUGH_BLOCK_CELLS], &of_block);
        for (uint32_t i = first; in_view && i < bough_fewer(first + BOUGH_BLOCK_CELLS, cells); i++) {
            if (find_cutting(&of_block, &culler->cells[i].bounds, &of_cell)) {
                tally = sight_cell(*culler, *view, &of_cell, culler->cells[i], tally);
            }
        }
    }
    return tally;
}

bough_draw_lists bough_cull(bough_culler *culler, const bough_forest_view *view) {
    frame_tally tally = sight_trees(culler, view);
    uint32_t list_count = bough_sort_into_lists(culler, tally.sightings);
    return (bough_draw_lists){culler->lists, culler->trees, list_count, tally.entries, tally.overflowed};
}
