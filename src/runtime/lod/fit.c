/* Keeps each variant within a level's budget, by counting alone. */
#include "runtime/base/error.h"
#include "runtime/lod/lods.h"
#include "runtime/mesh/mesher.h"
#include "runtime/seed/seed.h"

#include <math.h>

/* How much of a budget the bark may take before the leaves stop giving way. */
#define MOST_BARK 0.7f
#define COARSER 1.15f
/* Rings go before stems do, since a stem that vanishes is noticed. */
#define RING_STEPS 4
#define LARGEST_SIZE 10.0f

uint32_t bough_leaf_triangles(const bough_mesh_def *def, uint32_t leaves) {
    return bough_kept_leaves(def, leaves) * (bough_card_shape_of(bough_card_layout(def)).indices / 3);
}

bool bough_count_bark(bough_tree *tree, const bough_mesh_def *def, uint32_t *triangles, bough_error *error) {
    bough_mesh_def bare = *def;
    bare.leaves = false;
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    bool counted = bough_tree_plan_mesh(tree, &bare, &layout, &plan, error);
    *triangles = plan.triangle_count;
    return counted;
}

static float enlarged(float size) {
    return bough_min(size * COARSER + 0.0005f, LARGEST_SIZE);
}

static void coarsen_bark(bough_mesh_def *def, int step) {
    def->bark = def->min_radius < LARGEST_SIZE;
    def->ring_tolerance = enlarged(enlarged(def->ring_tolerance));
    def->edge_length = enlarged(def->edge_length);
    def->min_radius = step < RING_STEPS ? def->min_radius : enlarged(def->min_radius);
}

/* The leaves that stay grow, to keep the area of all. */
static void thin_leaves(bough_mesh_def *def, uint32_t leaves, uint32_t triangles) {
    uint32_t room = triangles / (bough_card_shape_of(bough_card_layout(def)).indices / 3);
    uint32_t wanted = bough_kept_leaves(def, leaves);
    if (wanted > room) {
        /* A little under, so that the float cannot round up to one leaf more. */
        def->leaf_keep = (float)((double)room / leaves * (1 - 1e-7));
        float growth = sqrtf((float)wanted / (float)(room > 0 ? room : 1));
        def->leaf_scale = bough_min(def->leaf_scale * growth, BOUGH_LARGEST_LEAF_SCALE);
    }
}

bool bough_fit_recipe(bough_tree *tree, const bough_recipe *recipe, bough_mesh_def *def, bough_error *error) {
    *def = recipe->mesh;
    if (recipe->budget == 0) {
        return true;
    }
    uint32_t leaves = bough_tree_skeleton(tree).leaf_count;
    uint32_t reserved =
        bough_fewer(bough_leaf_triangles(def, leaves), (uint32_t)((1 - MOST_BARK) * (float)recipe->budget));
    uint32_t bark = 0;
    for (int step = 0; bough_count_bark(tree, def, &bark, error); step++) {
        if (bark <= recipe->budget - reserved) {
            thin_leaves(def, leaves, recipe->budget - bark);
            return true;
        }
        coarsen_bark(def, step);
    }
    return false;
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

bough_mesh_def bough_seed_lod_def(const bough_seed *seed, uint32_t lod) {
    const bough_lods *lods = bough_seed_lods(seed);
    return lods->recipes[bough_fewer(lod, lods->mesh_count - 1)].mesh;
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
