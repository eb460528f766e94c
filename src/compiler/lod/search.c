/* Shares a budget between bark and leaves. */
#include "compiler/lod/grove.h"

#include <math.h>

/* Shares of the budget: what the bark gets, and what it may take to keep the stems that are a pixel wide. */
#define USUAL_BARK 0.33f
#define MOST_BARK 0.5f

/* Coarseness is how many pixels the bark may move. Up to 1, thinner stems go as it rises; from there to
 * LAST_WHOLE, only rings and sides do. */
#define FINEST 0.02f
#define LAST_WHOLE 3.0f
#define COARSEST 300.0f
#define HALVINGS 12

#define LARGEST_SIZE 10.0f

static float sides_of(const bough_mesh_def *def, float radius) {
    return glm_clamp(ceilf(2 * GLM_PIf * radius / def->edge_length), (float)def->min_sides,
                     (float)def->max_sides);
}

/* A polygon's mean width, against its circle's. */
static float fullness(float sides) {
    return sinf(GLM_PIf / sides) * sides / GLM_PIf;
}

static bough_mesh_def bark_at(const bough_grove *grove, float pixel, float coarseness) {
    bough_mesh_def def = grove->full;
    float tolerance = fminf(pixel * coarseness, LARGEST_SIZE);
    float thinnest = pixel / 2 * (coarseness > LAST_WHOLE ? coarseness / LAST_WHOLE : fminf(coarseness, 1));
    def.min_radius = glm_clamp(thinnest, def.min_radius, LARGEST_SIZE);
    def.ring_tolerance = fmaxf(tolerance, def.ring_tolerance);
    /* A face this wide lies a quarter of the tolerance inside the trunk. */
    def.edge_length = glm_clamp(sqrtf(2 * grove->trunk_radius * tolerance), def.edge_length, LARGEST_SIZE);
    def.min_sides = coarseness > 0.25f ? 3 : def.min_sides;
    float shrunk =
        fullness(sides_of(&def, grove->trunk_radius)) / fullness(sides_of(&grove->full, grove->trunk_radius));
    def.radial_scale = fminf(def.radial_scale / shrunk, LARGEST_SIZE);
    return def;
}

static bool mean_bark(const bough_grove *grove, bough_mesh_def def, float *mean, bough_error *error) {
    *mean = 0;
    for (uint32_t i = 0; i < grove->count; i++) {
        uint32_t triangles = 0;
        if (!bough_count_bark(grove->trees[i], &def, &triangles, error)) {
            return false;
        }
        *mean += (float)triangles / (float)grove->count;
    }
    return true;
}

/* Finds the finest bark with at most `allowed` triangles. */
static bool search_bark(const bough_grove *grove, float pixel, float allowed, bough_mesh_def *def,
                        bough_error *error) {
    float fine = FINEST;
    float coarse = COARSEST;
    for (int i = 0; i < HALVINGS; i++) {
        float middle = sqrtf(fine * coarse);
        float triangles = 0;
        if (!mean_bark(grove, bark_at(grove, pixel, middle), &triangles, error)) {
            return false;
        }
        *(triangles > allowed ? &fine : &coarse) = middle;
    }
    *def = bark_at(grove, pixel, coarse);
    return true;
}

static float leaf_triangles(const bough_grove *grove, const bough_mesh_def *def) {
    return (float)bough_leaf_triangles(def, (uint32_t)grove->leaves);
}

/* Many single quads spread over a crown better than a few clusters do. The cards keep their area. */
static void spend_on_leaves(const bough_grove *grove, float triangles, bough_mesh_def *def) {
    static const float quads_of_area[] = {
        [BOUGH_LEAF_QUAD] = 1, [BOUGH_LEAF_CROSSED] = 2, [BOUGH_LEAF_CLUSTER] = 3, [BOUGH_LEAF_CREASED] = 1};
    if (leaf_triangles(grove, def) <= triangles) {
        return;
    }
    bough_mesh_def single = *def;
    single.leaf_single = true;
    float growth = 1;
    if (!def->leaf_single &&
        (def->leaf_layout == BOUGH_LEAF_CREASED || triangles < 1.3f * leaf_triangles(grove, &single))) {
        growth = quads_of_area[def->leaf_layout];
        def->leaf_single = true;
    }
    float share = glm_clamp(triangles / leaf_triangles(grove, def), 1e-6f, 1);
    def->leaf_keep *= share;
    /* A clump's sprites overlap by half. */
    float across = sqrtf(growth / share);
    def->leaf_scale =
        fminf(def->leaf_scale * (def->leaf_single ? (across + 1) / 2 : across), BOUGH_LARGEST_LEAF_SCALE);
    def->leaf_pivot = 0.5f;
    def->leaf_tile =
        def->leaf_tile > 0 ? def->leaf_tile : fminf(grove->leaf_size * grove->full.leaf_scale, 20);
}

bool bough_search_recipe(const bough_grove *grove, bough_recipe *recipe, bough_error *error) {
    float budget = (float)recipe->budget;
    float all_leaves = leaf_triangles(grove, &grove->full);
    recipe->mesh = grove->full;
    if (recipe->budget == 0 || grove->bark_triangles + all_leaves <= budget) {
        return true;
    }
    float pixel = grove->height / recipe->pixels;
    float bark = 0;
    if (!mean_bark(grove, bark_at(grove, pixel, LAST_WHOLE / 2), &bark, error)) {
        return false;
    }
    float allowed = fmaxf(glm_clamp(bark, USUAL_BARK * budget, MOST_BARK * budget), budget - all_leaves);
    if (!search_bark(grove, pixel, allowed, &recipe->mesh, error) ||
        !mean_bark(grove, recipe->mesh, &bark, error)) {
        return false;
    }
    spend_on_leaves(grove, budget - bark, &recipe->mesh);
    if (recipe->mesh.bark && recipe->mesh.min_radius > fmaxf(pixel / 2, grove->full.min_radius)) {
        recipe->pixels = grove->height / (2 * recipe->mesh.min_radius);
    }
    return true;
}
