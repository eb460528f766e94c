/* The ladder's budgets, what its levels keep, and the choice among them. */
#include "runtime/base/memory.h"
#include "support/seeds.h"
#include "support/trees.h"

#include <bough/lod.h>

#define BRANCHES "<trunk length='9' radius='0.2'/><level count='16' count_variation='0.5'/>"
#define TWIGS "<level count='14'><leaves count='6'/></level>"
#define VARIANTS 12

static bough_mesh_plan plan_level(test_tree *tree, const bough_seed *seed, uint32_t lod) {
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    assert_true(bough_tree_fit_lod(tree->tree, seed, lod, &tree->def, NULL));
    assert_true(bough_tree_plan_mesh(tree->tree, &tree->def, &layout, &plan, NULL));
    return plan;
}

static void grow(test_tree *tree, const bough_seed *seed, uint32_t variant) {
    assert_true(bough_tree_grow(tree->tree, seed, variant, NULL));
    tree->skeleton = bough_tree_skeleton(tree->tree);
}

/* Returns the mean share of its budget that the last level uses. */
static double check_budgets(const bough_seed *seed) {
    test_tree tree = {.tree = bough_tree_create(NULL, NULL)};
    bough_ladder ladder = bough_seed_ladder(seed);
    double used = 0;
    for (uint32_t variant = 0; variant < VARIANTS; variant++) {
        grow(&tree, seed, variant * 977);
        for (uint32_t lod = 0; lod < ladder.mesh_count; lod++) {
            uint32_t budget = bough_seed_lod_budget(seed, lod);
            uint32_t triangles = plan_level(&tree, seed, lod).triangle_count;
            assert_near(bough_seed_lod_def(seed, lod).leaf_light[2], tree.def.leaf_light[2], 0);
            assert_between(triangles, 1, budget > 0 ? budget : UINT32_MAX);
            assert_true(lod < 2 || ladder.pixels[lod] < ladder.pixels[lod - 1]);
            used += lod + 1 == ladder.mesh_count ? (double)triangles / budget / VARIANTS : 0;
        }
    }
    release_tree(&tree);
    return used;
}

static void every_variant_of_any_tree_is_within_its_budgets(void **state) {
    (void)state;
    static const char *const trees[] = {
        "<tree>" BRANCHES TWIGS "<mesh leaf_layout='cluster'/></tree>",
        "<tree>" BRANCHES TWIGS "<mesh leaves='false'/></tree>",
        "<tree>" BRANCHES TWIGS "<mesh bark='false' leaf_layout='creased'/></tree>",
        "<tree>" BRANCHES "</tree>",
        "<tree><trunk length='0.05' radius='0.001' segments='1'/></tree>",
        "<tree>" BRANCHES TWIGS "<lod triangles='900'/><lod/><lod share='0.1'/><lod triangles='20'/></tree>"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(trees); i++) {
        test_seed seed = seed_from_xml(trees[i]);
        assert_int_equal(bough_seed_ladder(seed.seed).count, 4);
        assert_between(check_budgets(seed.seed), i == 0 ? 0.8 : 0, 1);
        release_seed(&seed);
    }
}

static void budgets_are_the_users_or_the_default_shares(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree>" BRANCHES TWIGS
                                   "<lod triangles='2000'/><lod share='0.25' pixels='90'/></tree>");
    assert_int_equal(bough_seed_ladder(seed.seed).count, 2);
    assert_int_equal(bough_seed_lod_budget(seed.seed, 0), 2000);
    assert_int_equal(bough_seed_lod_budget(seed.seed, 1), 500);
    assert_near(bough_seed_ladder(seed.seed).pixels[1], 90, 0);
    release_seed(&seed);

    static const double shares[] = {1, 0.35, 0.1, 0.02};
    seed = seed_from_species("oak", false);
    test_tree tree = {.tree = bough_tree_create(NULL, NULL)};
    grow(&tree, seed.seed, 0);
    double full = plan_level(&tree, seed.seed, 0).triangle_count;
    for (uint32_t lod = 1; lod < 4; lod++) {
        assert_near(plan_level(&tree, seed.seed, lod).triangle_count / full, shares[lod], 0.2 * shares[lod]);
    }
    bough_error error;
    assert_false(bough_tree_fit_lod(tree.tree, seed.seed, 4, &tree.def, &error));
    assert_contains(error.message, "allowed is 0 to 3");
    release_tree(&tree);
    release_seed(&seed);
}

