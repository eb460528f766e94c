/* Loads a seed, grows one tree and meshes it. */
#include <bough/bough.h>

#include <stdio.h>
#include <stdlib.h>

static bool make_tree(bough_tree *tree, const bough_seed *seed, uint32_t variant, bough_error *error) {
    bough_mesh_def def = bough_seed_mesh_def(seed);
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    if (!bough_tree_grow(tree, seed, variant, error) ||
        !bough_tree_plan_mesh(tree, &def, &layout, &plan, error)) {
        return false;
    }
    /* The sizes are exact. A game would point these at its own upload buffers. */
    bough_mesh_buffers buffers = bough_mesh_buffers_for(&plan, &layout);
    buffers.streams[0] = malloc(buffers.stream_sizes[0]);
    buffers.indices = malloc(buffers.indices_size);
    bough_bounds bounds;
    bool ok = bough_tree_write_mesh(tree, &buffers, &bounds, error);
    if (ok) {
        printf("%s: %u triangles, %.1f m tall\n", bough_seed_name(seed), plan.triangle_count, bounds.max[1]);
    }
    free(buffers.streams[0]);
    free(buffers.indices);
    return ok;
}

int main(int argc, char **argv) {
    bough_error error;
    bough_seed *seed = bough_seed_load(argc > 1 ? argv[1] : "oak.seed", NULL, &error);
    bough_tree *tree = seed ? bough_tree_create(NULL, &error) : NULL;
    bool ok = tree && make_tree(tree, seed, 7, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    bough_tree_destroy(tree);
    bough_seed_close(seed);
    return ok ? 0 : 1;
}
