/* Writes what src/runtime/forest reads. */
#include "compiler/seed/write.h"
#include "compiler/forest/writers.h"
#include "compiler/image/workers.h"
#include "runtime/forest/format.h"

#include <math.h>
#include <stdlib.h>

#define MOST_MODELS 100000

typedef struct forest_plan {
    const bough_planting *planting;
    const bough_placed *placed;
    bough_model_set set;
    bough_forest_model *models;
    uint64_t *order;    /* a cell's row and column, then a tree's index */
    uint32_t *model_of; /* in that order */
} forest_plan;

static bool measure_model(bough_tree *tree, const bough_planting *planting, bough_forest_model *model,
                          bough_error *error) {
    bough_mesh_def def = bough_seed_mesh_def(planting->seeds[model->species]);
    float sway = 0;
    if (!bough_grow_model(tree, planting, *model, error) ||
        !bough_tree_sway_margin(tree, &def, &sway, error)) {
        return false;
    }
    bough_measures measures = bough_tree_measure(tree);
    const bough_bounds *box = &measures.bounds;
    float x = fmaxf(-box->min[0], box->max[0]);
    float y = (box->max[1] - box->min[1]) / 2;
    float z = fmaxf(-box->min[2], box->max[2]);
    model->middle = box->min[1] + y;
    model->radius = sqrtf(x * x + y * y + z * z) + sway;
    model->height = fmaxf(measures.height, 0);
    return true;
}

static bool measure_models(void *user, uint32_t first, uint32_t step, bough_error *error) {
    const forest_plan *plan = user;
    bough_tree *tree = bough_tree_create(NULL, error);
    bool ok = tree != NULL;
    for (uint32_t i = first; ok && i < plan->set.count; i += step) {
        plan->models[i] = bough_model_set_at(&plan->set, i);
        ok = measure_model(tree, plan->planting, &plan->models[i], error);
    }
    bough_tree_destroy(tree);
    return ok;
}

static const bough_tree_instance *tree_in_order(const forest_plan *plan, size_t index) {
    return &plan->placed->instances[(uint32_t)plan->order[index]];
}

static void sort_into_cells(const forest_plan *plan) {
    size_t count = plan->placed->count;
    for (size_t i = 0; i < count; i++) {
        const float *foot = plan->placed->instances[i].position;
        uint64_t column = (uint64_t)(floorf(foot[0] / plan->planting->cell_size) + 32768);
        uint64_t row = (uint64_t)(floorf(foot[2] / plan->planting->cell_size) + 32768);
        plan->order[i] = row << 48 | column << 32 | i;
    }
    qsort(plan->order, count, sizeof *plan->order, bough_compare_keys);
    for (size_t i = 0; i < count; i++) {
        plan->model_of[i] = bough_model_set_index(&plan->set, tree_in_order(plan, i));
    }
}

static void write_names_and_models(const forest_plan *plan, bough_bytes *file) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_NAMES, 0);
    for (uint32_t i = 0; i < plan->planting->species_count; i++) {
        const char *name = bough_seed_name(plan->planting->seeds[i]);
        bough_bytes_add(file, name, strlen(name) + 1);
    }
    bough_chunk_end(file, mark);
    mark = bough_chunk_begin(file, BOUGH_CHUNK_MODELS, 0);
    for (const bough_forest_model *model = plan->models; model < plan->models + plan->set.count; model++) {
        bough_bytes_add_number(file, model->species, 4);
        bough_bytes_add_number(file, model->variant, 4);
        bough_bytes_add_float(file, model->middle);
        bough_bytes_add_float(file, model->radius);
        bough_bytes_add_float(file, model->height);
    }
    bough_chunk_end(file, mark);
}

/* Writes the cell that starts at tree `first`, and returns where the next starts. */
static size_t write_cell(const forest_plan *plan, size_t first, bough_bytes *file) {
    float corners[6] = {INFINITY, INFINITY, INFINITY, -INFINITY, -INFINITY, -INFINITY};
    size_t end = first;
    for (; end < plan->placed->count && plan->order[end] >> 32 == plan->order[first] >> 32; end++) {
        const bough_tree_instance *tree = tree_in_order(plan, end);
        const bough_forest_model *model = &plan->models[plan->model_of[end]];
        for (int axis = 0; axis < 3; axis++) {
            float centre = tree->position[axis] + (axis == 1 ? model->middle * tree->scale : 0);
            corners[axis] = fminf(corners[axis], centre - model->radius * tree->scale);
            corners[axis + 3] = fmaxf(corners[axis + 3], centre + model->radius * tree->scale);
        }
    }
    for (int i = 0; i < 6; i++) {
        bough_bytes_add_float(file, corners[i]);
    }
    bough_bytes_add_number(file, end, 4);
    return end;
}

static void write_column(const forest_plan *plan, bough_column column, bough_bytes *file) {
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_COLUMN, column);
    for (size_t i = 0; i < plan->placed->count; i++) {
        const bough_tree_instance *tree = tree_in_order(plan, i);
        if (column == BOUGH_COLUMN_MODEL) {
            bough_bytes_add_number(file, plan->model_of[i], 4);
        } else {
            const float reals[] = {tree->position[0], tree->position[1], tree->position[2], tree->scale,
                                   tree->turn};
            bough_bytes_add_float(file, reals[column]);
        }
    }
    for (int i = 0; i < BOUGH_COLUMN_SPARE; i++) {
        bough_bytes_add_number(file, 0, 4);
    }
    bough_chunk_end(file, mark);
}

static void write_chunks(const forest_plan *plan, bough_bytes *file) {
    bough_container_begin(file, &bough_forest_kind, "any");
    write_names_and_models(plan, file);
    size_t mark = bough_chunk_begin(file, BOUGH_CHUNK_CELLS, 0);
    for (size_t first = 0; first < plan->placed->count;) {
        first = write_cell(plan, first, file);
    }
    bough_chunk_end(file, mark);
    for (bough_column column = 0; column < BOUGH_COLUMN_COUNT; column++) {
        write_column(plan, column, file);
    }
    bough_container_end(file);
}

static bool plan_forest(forest_plan *plan, bough_error *error) {
    if (!(plan->planting->cell_size >= 16)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "cell_size is %g, allowed is 16 or more",
                          plan->planting->cell_size);
    }
    if (!bough_model_set_find(&plan->set, plan->placed, error)) {
        return false;
    }
    if (plan->set.count > MOST_MODELS) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "the forest has %u models, allowed is %d; share variants",
                          plan->set.count, MOST_MODELS);
    }
    plan->models = bough_allocate(NULL, plan->set.count, sizeof *plan->models, error);
    plan->order = bough_allocate(NULL, plan->placed->count, sizeof *plan->order, error);
    plan->model_of = bough_allocate(NULL, plan->placed->count, sizeof *plan->model_of, error);
    return plan->models && plan->order && plan->model_of &&
           bough_workers_run(measure_models, plan, plan->set.count, error);
}

bool bough_write_forest(const bough_planting *planting, const bough_placed *placed, bough_bytes *file,
                        bough_error *error) {
    forest_plan plan = {.planting = planting, .placed = placed};
    bool ok = plan_forest(&plan, error);
    if (ok) {
        sort_into_cells(&plan);
        write_chunks(&plan, file);
    }
    free(plan.set.keys);
    free(plan.models);
    free(plan.order);
    free(plan.model_of);
    return ok;
}
