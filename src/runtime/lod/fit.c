/* Keeps each variant within a level's budget, by counting alone. */
#include "runtime/base/error.h"
#include "runtime/lod/lods.h"
#include "runtime/seed/seed.h"

bool bough_fit_recipe(bough_tree *tree, const bough_recipe *recipe, bough_mesh_def *def, bough_error *error) {
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    *def = recipe->mesh;
    while (recipe->budget > 0) {
        if (!bough_tree_plan_mesh(tree, def, &layout, &plan, error)) {
            return false;
        }
        if (plan.triangle_count <= recipe->budget) {
            break;
        }
        def->leaf_keep *= 0.8f;
        def->leaf_scale = def->leaf_scale < 5 ? def->leaf_scale * 1.11f : def->leaf_scale;
        def->min_radius = def->min_radius < 5 ? def->min_radius * 1.25f + 0.002f : def->min_radius;
        def->bark = def->bark && def->min_radius < 5;
    }
    return true;
}

bool bough_tree_fit_lod(bough_tree *tree, const bough_seed *seed, uint32_t lod, bough_mesh_def *def,
                        bough_error *error) {
    const bough_lods *lods = bough_seed_lods(seed);
    if (lod >= lods->mesh_count) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "there is no mesh at LOD %lu; allowed is 0 to %lu",
                          (unsigned long)lod, (unsigned long)lods->mesh_count - 1);
    }
    return bough_fit_recipe(tree, &lods->recipes[lod], def, error);
}

bough_ladder bough_seed_ladder(const bough_seed *seed) {
    return bough_lods_ladder(bough_seed_lods(seed), bough_seed_species(seed)->impostor.pixels);
}

uint32_t bough_seed_lod_budget(const bough_seed *seed, uint32_t lod) {
    const bough_lods *lods = bough_seed_lods(seed);
    if (lod < lods->mesh_count) {
        return lods->recipes[lod].budget;
    }
    return lod == lods->mesh_count && lods->impostor_count > 0 ? BOUGH_IMPOSTOR_TRIANGLES : 0;
}
