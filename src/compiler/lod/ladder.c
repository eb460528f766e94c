/* Sets each level's budget, finds its recipe, and bakes the impostors. */
#include "compiler/lod/ladder.h"

#include "compiler/impostor/bake.h"
#include "compiler/lod/grove.h"
#include "compiler/lod/view.h"
#include "runtime/base/error.h"
#include "runtime/tree.h"

/* A budget that the user has not set stays above this, or a small tree would lose its shape... */
#define FEWEST_TRIANGLES 300
/* ...but is always below this share of the level before. */
#define LEAST_STEP 0.6f
#define NEXT_SHARE 0.33f
#define TRUNK_TRIANGLES 12

/* Past this, one tree is enough to measure, and a lower level is enough to bake. */
#define MANY_TRIANGLES 120000

static const bough_lod_params default_ladder[] = {{.pixels = 1024},
                                                  {.share = 0.35f, .pixels = 512},
                                                  {.share = 0.1f, .pixels = 256},
                                                  {.share = 0.02f, .pixels = 128}};

static void add_to_means(bough_grove *grove, const bough_tree *tree, uint32_t bark_triangles) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    bough_measures measures = bough_tree_measure(tree);
    float size = 0;
    for (uint32_t i = 0; i < skeleton.leaf_count; i++) {
        size += skeleton.leaves[i].size / (float)skeleton.leaf_count;
    }
    float weight = 1 / (float)++grove->count;
    grove->bark_triangles = glm_lerp(grove->bark_triangles, (float)bark_triangles, weight);
    grove->leaves = glm_lerp(grove->leaves, (float)skeleton.leaf_count, weight);
    grove->leaf_size = glm_lerp(grove->leaf_size, size, weight);
    grove->trunk_radius = glm_lerp(grove->trunk_radius, measures.dbh / 2, weight);
    grove->height =
        fminf(grove->height, fmaxf(measures.bounds.max[1] - fmaxf(measures.bounds.min[1], 0), 1e-3f));
}

/* A later variant that passes the tree's limits is left out, since the species was only tried on its first.
 */
static bool plant(bough_grove *grove, const bough_ladder_job *job, bough_error *error) {
    *grove = (bough_grove){.full = job->species->mesh, .height = INFINITY};
    grove->full.sprites = 1;
    bough_tree_def def = job->tree;
    def.allocator = (bough_allocator){0}; /* the caller's may not be safe on several threads */
    grove->climbs = job->species->ivy.count > 0;
    for (uint32_t variant = 0; variant < BOUGH_MAX_IMPOSTORS; variant++) {
        bough_error cause;
        bough_mesh_plan plan;
        bough_layout layout = bough_basic_layout();
        bough_tree *tree = bough_tree_create(&def, &cause);
        if (tree && bough_tree_grow_species(tree, job->species, variant, &cause) &&
            bough_tree_plan_mesh(tree, &grove->full, &layout, &plan, &cause)) {
            grove->trees[grove->count] = tree;
            grove->variants[grove->count] = variant;
            add_to_means(grove, tree, plan.bark_index_count / 3);
            continue;
        }
        bough_tree_destroy(tree);
        if (variant == 0 || cause.status != BOUGH_ERROR_LIMIT) {
            return BOUGH_FAIL(error, cause.status, "%s", cause.message);
        }
    }
    return true;
}

static bool find_flatness(bough_grove *grove, bough_error *error) {
    bough_mesh_def def = grove->full;
    def.bark = false;
    bough_figure figure;
    bool ok = bough_figure_create(&figure, grove->trees[0], &def, &(bough_sprites){.count = 1}, error);
    grove->flatness = ok ? bough_figure_flatness(&figure) : 1;
    bough_figure_release(&figure);
    return ok;
}

static float full_triangles(const bough_grove *grove) {
    return grove->bark_triangles + (float)bough_leaf_triangles(&grove->full, (uint32_t)grove->leaves);
}

static float budget_of(const bough_lod_params *level, float scale, float first, float before, bool chosen) {
    if (level->triangles > 0) {
        return (float)level->triangles * scale;
    }
    float wanted = level->share > 0 ? level->share * first : NEXT_SHARE * before;
    float least = chosen && level->share > 0 ? 0 : fminf(FEWEST_TRIANGLES, LEAST_STEP * before);
    return fmaxf(wanted, fmaxf(least, TRUNK_TRIANGLES));
}

