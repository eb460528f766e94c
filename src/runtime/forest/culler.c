#include "runtime/forest/culler.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <float.h>

bough_culler_def bough_default_culler_def(void) {
    return (bough_culler_def){0};
}

static bool check_ladders(const bough_ladder *ladders, uint32_t count, bough_error *error) {
    for (uint32_t i = 0; ladders && i < count; i++) {
        if (ladders[i].count < 1 || ladders[i].count > BOUGH_MAX_LODS) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "ladder %lu has %lu levels, allowed is 1 to %d",
                              (unsigned long)i, (unsigned long)ladders[i].count, BOUGH_MAX_LODS);
        }
    }
    return true;
}

static bool allocate_arrays(bough_culler *culler, bough_error *error) {
    const bough_allocator *allocator = &culler->allocator;
    const bough_forest_info *info = &culler->forest->info;
    size_t lists = (size_t)info->model_count * BOUGH_MAX_LODS;
    size_t entries = (size_t)culler->capacity + 1;
    size_t fours = (size_t)info->tree_count / 4 + info->cell_count;
    culler->ladders = bough_allocate(allocator, info->species_count, sizeof *culler->ladders, error);
    culler->balls = bough_allocate(allocator, info->model_count, sizeof *culler->balls, error);
    culler->levels = bough_allocate(allocator, info->model_count, sizeof *culler->levels, error);
    culler->cells = bough_allocate(allocator, info->cell_count, sizeof *culler->cells, error);
    culler->blocks =
        bough_allocate(allocator, info->cell_count / BOUGH_BLOCK_CELLS + 1, sizeof *culler->blocks, error);
    culler->sightings =
        bough_allocate(allocator, fours < entries ? fours : entries, sizeof *culler->sightings, error);
    culler->cursors = bough_allocate(allocator, lists, sizeof *culler->cursors, error);
    culler->lists =
        bough_allocate(allocator, lists < entries ? lists : entries, sizeof *culler->lists, error);
    culler->trees = bough_allocate(allocator, culler->capacity, sizeof *culler->trees, error);
    return culler->ladders && culler->balls && culler->levels && culler->cells && culler->blocks &&
           culler->sightings && culler->cursors && culler->lists && culler->trees;
}

static void fill_tables(bough_culler *culler, const bough_ladder *ladders) {
    const bough_forest *forest = culler->forest;
    for (uint32_t i = 0; i < forest->info.species_count; i++) {
        culler->ladders[i] = ladders ? ladders[i] : (bough_ladder){.count = 1, .mesh_count = 1};
    }
    for (uint32_t i = 0; i < forest->info.model_count; i++) {
        bough_forest_model model = bough_forest_model_at(forest, i);
        const bough_ladder *ladder = &culler->ladders[model.species];
        uint32_t coarsest = ladder->count - 1;
        culler->balls[i] = (bough_model_ball){model.middle, model.radius, model.height,
                                              coarsest > 0 ? ladder->pixels[coarsest] : FLT_MAX};
        culler->levels[i] = (bough_model_levels){ladder, i * BOUGH_MAX_LODS + coarsest};
    }
    for (uint32_t i = 0; i < forest->info.cell_count; i++) {
        culler->cells[i] = bough_forest_cell_at(forest, i);
        bough_bounds_gather(&culler->blocks[i / BOUGH_BLOCK_CELLS], &culler->cells[i].bounds,
                            i % BOUGH_BLOCK_CELLS == 0);
    }
}

bough_culler *bough_culler_create(const bough_forest *forest, const bough_culler_def *def,
                                  bough_error *error) {
    bough_culler_def chosen = def ? *def : bough_default_culler_def();
    bough_culler *culler = check_ladders(chosen.ladders, forest->info.species_count, error)
                               ? bough_allocate(&chosen.allocator, 1, sizeof *culler, error)
                               : NULL;
    if (!culler) {
        return NULL;
    }
    uint32_t enough = 2 * forest->info.tree_count;
    *culler = (bough_culler){.forest = forest,
                             .allocator = chosen.allocator,
                             .capacity =
                                 chosen.capacity > 0 && chosen.capacity < enough ? chosen.capacity : enough};
    if (!allocate_arrays(culler, error)) {
        bough_culler_destroy(culler);
        return NULL;
    }
    fill_tables(culler, chosen.ladders);
    return culler;
}

void bough_culler_destroy(bough_culler *culler) {
    if (culler) {
        bough_allocator allocator = culler->allocator;
        void *blocks[] = {culler->ladders,   culler->balls,   culler->levels, culler->cells, culler->blocks,
                          culler->sightings, culler->cursors, culler->lists,  culler->trees, culler};
        for (size_t i = 0; i < BOUGH_COUNT_OF(blocks); i++) {
            bough_release(&allocator, blocks[i]);
        }
    }
}
