#include "scenes/levels.h"

#include <bough/lod.h>

bool build_level(bough_model *model, bough_tree *tree, const bough_seed *seed, uint32_t lod,
                 bough_error *error) {
    if (lod == bough_seed_ladder(seed).mesh_count) {
        bough_impostor_fit fit = bough_tree_fit_billboard(tree, seed);
        return bough_model_build_impostor(model, bough_seed_impostor(seed, fit.index), &fit, error);
    }
    bough_mesh_def def;
    return bough_tree_fit_lod(tree, seed, lod, &def, error) && bough_model_build(model, tree, &def, error);
}
