#include "cli/batch.h"

#include "cli/subject.h"
#include "common/clock.h"
#include "compiler/image/workers.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <malloc.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define WARM_UP_TREES 4
#define PROGRESS_TREES 1024

/* All that one thread writes, on cache lines of its own. */
typedef struct grower {
    _Alignas(128) bough_tree *tree;
    bough_allocator allocator;
    bough_array streams[BOUGH_MAX_STREAMS];
    bough_array indices;
    double triangles;
    size_t bytes;
    size_t peak_bytes;
} grower;

typedef struct batch {
    grower growers[MOST_BATCH_THREADS];
    const batch_def *def;
    atomic_uint next_variant;
    bool shows_progress;
} batch;

static void *allocate_counted(void *user, size_t size) {
    grower *self = user;
    void *block = malloc(size);
    self->bytes += malloc_usable_size(block);
    self->peak_bytes = self->bytes > self->peak_bytes ? self->bytes : self->peak_bytes;
    return block;
}

static void release_counted(void *user, void *block) {
    ((grower *)user)->bytes -= malloc_usable_size(block);
    free(block);
}

static bool make_mesh(grower *self, const batch_def *def, uint32_t lod, bough_error *error) {
    bough_mesh_def mesh;
    bough_mesh_plan plan;
    if (!bough_tree_fit_lod(self->tree, def->seed, lod, &mesh, error) ||
        !bough_tree_plan_mesh(self->tree, &mesh, &def->layout, &plan, error)) {
        return false;
    }
    bough_mesh_buffers buffers = bough_mesh_buffers_for(&plan, &def->layout);
    bool ok = bough_array_reserve(&self->indices, buffers.indices_size, 1, &self->allocator, error);
    buffers.indices = self->indices.items;
    for (int i = 0; ok && i < BOUGH_MAX_STREAMS; i++) {
        ok = bough_array_reserve(&self->streams[i], buffers.stream_sizes[i], 1, &self->allocator, error);
        buffers.streams[i] = self->streams[i].items;
    }
    self->triangles += plan.triangle_count;
    return ok && bough_tree_write_mesh(self->tree, &buffers, NULL, error);
}

static bool make_tree(grower *self, const batch_def *def, uint32_t variant, bough_error *error) {
    bool ok = bough_tree_grow(self->tree, def->seed, variant, error);
    if (!ok || def->lod != ALL_LODS) {
        return ok && make_mesh(self, def, def->lod, error);
    }
    for (uint32_t lod = 0; ok && lod < bough_seed_ladder(def->seed).mesh_count; lod++) {
        ok = make_mesh(self, def, lod, error);
    }
    (void)bough_tree_fit_impostor(self->tree, def->seed);
    return ok;
}

/* Uses the variants after those that are timed, so that none is grown twice. */
static bool warm_up(void *job, uint32_t first, uint32_t step, bough_error *error) {
    (void)step;
    batch *run = job;
    grower *self = &run->growers[first];
    bough_tree_def tree = run->def->tree;
    tree.allocator = self->allocator = (bough_allocator){allocate_counted, release_counted, self};
    self->tree = bough_tree_create(&tree, error);
    bool ok = self->tree != NULL;
    for (uint32_t i = 0; ok && i < WARM_UP_TREES; i++) {
        ok = make_tree(self, run->def, run->def->trees + i, error);
    }
    self->triangles = 0;
    return ok;
}

static bool make_trees(void *job, uint32_t first, uint32_t step, bough_error *error) {
    (void)step;
    batch *run = job;
    const uint32_t trees = run->def->trees;
    bool ok = true;
    for (uint32_t variant; ok && (variant = atomic_fetch_add(&run->next_variant, 1)) < trees;) {
        ok = make_tree(&run->growers[first], run->def, variant, error);
        if (run->shows_progress && (variant + 1) % PROGRESS_TREES == 0) {
            fprintf(stderr, "\r%u of %u trees%s", variant + 1, trees,
                    trees - variant > PROGRESS_TREES ? "" : "\n");
        }
    }
    return ok;
}

static void release_grower(grower *self) {
    bough_tree_destroy(self->tree);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        bough_array_release(&self->streams[i], &self->allocator);
    }
    bough_array_release(&self->indices, &self->allocator);
}

bool time_batch(const batch_def *def, batch_tally *tally, bough_error *error) {
    batch run = {.def = def, .shows_progress = isatty(STDERR_FILENO)};
    clockid_t clock = def->threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    bool ok = bough_workers_run(warm_up, &run, def->threads, error);
    double start = seconds_on(clock);
    ok = ok && bough_workers_run(make_trees, &run, def->threads, error);
    *tally = (batch_tally){.trees = def->trees, .seconds = seconds_on(clock) - start};
    for (uint32_t i = 0; i < def->threads; i++) {
        tally->triangles += run.growers[i].triangles;
        tally->peak_bytes += (double)run.growers[i].peak_bytes;
        release_grower(&run.growers[i]);
    }
    return ok;
}
