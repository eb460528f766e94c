/* Checks a forest once, so that nothing that reads it has to. */
#include "runtime/base/error.h"
#include "runtime/base/wide.h"
#include "runtime/forest/format.h"

/* Cells' sizes and draw lists count in 32 bits, and a fading tree is listed twice. */
#define MOST_TREES 0x10000000U

static bool is_sane(float value) {
    return value >= -BOUGH_FOREST_LARGEST && value <= BOUGH_FOREST_LARGEST;
}

static bool count_parts(bough_forest *forest) {
    size_t column_bytes = forest->columns[0].left;
    size_t trees = column_bytes / 4 - BOUGH_COLUMN_SPARE;
    size_t models = forest->models.left / BOUGH_MODEL_BYTES;
    size_t cells = forest->cells.left / BOUGH_CELL_BYTES;
    bool ok = column_bytes % 4 == 0 && trees <= MOST_TREES && models <= trees && cells <= trees &&
              forest->models.left % BOUGH_MODEL_BYTES == 0 && forest->cells.left % BOUGH_CELL_BYTES == 0;
    for (int column = 0; column < BOUGH_COLUMN_COUNT; column++) {
        ok = ok && forest->columns[column].left == column_bytes;
    }
    forest->info.tree_count = (uint32_t)trees;
    forest->info.model_count = (uint32_t)models;
    forest->info.cell_count = (uint32_t)cells;
    return ok;
}

static bool check_models(const bough_forest *forest) {
    uint32_t last_species = 0;
    for (uint32_t i = 0; i < forest->info.model_count; i++) {
        bough_forest_model model = bough_forest_model_at(forest, i);
        if (model.species < last_species || model.species >= forest->info.species_count ||
            !is_sane(model.middle) || !is_sane(model.radius) || !is_sane(model.height) || model.radius < 0 ||
            model.height < 0) {
            return false;
        }
        last_species = model.species;
    }
    return true;
}

void bough_bounds_gather(bough_bounds *all, const bough_bounds *one, bool is_first) {
    for (int axis = 0; axis < 3; axis++) {
        all->min[axis] = is_first ? one->min[axis] : bough_min(all->min[axis], one->min[axis]);
        all->max[axis] = is_first ? one->max[axis] : bough_max(all->max[axis], one->max[axis]);
    }
}

static bool check_cells(bough_forest *forest) {
    uint64_t trees = 0;
    for (uint32_t i = 0; i < forest->info.cell_count; i++) {
        bough_forest_cell cell = bough_forest_cell_at(forest, i);
        for (int axis = 0; axis < 3; axis++) {
            float low = cell.bounds.min[axis];
            float high = cell.bounds.max[axis];
            if (!is_sane(low) || !is_sane(high) || low > high) {
                return false;
            }
        }
        bough_bounds_gather(&forest->info.bounds, &cell.bounds, i == 0);
        trees += cell.tree_count;
    }
    return trees == forest->info.tree_count;
}

/* Whether every word of a column, the spare ones too, is at most `most` once `kept` has masked it. Floats
 * without their signs are in the order of their bits, with infinity and NaN last. */
static bool is_within(const bough_forest *forest, bough_column column, uint32_t kept, uint32_t most) {
    size_t last = forest->info.tree_count - 1;
    wide_bits over = wb_set(0);
    for (size_t i = 0; i < last + 4; i += 4) {
        wide_bits words = wb_and(wb_load(bough_column_at(forest, column, i < last ? i : last)), wb_set(kept));
        over = wb_or(over, wb_or(words, wb_sub(wb_set(most), words)));
    }
    return ((wb_lane(over, 0) | wb_lane(over, 1) | wb_lane(over, 2) | wb_lane(over, 3)) >> 31) == 0;
}

static bool check_trees(const bough_forest *forest) {
    uint32_t largest = wb_lane(w_bits(w_set(BOUGH_FOREST_LARGEST)), 0);
    bool ok = forest->info.model_count > 0 &&
              is_within(forest, BOUGH_COLUMN_MODEL, UINT32_MAX, forest->info.model_count - 1);
    for (bough_column column = 0; ok && column < BOUGH_COLUMN_MODEL; column++) {
        ok = is_within(forest, column, column == BOUGH_COLUMN_SCALE ? UINT32_MAX : INT32_MAX, largest);
    }
    return ok;
}

bool bough_forest_verify(bough_forest *forest, bough_error *error) {
    const char *wrong = NULL;
    if (!count_parts(forest)) {
        wrong = "parts' sizes";
    } else if (!check_models(forest)) {
        wrong = "models";
    } else if (!check_cells(forest)) {
        wrong = "cells";
    } else if (forest->info.tree_count > 0 && !check_trees(forest)) {
        wrong = "trees";
    }
    return !wrong || BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the forest is damaged: its %s are wrong", wrong);
}
