/* For each species: the time to export LOD 0 with its textures, in memory. usage: bench_export FILE.xml... */
#include "common/clock.h"

#include <bough/bough.h>
#include <bough/export.h>

#include <math.h>
#include <stdio.h>

static bool report(const bough_model *model, const bough_seed *seed, const char *path, bough_error *error) {
    double best = INFINITY;
    size_t size = 0;
    for (int round = 0; round < 3; round++) {
        bough_exported exported;
        double start = seconds_on(CLOCK_MONOTONIC);
        if (!bough_export(model, seed, path, &exported, error)) {
            return false;
        }
        best = fmin(best, seconds_on(CLOCK_MONOTONIC) - start);
        size = 0;
        for (size_t i = 0; i < exported.count; i++) {
            size += exported.files[i].size;
        }
        bough_exported_release(&exported);
    }
    printf("  %s: %.2f s, %.1f MB\n", path, best, (double)size * 1e-6);
    return true;
}

static bool time_species(const char *path, bough_error *error) {
    bough_compiled compiled;
    bough_seed *seed = bough_compile_file(path, NULL, &compiled, error)
                           ? bough_seed_open(compiled.bytes, compiled.size, NULL, error)
                           : NULL;
    bough_tree *tree = seed ? bough_tree_create(NULL, error) : NULL;
    bough_model model = {0};
    bool ok = tree && bough_tree_grow(tree, seed, 0, error);
    if (ok) {
        bough_mesh_def def = bough_seed_mesh_def(seed);
        ok = bough_model_build(&model, tree, &def, error);
        printf("%s, %u triangles\n", path, model.index_count / 3);
    }
    ok = ok && report(&model, seed, "tree.glb", error) && report(&model, seed, "tree.obj", error);
    bough_model_release(&model);
    bough_tree_destroy(tree);
    bough_seed_close(seed);
    bough_compiled_release(&compiled);
    return ok;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        bough_error error;
        if (!time_species(argv[i], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return argc > 1 ? 0 : 1;
}
