/* Times ivy on a bumpy building: the cost of a node, and of a frame with a hundred growing vines.
 * usage: bench_ivy [SPECIES.xml] */
#include "common/clock.h"
#include "require.h"
#include "support/scenes.h"

#include <bough/bough.h>
#include <bough/compiler.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define RUNS 5
#define VINES 100
#define VINE_LENGTH 20
#define MOST_FRAMES 20000
#define BUFFER_BYTES (8 << 20)

typedef struct bench {
    bough_seed *seed;
    bough_tree *tree;
    bough_mesh_def mesh;
    bough_mesh_buffers buffers;
    bough_error error;
} bench;

/* Vines stand 1.6 m apart, all round the building. */
static bough_ivy *plant(bench *b, const test_scene *scene) {
    bough_ivy_def def = bough_default_ivy_def();
    def.surface = bough_bvh_surface(scene->bvh);
    def.ground = 0;
    bough_ivy *ivy = bough_ivy_create(b->seed, &def, &b->error);
    require(ivy, b->error.message);
    for (int i = 0; i < VINES; i++) {
        int place = i / 4;
        bough_vine_def vine = {.length = VINE_LENGTH};
        int along = i % 2 ? 2 : 0;
        vine.position[along] = 1.6f * (float)place - 19.2f;
        vine.position[2 - along] = i % 4 < 2 ? 20.1f : -20.1f;
        require(bough_ivy_spawn(ivy, &vine, &b->error), b->error.message);
    }
    return ivy;
}

static void time_nodes(bench *b, const test_scene *scene) {
    double best = INFINITY;
    bough_ivy_status status = {0};
    for (int run = 0; run < RUNS; run++) {
        bough_ivy *ivy = plant(b, scene);
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        require(bough_ivy_advance(ivy, INFINITY, &b->error), b->error.message);
        best = fmin(best, seconds_on(CLOCK_THREAD_CPUTIME_ID) - start);
        status = bough_ivy_get_status(ivy);
        bough_ivy_destroy(ivy);
    }
    printf("%8u triangles: %.2f us a node (%u nodes, %u leaves)\n", scene->triangle_count,
           best * 1e6 / status.nodes, status.nodes, status.leaves);
}

static void remesh(bench *b, bough_ivy *ivy, const bough_layout *layout) {
    bough_wood wood = bough_seed_wood(b->seed);
    for (uint32_t piece; bough_ivy_next_changed(ivy, &piece);) {
        bough_skeleton skeleton;
        bough_mesh_plan plan;
        require(bough_ivy_skeleton(ivy, piece, &skeleton, &b->error) &&
                    bough_tree_set_skeleton(b->tree, &skeleton, &wood, &b->error) &&
                    bough_tree_plan_mesh(b->tree, &b->mesh, layout, &plan, &b->error) &&
                    bough_tree_write_mesh(b->tree, &b->buffers, NULL, &b->error),
                b->error.message);
    }
}

/* Every run does the same work in each frame, so each frame keeps its best time. */
static void time_frames(bench *b, const test_scene *scene, const char *name, bough_layout layout) {
    static double best[MOST_FRAMES];
    int frames = 0;
    for (int run = 0; run < RUNS; run++) {
        bough_ivy *ivy = plant(b, scene);
        for (frames = 0; frames < MOST_FRAMES && bough_ivy_get_status(ivy).growing > 0; frames++) {
            double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
            require(bough_ivy_advance(ivy, 1.0 / 60, &b->error), b->error.message);
            remesh(b, ivy, &layout);
            best[frames] =
                fmin(run > 0 ? best[frames] : INFINITY, seconds_on(CLOCK_THREAD_CPUTIME_ID) - start);
        }
        bough_ivy_destroy(ivy);
    }
    double sum = 0;
    double worst = 0;
    for (int i = 0; i < frames; i++) {
        sum += best[i];
        worst = fmax(worst, best[i]);
    }
    printf("%d vines to %d m, %s layout: %.2f ms a frame, %.2f ms in the worst of %d frames at 60 Hz\n",
           VINES, VINE_LENGTH, name, sum * 1e3 / frames, worst * 1e3, frames);
}

static void time_all(bench *b) {
    const bough_bounds building = {{-20, 0, -20}, {20, 6, 20}};
    test_scene small = scene_of_boxes(&building, 1, (scene_style){.cuts = 29, .bumps = 0.02f});
    test_scene large = scene_of_boxes(&building, 1, (scene_style){.cuts = 289, .bumps = 0.02f});
    require(small.bvh && large.bvh, b->error.message);
    time_nodes(b, &small);
    time_nodes(b, &large);
    time_frames(b, &small, "basic", bough_basic_layout());
    time_frames(b, &small, "compact", bough_compact_layout());
    bough_bvh_destroy(small.bvh);
    bough_bvh_destroy(large.bvh);
}

int main(int argc, char **argv) {
    static char vertices[BUFFER_BYTES];
    static char indices[BUFFER_BYTES];
    bench b = {.buffers = {{vertices}, {sizeof vertices}, indices, sizeof indices},
               .error = {BOUGH_ERROR_MEMORY, "out of memory"}};
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    bough_compiled compiled;
    const char *path = argc > 1 ? argv[1] : BOUGH_SOURCE_DIR "/data/species/ivy.xml";
    require(bough_compile_file(path, &def, &compiled, &b.error), b.error.message);
    b.seed = bough_seed_open(compiled.bytes, compiled.size, NULL, &b.error);
    b.tree = bough_tree_create(NULL, &b.error);
    require(b.seed && b.tree, b.error.message);
    b.mesh = bough_seed_mesh_def(b.seed);
    time_all(&b);
    bough_tree_destroy(b.tree);
    bough_seed_close(b.seed);
    bough_compiled_release(&compiled);
    return 0;
}
