#include "compiler/canopy/tiles.h"

#include "compiler/canopy/decide.h"
#include "compiler/image/workers.h"

#include <stdlib.h>
#include <string.h>

typedef struct tiling {
    const bough_weights *weights;
    const bough_canopy_def *def;
    bough_view view;
    int columns;
    int rows;
    uint32_t count;
    uint8_t *mask;
    bough_array *centres; /* for each tile */
} tiling;

/* Cuts `side` into `parts` that are as even as the grid allows. */
static int cut(int side, int parts, int part) {
    return (int)((int64_t)side / BOUGH_UNET_GRID * part / parts) * BOUGH_UNET_GRID;
}

static bool run_tile(const tiling *job, uint32_t index, bough_array *cells, bough_error *error) {
    const bough_view *view = &job->view;
    int column = (int)index % job->columns;
    int row = (int)index / job->columns;
    bough_area tile = {cut(view->width, job->columns, column), cut(view->height, job->rows, row),
                       cut(view->width, job->columns, column + 1), cut(view->height, job->rows, row + 1)};
    bough_area area = bough_view_widen(view, tile, BOUGH_UNET_GRID);
    if (!bough_array_reserve(cells, bough_logit_count(area), sizeof(float), NULL, error)) {
        return false;
    }
    bough_logits logits = {area, cells->items};
    if (!bough_network_run(job->weights, view, &logits, error)) {
        return false;
    }
    bough_decide_mask(view, &logits, tile, job->mask);
    return bough_decide_centres(job->weights, &logits, tile, &job->centres[index], error);
}

static bool work(void *user, uint32_t first, uint32_t step, bough_error *error) {
    const tiling *job = user;
    bough_array cells = {0};
    bool ok = true;
    for (uint32_t index = first; ok && index < job->count; index += step) {
        ok = run_tile(job, index, &cells, error);
        if (ok && first == 0 && job->def->progress) {
            job->def->progress(job->def->user,
                               index + step < job->count ? (float)(index + step) / (float)job->count : 1);
        }
    }
    bough_array_release(&cells, NULL);
    return ok;
}

static bool in_mask(const bough_canopy *canopy, bough_tree_centre centre, float metres_per_pixel) {
    uint32_t x = (uint32_t)(centre.x / metres_per_pixel);
    uint32_t y = (uint32_t)(centre.z / metres_per_pixel);
    return x < canopy->width && y < canopy->height && canopy->mask[(size_t)y * canopy->width + x];
}

static int compare_centres(const void *first, const void *second) {
    const bough_tree_centre *a = first;
    const bough_tree_centre *b = second;
    return a->z != b->z ? (a->z > b->z) - (a->z < b->z) : (a->x > b->x) - (a->x < b->x);
}

static bool gather_centres(bough_canopy *canopy, const tiling *job, bough_error *error) {
    size_t most = 1;
    for (uint32_t tile = 0; tile < job->count; tile++) {
        most += job->centres[tile].count;
    }
    canopy->centres = bough_allocate(NULL, most, sizeof *canopy->centres, error);
    if (!canopy->centres) {
        return false;
    }
    for (uint32_t tile = 0; tile < job->count; tile++) {
        const bough_tree_centre *found = job->centres[tile].items;
        for (size_t i = 0; i < job->centres[tile].count; i++) {
            if (in_mask(canopy, found[i], job->def->metres_per_pixel)) {
                canopy->centres[canopy->centre_count++] = found[i];
            }
        }
    }
    qsort(canopy->centres, canopy->centre_count, sizeof *canopy->centres, compare_centres);
    return true;
}

bool bough_run_tiles(bough_canopy *canopy, bough_image image, const bough_weights *weights,
                     const bough_canopy_def *def, int tile_height, bough_error *error) {
    tiling job = {.weights = weights, .def = def};
    job.view = bough_view_of(image, (double)def->metres_per_pixel / weights->metres_per_pixel);
    job.columns = (job.view.width - 1) / (2 * tile_height) + 1;
    job.rows = (job.view.height - 1) / tile_height + 1;
    job.count = (uint32_t)job.columns * job.rows;
    job.mask = bough_allocate(NULL, image.width, image.height, error);
    *canopy = (bough_canopy){.mask = job.mask, .width = image.width, .height = image.height};
    job.centres = job.mask ? bough_allocate(NULL, job.count, sizeof *job.centres, error) : NULL;
    if (!job.centres) {
        return false;
    }
    memset(job.centres, 0, job.count * sizeof *job.centres);
    uint32_t threads = def->threads > 0 && def->threads < job.count ? def->threads : job.count;
    bool ok = bough_workers_run(work, &job, threads, error) && gather_centres(canopy, &job, error);
    for (uint32_t tile = 0; tile < job.count; tile++) {
        bough_array_release(&job.centres[tile], NULL);
    }
    bough_release(NULL, job.centres);
    return ok;
}