static void no_stem_wider_than_a_pixel_vanishes(void **state) {
    (void)state;
    static const char *const species[] = {"oak", "birch", "spruce"};
    test_tree tree = {.tree = bough_tree_create(NULL, NULL)};
    for (size_t i = 0; i < BOUGH_COUNT_OF(species); i++) {
        test_seed seed = seed_from_species(species[i], false);
        bough_ladder ladder = bough_seed_ladder(seed.seed);
        for (uint32_t variant = 0; variant < 4; variant++) {
            grow(&tree, seed.seed, variant);
            for (uint32_t lod = 1; lod < ladder.mesh_count; lod++) {
                plan_level(&tree, seed.seed, lod);
                float pixel = bough_tree_measure(tree.tree).bounds.max[1] / ladder.pixels[lod];
                assert_between(2 * tree.def.min_radius, 0, 1.001 * pixel);
            }
        }
        release_seed(&seed);
    }
    release_tree(&tree);
}

static bool has_sway(const test_mesh *mesh, const bough_full_vertex *wanted) {
    for (uint32_t i = 0; i < mesh->plan.vertex_count; i++) {
        const bough_full_vertex *vertex = &mesh->vertices[i];
        bool same = vertex->wind[0][0] == wanted->wind[0][0] && vertex->wind[0][1] == wanted->wind[0][1];
        for (int j = 4; same && j < 28; j++) {
            same = vertex->wind[j / 4][j % 4] == wanted->wind[j / 4][j % 4];
        }
        if (same) {
            return true;
        }
    }
    return false;
}

/* All but the flutter, which is less on a larger card. */
static void every_level_sways_as_lod_0_does(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree>" BRANCHES TWIGS "</tree>");
    test_tree tree = {.tree = bough_tree_create(NULL, NULL)};
    grow(&tree, seed.seed, 1);
    plan_level(&tree, seed.seed, 0);
    test_mesh full = full_mesh(&tree);
    for (uint32_t lod = 1; lod < 4; lod++) {
        plan_level(&tree, seed.seed, lod);
        test_mesh mesh = full_mesh(&tree);
        for (uint32_t i = 0; i < mesh.plan.vertex_count; i += 5) {
            assert_true(has_sway(&full, &mesh.vertices[i]));
        }
        release_mesh(&mesh);
    }
    release_mesh(&full);
    release_tree(&tree);
    release_seed(&seed);
}

static void the_choice_moves_smoothly_down_the_ladder(void **state) {
    (void)state;
    const bough_ladder ladder = {4, 3, {0, 400, 350, 100}, 0.25f};
    float before = 0;
    for (int pixels = 600; pixels >= 0; pixels--) {
        bough_lod_choice choice = bough_pick_lod(&ladder, (float)pixels);
        assert_between((float)choice.lod + choice.blend - before, 0, 0.05);
        before = (float)choice.lod + choice.blend;
    }
    assert_near(before, 3, 0);
    assert_near(bough_pick_lod(&ladder, 450).blend, 0.5, 1e-6);
    assert_int_equal(bough_pick_lod(&ladder, 400).lod, 1);
    assert_int_equal(bough_pick_lod(&ladder, NAN).lod, 0);
    assert_near(bough_pick_lod(&(bough_ladder){2, 2, {0, 50}, 0}, 50.5f).blend, 0, 0);
    assert_near(bough_screen_size(20, 100, 1000), 200, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_of_any_tree_is_within_its_budgets),
        cmocka_unit_test(budgets_are_the_users_or_the_default_shares),
        cmocka_unit_test(no_stem_wider_than_a_pixel_vanishes),
        cmocka_unit_test(every_level_sways_as_lod_0_does),
        cmocka_unit_test(the_choice_moves_smoothly_down_the_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
