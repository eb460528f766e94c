/* Times posing a species on the CPU, and drawing it with and without wind. usage: bench_wind SPECIES.xml */
#include "common/clock.h"
#include "renderer/headless.h"
#include "renderer/offscreen.h"
#include "renderer/program.h"
#include "renderer/renderer.h"
#include "require.h"

#include <bough/compiler.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DRAWS 20

static bough_error error;

static void time_cpu(bough_tree *tree, const bough_mesh_def *def, bough_layout layout, const char *name,
                     const bough_wind *wind) {
    bough_mesh_plan plan;
    require(bough_tree_plan_mesh(tree, def, &layout, &plan, &error), error.message);
    size_t size = (size_t)plan.vertex_count * layout.strides[0];
    size_t index_size = plan.index_count * sizeof(uint32_t);
    bough_mesh_buffers buffers = {{malloc(size)}, {size}, malloc(index_size), index_size};
    bough_posed_vertex *posed = malloc(plan.vertex_count * sizeof *posed);
    require(posed && bough_tree_write_mesh(tree, &buffers, NULL, &error), error.message);
    for (int avx2 = 1; avx2 >= 0; avx2--) {
        bough_pose_def pose = bough_default_pose_def();
        pose.use_avx2 = avx2;
        double best = 1e9;
        for (int run = 0; run < 200; run++) {
            double start = seconds_on(CLOCK_MONOTONIC);
            require(bough_wind_pose(&wind->block, &pose, &layout, (const void *const *)buffers.streams,
                                    plan.vertex_count, posed, &error),
                    error.message);
            double seconds = seconds_on(CLOCK_MONOTONIC) - start;
            best = seconds < best ? seconds : best;
        }
        printf("CPU, %s%s: %.0f million vertices a second\n", name, avx2 ? "" : ", without AVX2",
               plan.vertex_count / best / 1e6);
    }
    free(posed);
    free(buffers.streams[0]);
    free(buffers.indices);
}

/* A few pixels leave only the vertex stage to time. */
static double time_draws(const bough_renderer *renderer, const bough_render_scene *scene,
                         bough_target target) {
    double best = 1e9;
    for (int run = 0; run < DRAWS; run++) {
        double start = seconds_on(CLOCK_MONOTONIC);
        bough_renderer_draw(renderer, scene, target);
        glFinish();
        double seconds = seconds_on(CLOCK_MONOTONIC) - start;
        best = seconds < best ? seconds : best;
    }
    return best;
}

static void time_gpu(bough_tree *tree, const bough_seed *seed, const bough_wind *wind) {
    bough_mesh_def def = bough_seed_mesh_def(seed);
    bough_layout layout = bough_compact_layout();
    bough_gpu_model model;
    bough_gpu_material material;
    bough_offscreen offscreen;
    bough_renderer *renderer = bough_renderer_create(16, &error);
    require(renderer && bough_gpu_model_create(&model, tree, &def, &layout, &error) &&
                bough_gpu_material_create(&material, seed, &error) &&
                bough_offscreen_create(&offscreen, 8, 8, 1, &error),
            error.message);
    bough_instance instance = {.model = &model,
                               .material = &material,
                               .season = bough_seed_season(seed, BOUGH_MIDSUMMER),
                               .scale = 1};
    bough_render_scene scene = {.instances = &instance,
                                .instance_count = 1,
                                .sun = {1, 1, 1},
                                .transparent = true,
                                .camera = {.eye = {0, 8, 40}, .window = {-0.4f, 0.4f, -0.4f, 0.4f}}};
    double still = time_draws(renderer, &scene, offscreen.target);
    printf("%s, three passes: still %.2f ms\n", glGetString(GL_RENDERER), 1000 * still);
    scene.wind = &wind->block;
    for (int quality = BOUGH_WIND_TRUNK; quality <= BOUGH_WIND_LEAVES; quality++) {
        instance.wind_quality = quality;
        printf("  quality %d: %.2f times that\n", quality,
               time_draws(renderer, &scene, offscreen.target) / still);
    }
    bough_offscreen_destroy(&offscreen);
    bough_gpu_material_destroy(&material);
    bough_gpu_model_destroy(&model);
    bough_renderer_destroy(renderer);
}

int main(int argc, char **argv) {
    bough_compile_def compile = bough_default_compile_def();
    compile.textures = false;
    bough_compiled compiled;
    require(bough_compile_file(argc > 1 ? argv[1] : "data/species/oak.xml", &compile, &compiled, &error),
            error.message);
    bough_seed *seed = bough_seed_open(compiled.bytes, compiled.size, NULL, &error);
    bough_tree *tree = bough_tree_create(NULL, &error);
    bough_wind wind;
    bough_headless headless;
    require(seed && tree && bough_tree_grow(tree, seed, 0, &error) &&
                bough_wind_start(&wind, &(bough_weather){8, {1, 0}, 0.5f}, 1, &error),
            error.message);
    bough_mesh_def def = bough_seed_mesh_def(seed);
    time_cpu(tree, &def, bough_full_layout(), "full", &wind);
    time_cpu(tree, &def, bough_compact_layout(), "compact", &wind);
    require(bough_headless_open(&headless, &error), error.message);
    time_gpu(tree, seed, &wind);
    bough_headless_close(&headless);
    bough_tree_destroy(tree);
    bough_seed_close(seed);
    bough_compiled_release(&compiled);
    return EXIT_SUCCESS;
}
