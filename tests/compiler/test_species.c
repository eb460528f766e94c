/* The shipped species against the triangle budget, and against measurements of real trees. */
#include "support/trees.h"

#include "runtime/base/memory.h"

#include <bough/dynamics.h>

#define VARIANTS 64
#define MOST_TRIANGLES 30000

typedef struct range {
    double low;
    double high;
} range;

/* A trunk sways at base_hertz + slope * dbh / height^2, times a ratio. */
typedef struct sway_fit {
    double base_hertz;
    double slope;
    range ratio;
} sway_fit;

/* Fitted to the field measurements compiled by Jackson and colleagues (2019, 2021); the ratios take in the
 * middle 90% of the trees. */
static const sway_fit conifer = {0.071, 315, {0.78, 1.28}};
static const sway_fit broadleaf = {0.106, 173, {0.43, 1.69}};

/* One measured palm, so the ratio is only a tolerance. */
static const sway_fit palm = {0, 0.32 * 18.1 * 18.1 / 0.436, {0.7, 1.4}};

/* Nothing this small was measured. */
static const sway_fit shrub = {1, 0, {1, 8}};

typedef struct species {
    const char *name;
    range height;
    range dbh;
    range foliage_kg;
    const sway_fit *sway;
} species;

static const species shipped[] = {
    {"oak", {13, 25}, {0.6, 1.2}, {80, 200}, &broadleaf},
    {"birch", {14, 25}, {0.2, 0.45}, {30, 110}, &broadleaf},
    {"maple", {14, 25}, {0.4, 0.8}, {60, 160}, &broadleaf},
    {"beech", {17, 30}, {0.6, 1.2}, {80, 200}, &broadleaf},
    {"aspen", {12, 22}, {0.18, 0.35}, {15, 50}, &broadleaf},
    {"poplar", {20, 32}, {0.45, 0.9}, {60, 160}, &broadleaf},
    {"willow", {10, 18}, {0.5, 1}, {80, 200}, &broadleaf},
    {"cherry", {6, 12}, {0.25, 0.5}, {20, 60}, &broadleaf},
    {"pine", {15, 28}, {0.35, 0.6}, {120, 280}, &conifer},
    {"spruce", {18, 32}, {0.3, 0.6}, {100, 200}, &conifer},
    {"palm", {10, 22}, {0.22, 0.45}, {200, 320}, &palm},
    {"shrub", {1.5, 3}, {0.005, 0.05}, {2, 10}, &shrub},
    {"linden", {18, 30}, {0.5, 1}, {100, 230}, &broadleaf},
    {"acacia", {6, 12}, {0.3, 0.7}, {25, 70}, &broadleaf},
};

#define assert_within(value, bounds) assert_between(value, (bounds).low, (bounds).high)

static uint32_t triangles_of(const test_tree *tree) {
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan = {0};
    bough_error error;
    assert_succeeds(bough_tree_plan_mesh(tree->tree, &tree->def, &layout, &plan, &error), error);
    return plan.triangle_count;
}

static double foliage_kg(const test_tree *tree) {
    double area = 0;
    for (uint32_t i = 0; i < tree->skeleton.leaf_count; i++) {
        area += (double)tree->skeleton.leaves[i].size * tree->skeleton.leaves[i].width;
    }
    return area * tree->wood.leaf_load;
}

static double sway_over_fit(const test_tree *tree, const bough_measures *size, const sway_fit *fit) {
    const float *hertz = NULL;
    bough_error error;
    assert_succeeds(bough_tree_frequencies(tree->tree, &hertz, &error), error);
    return hertz[0] / (fit->base_hertz + fit->slope * size->dbh / size->height / size->height);
}

static void every_variant_is_true_to_life(void **state) {
    const species *real = *state;
    test_seed seed = seed_from_species(real->name, false);
    test_tree tree = tree_from_seed(seed.seed, 0);
    for (uint32_t variant = 0; variant < VARIANTS; variant++) {
        bough_error error;
        assert_succeeds(bough_tree_grow(tree.tree, seed.seed, variant, &error), error);
        tree.skeleton = bough_tree_skeleton(tree.tree);
        bough_measures size = bough_tree_measure(tree.tree);
        assert_between(triangles_of(&tree), 5000, MOST_TRIANGLES);
        assert_within(size.height, real->height);
        assert_within(size.dbh, real->dbh);
        assert_within(foliage_kg(&tree), real->foliage_kg);
        assert_within(sway_over_fit(&tree, &size, real->sway), real->sway->ratio);
    }
    release_tree(&tree);
    release_seed(&seed);
}

int main(void) {
    struct CMUnitTest tests[BOUGH_COUNT_OF(shipped)];
    for (size_t i = 0; i < BOUGH_COUNT_OF(shipped); i++) {
        tests[i] = (struct CMUnitTest){.name = shipped[i].name,
                                       .test_func = every_variant_is_true_to_life,
                                       .initial_state = (void *)&shipped[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
