#include "compiler/lod/ladder.h"

#include "compiler/impostor/bake.h"
#include "runtime/tree.h"

bool bough_lods_build(const bough_ladder_job *job, bough_lods *lods, bough_error *error) {
    static const float shares[] = {0, 0.35f, 0.1f, 0.02f};
    *lods = (bough_lods){.mesh_count = BOUGH_COUNT_OF(shares)};
    bough_mesh_def full = job->species->mesh;
    full.sprites = 1;
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan = {0};
    bough_tree *tree = bough_tree_create(&job->tree, error);
    bool ok = tree && bough_tree_grow_species(tree, job->species, 0, error) &&
              bough_tree_plan_mesh(tree, &full, &layout, &plan, error);
    for (uint32_t i = 0; i < lods->mesh_count; i++) {
        float budget = shares[i] * job->budget_scale * (float)plan.triangle_count;
        lods->recipes[i] = (bough_recipe){(uint32_t)budget, (float)(1024 >> i), full};
    }
    bough_tree_destroy(tree);
    return ok;
}

void bough_lods_release(bough_lods *lods) {
    for (uint32_t i = 0; i < BOUGH_MAX_IMPOSTORS; i++) {
        bough_impostor_release(&lods->impostors[i]);
    }
}
