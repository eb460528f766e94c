/* Placement, loading and culling on one thread, and an image to trees on all cores. It leaves bench.forest in
 * the current folder while it runs. usage: bench_forest [FOREST.xml] */
#include "canopy/aerial.h"
#include "common/clock.h"
#include "require.h"
#include "support/forests.h"

#include <bough/forest_compiler.h>

#include <cglm/cglm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ROUNDS 9
#define PATH "bench.forest"

static bough_error error;

/* CPU milliseconds since `start`, if that is less than `best`. */
static double better(double best, clock_t start) {
    return fmin(best, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
}

/* Each round makes a new placer, so fresh memory counts. */
static void time_placing(const char *name, const bough_placer_def *def, float side) {
    bough_rectangle area = square_of_side(side);
    bough_placed placed = {0};
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        bough_placer *placer = bough_placer_create(def, &error);
        require(placer && bough_placer_place(placer, &area, &placed, &error), error.message);
        best = better(best, start);
        bough_placer_destroy(placer);
    }
    printf("place, %s, %5.1f km2: %8zu trees in %7.2f ms, %.2f million a second\n", name, side * side * 1e-6,
           placed.count, best, (double)placed.count / best * 1e-3);
}

static void time_placement(const bough_planting *planting) {
    bough_placer_def def = bough_planting_placer_def(planting);
    for (int i = 0; i < 3; i++) {
        time_placing("no mask", &def, 707.1f * powf(10, (float)i / 2));
    }
    def.mask = patchy_mask(8000, 0.6f, 1);
    time_placing("patchy mask", &def, 1517.9f);
    time_placing("patchy mask", &def, 4800);
    memset((void *)def.mask.pixels, 255, (size_t)8000 * 8000);
    time_placing("full mask", &def, 4800);
    free((void *)def.mask.pixels);
}

static void time_square_kilometre(const bough_planting *planting) {
    bough_image image = draw_park(1667, 1667, PARK_SCALE);
    double elapsed = INFINITY;
    double busy = INFINITY;
    for (int round = 0; round < 3; round++) {

        clock_t start = clock();
        double began = seconds_on(CLOCK_MONOTONIC);
        bough_canopy canopy = find_canopy(image, PARK_SCALE);
        bough_placer_def def = bough_planting_placer_def(planting);
        def.mask = (bough_mask){canopy.mask, {canopy.width, canopy.height, 0, 0, PARK_SCALE}};
        def.detected = true;
        def.centres = canopy.centres;
        def.centre_count = canopy.centre_count;
        free(place_trees(&def, NULL).instances);
        double ended = seconds_on(CLOCK_MONOTONIC);
        busy = better(busy, start);
        elapsed = fmin(elapsed, 1000 * (ended - began));
        bough_canopy_release(&canopy);
    }
    printf("1 km2 from image to instances: %.0f ms elapsed, %.0f ms of CPU\n", elapsed, busy);
    bough_image_release(&image);
}

static void time_loading(const bough_file *file) {
    double opening = INFINITY;
    double loading = INFINITY;
    require(bough_write_files(file, 1, &error), error.message);
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        bough_forest *opened = bough_forest_open(file->bytes, file->size, NULL, &error);
        opening = better(opening, start);
        start = clock();
        bough_forest *loaded = bough_forest_load(PATH, NULL, &error);
        loading = round == 0 ? better(loading, start) : loading; /* later rounds would reuse its pages */
        require(opened && loaded, error.message);
        bough_forest_close(opened);
        bough_forest_close(loaded);
    }
    remove(PATH);
    printf("%.1f MB: verified in memory in %.2f ms, loaded from a file in %.2f ms\n",
           (double)file->size * 1e-6, opening, loading);
}

/* From 30 m up in the middle of the forest, 60 degrees tall on 1920 x 1080. */
static void time_culling(bough_culler *culler, float middle, float far) {
    mat4 matrix;
    mat4 projection;
    bough_forest_view view = {.eye = {middle, 30, middle}, .focal_pixels = 935};
    glm_look(view.eye, (vec3){1, -0.1f, 0.4f}, GLM_YUP, matrix);
    glm_perspective(glm_rad(60), 16.0f / 9, 1, far, projection);
    glm_mat4_mul(projection, matrix, matrix);
    memcpy(view.view_projection, matrix, sizeof matrix);
    bough_draw_lists lists = {0};
    double best = INFINITY;
    for (int round = 0; round < 20 * ROUNDS; round++) {
        clock_t start = clock();
        lists = bough_cull(culler, &view);
        best = better(best, start);
    }
    printf("cull to %.0f m: %u entries in %u lists, %.3f ms\n", far, lists.tree_count, lists.list_count,
           best);
}

static void time_run_time(const bough_planting *planting) {
    bough_placed placed = plant_square(planting, 7200);
    placed.count = placed.count < 1000000 ? placed.count : 1000000;
    bough_exported exported = export_trees(planting, &placed, PATH);
    printf("%zu trees, ", placed.count);
    time_loading(exported.files);
    bough_ladder ladders[BOUGH_MAX_FOREST_SPECIES];
    for (uint32_t i = 0; i < planting->species_count; i++) {
        ladders[i] = bough_seed_ladder(planting->seeds[i]);
    }
    bough_forest *forest = bough_forest_open(exported.files[0].bytes, exported.files[0].size, NULL, &error);
    bough_culler *culler = bough_culler_create(forest, &(bough_culler_def){.ladders = ladders}, &error);
    require(culler, error.message);
    time_culling(culler, 3500, 460);
    time_culling(culler, 3500, 1492);
    bough_culler_destroy(culler);
    bough_forest_close(forest);
    bough_exported_release(&exported);
    free(placed.instances);
}

int main(int argc, char **argv) {
    static bough_planting planting;
    bough_planting_def def = bough_default_planting_def();
    def.species_folder = BOUGH_SOURCE_DIR "/data/species";
    def.default_mix = BOUGH_SOURCE_DIR "/data/forests/park.xml";
    require(bough_planting_load(&planting, argc > 1 ? argv[1] : def.default_mix, &def, &error),
            error.message);
    time_placement(&planting);
    time_run_time(&planting);
    time_square_kilometre(&planting);
    bough_planting_release(&planting);
    return EXIT_SUCCESS;
}