static void set_budgets(const bough_ladder_job *job, float full, bough_lods *lods) {
    bool chosen = job->species->lods.count > 0;
    const bough_lod_params *levels = chosen ? job->species->lods.items : default_ladder;
    lods->mesh_count = chosen ? job->species->lods.count : BOUGH_COUNT_OF(default_ladder);
    float first = full * job->budget_scale;
    float before = first / NEXT_SHARE;
    for (uint32_t i = 0; i < lods->mesh_count; i++) {
        float budget = budget_of(&levels[i], job->budget_scale, first, before, chosen);
        bool unlimited = i == 0 && levels[i].triangles == 0 && budget >= 0.999f * full;
        before = fminf(budget, full);
        first = i == 0 ? before : first;
        /* Triangles then stay about as large on screen at every level. */
        float pixels = default_ladder[1].pixels * sqrtf(before / (default_ladder[1].share * fmaxf(full, 1)));
        lods->recipes[i] =
            (bough_recipe){.budget = unlimited ? 0 : (uint32_t)fmaxf(budget, 1),
                           .pixels = levels[i].pixels > 0 ? levels[i].pixels : fmaxf(pixels, 1)};
    }
}

static bool find_recipes(const bough_ladder_job *job, const bough_grove *grove, bough_lods *lods,
                         bough_error *error) {
    set_budgets(job, full_triangles(grove), lods);
    bool ok = true;
    for (uint32_t i = 0; ok && i < lods->mesh_count; i++) {
        bough_recipe *recipe = &lods->recipes[i];
        recipe->pixels =
            i > 1 ? fminf(recipe->pixels, recipe[-1].pixels / (1 + BOUGH_LOD_FADE)) : recipe->pixels;
        ok = bough_search_recipe(grove, recipe, error);
    }
    uint32_t trees = job->textures && full_triangles(grove) < MANY_TRIANGLES ? grove->count : 1;
    return ok && bough_calibrate_recipes(grove, trees, job->textures, lods->recipes,
                                         job->far_levels ? lods->mesh_count : 1, error);
}

/* The area of a crown grows about as its cards' size does. */
static void retouch(const bough_retouch *change, bough_mesh_def *def) {
    if (def->clump_density > 0) {
        def->clump_spread = fminf(def->clump_spread * change->area, BOUGH_LARGEST_SPREAD);
    } else {
        def->leaf_scale = glm_clamp(def->leaf_scale * change->area, 0.01f, BOUGH_LARGEST_LEAF_SCALE);
    }
    def->leaf_depth = glm_clamp(def->leaf_depth + 1.3f * change->contrast, -1, 1);
    for (int i = 0; i < 3; i++) {
        def->leaf_light[i] = fminf(def->leaf_light[i] * change->light[i], 4);
    }
}

static void retouch_recipes(const bough_species *species, bough_lods *lods) {
    const bough_retouched_params *changes = species->retouched.items;
    for (uint32_t i = 0; i < species->retouched.count; i++) {
        if ((uint32_t)changes[i].lod < lods->mesh_count) {
            retouch(&changes[i].retouch, &lods->recipes[changes[i].lod].mesh);
        }
    }
}

static bool bake_impostors(const bough_ladder_job *job, const bough_grove *grove, bough_lods *lods,
                           bough_error *error) {
    const bough_recipe *recipe = lods->recipes;
    for (float triangles = full_triangles(grove);
         triangles > MANY_TRIANGLES && recipe + 1 < lods->recipes + lods->mesh_count;) {
        triangles = (float)(++recipe)->budget;
    }
    uint32_t wanted = job->textures && job->impostor_size > 0 ? (uint32_t)job->species->impostor.count : 0;
    wanted = job->sole_variant ? wanted > 0 : wanted;
    bool ok = !job->sole_variant ||
              bough_tree_grow_species(grove->trees[0], job->species, *job->sole_variant, error);
    for (uint32_t i = 0; ok && i < wanted && i < grove->count; i++) {
        bough_impostor_job bake = {grove->trees[i],
                                   job->sole_variant ? *job->sole_variant : grove->variants[i],
                                   grove->full,
                                   job->textures,
                                   job->impostor_size,
                                   bough_card_pixels(grove, job->species->impostor.pixels),
                                   &job->species->impostor};
        ok = bough_fit_recipe(bake.tree, recipe, &bake.mesh, error);
        bake.mesh.clump_density = 0; /* the views share one mesh */
        ok = ok && bough_impostor_bake(&bake, &lods->impostors[lods->impostor_count++], error);
    }
    return ok;
}

bool bough_lods_build(const bough_ladder_job *job, bough_lods *lods, bough_error *error) {
    *lods = (bough_lods){0};
    bough_grove grove;
    bool ok = plant(&grove, job, error) && find_flatness(&grove, error) &&
              find_recipes(job, &grove, lods, error) && bake_impostors(job, &grove, lods, error);
    if (ok) {
        retouch_recipes(job->species, lods);
    }
    for (uint32_t i = 0; i < grove.count; i++) {
        bough_tree_destroy(grove.trees[i]);
    }
    return ok;
}

void bough_lods_release(bough_lods *lods) {
    for (uint32_t i = 0; i < BOUGH_MAX_IMPOSTORS; i++) {
        bough_impostor_release(&lods->impostors[i]);
    }
}
