/* A forest as glTF: one mesh for each model, and one node for each tree. */
#include "compiler/export/gltf.h"
#include "compiler/forest/writers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FITTING_TRIANGLES 1000000
#define MOST_MESHES 2000

typedef struct forest_gltf {
    const bough_planting *planting;
    bough_model_set set;
    bough_tree *tree;
    bough_gltf gltf;
    bough_gltf_materials materials[BOUGH_MAX_FOREST_SPECIES];
    bough_sheet sheets[BOUGH_MAX_FOREST_SPECIES]; /* laid out for the first model with leaves */
    int meshes[MOST_MESHES];                      /* by model; -1 for one without triangles */
} forest_gltf;

static bool fit_level(bough_tree *tree, const bough_seed *seed, uint32_t lod, bough_mesh_def *def,
                      bough_error *error) {
    uint32_t levels = bough_seed_ladder(seed).mesh_count;
    return bough_tree_fit_lod(tree, seed, lod < levels ? lod : levels - 1, def, error);
}

static bool find_fitting_level(const forest_gltf *forest, uint32_t *lod, bough_error *error) {
    uint64_t triangles[BOUGH_MAX_MESH_LODS] = {0};
    const bough_layout layout = bough_basic_layout();
    for (uint32_t i = 0; i < forest->set.count; i++) {
        bough_forest_model model = bough_model_set_at(&forest->set, i);
        bool ok = bough_grow_model(forest->tree, forest->planting, model, error);
        for (uint32_t level = 0; ok && level < BOUGH_MAX_MESH_LODS; level++) {
            bough_mesh_def def;
            bough_mesh_plan plan = {0};
            ok = fit_level(forest->tree, forest->planting->seeds[model.species], level, &def, error) &&
                 bough_tree_plan_mesh(forest->tree, &def, &layout, &plan, error);
            triangles[level] += plan.triangle_count;
        }
        if (!ok) {
            return false;
        }
    }
    for (*lod = 0; *lod + 1 < BOUGH_MAX_MESH_LODS && triangles[*lod] > FITTING_TRIANGLES; ++*lod) {
    }
    return true;
}

static bool add_model(forest_gltf *forest, uint32_t index, uint32_t lod, bough_error *error) {
    bough_forest_model model = bough_model_set_at(&forest->set, index);
    const bough_seed *seed = forest->planting->seeds[model.species];
    bough_mesh_def def;
    bough_model mesh;
    if (!bough_grow_model(forest->tree, forest->planting, model, error) ||
        !fit_level(forest->tree, seed, lod, &def, error) ||
        !bough_model_build(&mesh, forest->tree, &def, error)) {
        return false;
    }
    bough_scene scene = bough_scene_of(&mesh, seed);
    char name[320];
    snprintf(name, sizeof name, "%s_%u", scene.name, model.variant);
    scene.name = name;
    bough_sheet *sheet = &forest->sheets[model.species];
    sheet->seed = seed;
    bool ok = scene.part_count == 0 || sheet->cell_count > 0 || bough_sheet_add(sheet, &scene, error);
    forest->meshes[index] =
        ok && scene.part_count > 0
            ? bough_gltf_add_mesh(&forest->gltf, &scene, sheet, &forest->materials[model.species])
            : -1;
    bough_model_release(&mesh);
    return ok;
}

static void add_tree(forest_gltf *forest, const bough_tree_instance *tree, size_t index) {
    int mesh = forest->meshes[bough_model_set_index(&forest->set, tree)];
    if (mesh < 0) {
        return;
    }
    char name[32];
    snprintf(name, sizeof name, "tree_%zu", index);
    cJSON *node = bough_gltf_add_node(&forest->gltf, name, mesh);
    bough_gltf_add_floats(node, "translation", tree->position, 3);
    bough_gltf_add_floats(node, "rotation", (float[]){0, sinf(tree->turn / 2), 0, cosf(tree->turn / 2)}, 4);
    bough_gltf_add_floats(node, "scale", (float[]){tree->scale, tree->scale, tree->scale}, 3);
}

static bool add_forest(forest_gltf *forest, const bough_placed *placed, uint32_t lod, bough_error *error) {
    if (forest->set.count > MOST_MESHES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the forest has %u models, and a GLB may have %d; lower variants or distinct_limit",
                          forest->set.count, MOST_MESHES);
    }
    bool ok = lod != BOUGH_FITTING_LOD || find_fitting_level(forest, &lod, error);
    /* Past 4 GB the file will be refused. */
    for (uint32_t i = 0; ok && i < forest->set.count && forest->gltf.binary.size < UINT32_MAX; i++) {
        ok = add_model(forest, i, lod, error);
    }
    for (size_t i = 0; ok && i < placed->count; i++) {
        add_tree(forest, &placed->instances[i], i);
    }
    return ok;
}

bool bough_write_forest_glb(const bough_planting *planting, const bough_placed *placed, uint32_t lod,
                            bough_bytes *file, bough_error *error) {
    if (placed->count > BOUGH_MAX_GLB_TREES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the forest has %zu trees, and a GLB may have %d; write .forest or .csv",
                          placed->count, BOUGH_MAX_GLB_TREES);
    }
    forest_gltf forest = {
        .planting = planting, .tree = bough_tree_create(NULL, error), .gltf = bough_gltf_begin()};
    bool ok = forest.tree && bough_model_set_find(&forest.set, placed, error) &&
              add_forest(&forest, placed, lod, error);
    ok = bough_gltf_end(&forest.gltf, file, ok ? error : NULL) && ok;
    bough_tree_destroy(forest.tree);
    free(forest.set.keys);
    return ok;
}
