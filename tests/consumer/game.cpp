// usage: game_cpp SEED    meshes every level of detail of one tree
#include <bough/bough.h>

#include <cstdio>
#include <memory>
#include <vector>

static bool mesh_level(bough_tree *tree, const bough_seed *seed, uint32_t lod, bough_error *error) {
    bough_layout layout = bough_basic_layout();
    bough_mesh_def def;
    bough_mesh_plan plan;
    if (!bough_tree_fit_lod(tree, seed, lod, &def, error) ||
        !bough_tree_plan_mesh(tree, &def, &layout, &plan, error)) {
        return false;
    }
    std::vector<bough_basic_vertex> vertices(plan.vertex_count);
    std::vector<uint32_t> indices(plan.index_count);
    bough_mesh_buffers buffers = {{vertices.data()},
                                  {vertices.size() * sizeof vertices[0]},
                                  indices.data(),
                                  indices.size() * sizeof indices[0]};
    std::printf("%s: %u triangles at LOD %u\n", bough_seed_name(seed), plan.triangle_count, lod);
    return bough_tree_write_mesh(tree, &buffers, nullptr, error);
}

int main(int argc, char **argv) {
    bough_error error;
    std::unique_ptr<bough_seed, void (*)(bough_seed *)> seed(
        bough_seed_load_for(argv[argc - 1], "handheld", nullptr, &error), bough_seed_close);
    std::unique_ptr<bough_tree, void (*)(bough_tree *)> tree(bough_tree_create(nullptr, &error),
                                                             bough_tree_destroy);
    bool ok = seed && tree && bough_tree_grow(tree.get(), seed.get(), 7, &error);
    for (uint32_t lod = 0; ok && lod < bough_seed_ladder(seed.get()).mesh_count; lod++) {
        ok = mesh_level(tree.get(), seed.get(), lod, &error);
    }
    if (!ok) {
        std::fprintf(stderr, "%s\n", error.message);
    }
    return ok ? 0 : 1;
}
