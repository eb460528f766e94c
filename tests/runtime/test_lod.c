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

static bool is_same_sway(const bough_full_vertex *vertex, const bough_full_vertex *wanted) {
    bool same = vertex->wind[0][0] == wanted->wind[0][0] && vertex->wind[0][1] == wanted->wind[0][1];
    for (int j = 4; same && j < 28; j++) {
        same = vertex->wind[j / 4][j % 4] == wanted->wind[j / 4][j % 4];
    }
    return same;
}

/* How far the trunk (0), the limb (1) or the branch (2) moves a vertex. The trunk's is per metre from its
 * foot. */
static double bend_of(const bough_full_vertex *vertex, int tier) {
    double bend = vertex->wind[0][0] * vertex->wind[2][tier];
    return tier > 0 ? bend : bend / distance_between(vertex->wind[1], (float[]){0, 0, 0});
}

/* A clump that turns has its own middle for a pivot, and bends as its leaf would there. */
static bool is_same_sway_nearby(const bough_full_vertex *vertex, const bough_full_vertex *wanted) {
    bool same =
        vertex->wind[0][1] == wanted->wind[0][1] && distance_between(vertex->wind[1], wanted->wind[1]) < 3;
    for (int j = 11; same && j < 28; j++) {
        same = vertex->wind[j / 4][j % 4] == wanted->wind[j / 4][j % 4];
    }
    for (int tier = 0; same && tier < 3; tier++) {
        same = fabs(bend_of(vertex, tier) - bend_of(wanted, tier)) <= 1e-4 * bend_of(wanted, tier) + 1e-9;
    }
    return same;
}

static bool has_sway(const test_mesh *mesh, const bough_full_vertex *wanted, bool turns) {
    for (uint32_t i = 0; i < mesh->plan.vertex_count; i++) {
        if ((turns ? is_same_sway_nearby : is_same_sway)(&mesh->vertices[i], wanted)) {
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
            assert_true(has_sway(&full, &mesh.vertices[i],
                                 tree.def.clump_density > 0 && i >= mesh.plan.bark_vertex_count));
        }
        release_mesh(&mesh);
    }
    release_mesh(&full);
    release_tree(&tree);
    release_seed(&seed);
}

static bough_mesh_def def_from_xml(const char *xml, uint32_t lod) {
    test_seed seed = seed_from_xml(xml);
    bough_mesh_def def = bough_seed_lod_def(seed.seed, lod);
    release_seed(&seed);
    return def;
}

static void only_small_levels_of_bushy_trees_turn_their_clumps(void **state) {
    (void)state;
    assert_true(def_from_xml("<tree>" BRANCHES TWIGS "</tree>", 3).clump_density > 0);
    assert_true(def_from_xml("<tree>" BRANCHES TWIGS "</tree>", 1).clump_density == 0);
    assert_true(def_from_xml("<tree>" BRANCHES TWIGS "<lod triangles='200'/></tree>", 0).clump_density == 0);
    assert_true(
        def_from_xml("<tree>" BRANCHES TWIGS "<mesh leaf_normal_card='0.6'/></tree>", 3).clump_density == 0);
    assert_true(def_from_xml("<tree><ivy/></tree>", 3).clump_density == 0);
}

static void clumps_take_after_their_leaves(void **state) {
    (void)state;
    test_seed willow = seed_from_species("willow", false);
    test_seed beech = seed_from_species("beech", false);
    bough_mesh_def hanging = bough_seed_lod_def(willow.seed, 3);
    bough_mesh_def level = bough_seed_lod_def(beech.seed, 3);
    assert_true(hanging.clump_flatness < 0.5 && level.clump_flatness > 1.2);
    assert_true(hanging.clump_tilt < 25 && level.clump_tilt > 55);
    assert_true(hanging.clump_aspect < 0.4 && level.clump_aspect > 0.7);
    release_seed(&willow);
    release_seed(&beech);
}

/* Dense, they would shrink to solid balls. */
static void clumps_of_small_scattered_leaves_are_thin(void **state) {
    (void)state;
    bough_mesh_def def = def_from_xml(
        "<tree>" BRANCHES "<level count='14'><leaves count='12' size='0.08'/></level></tree>", 3);
    assert_between(def.clump_density, 0.01, 0.5);
}

static void a_retouch_changes_its_own_level(void **state) {
    (void)state;
    static const char retouched[] =
        "<tree>" BRANCHES TWIGS "<retouch lod='3' light='1.1 1 0.9' area='1.05'/>"
        "<retouch lod='1' area='0.9' contrast='0.1'/><retouch lod='6' area='2'/></tree>";
    bough_mesh_def before[4];
    bough_mesh_def after[4];
    for (uint32_t lod = 1; lod < 4; lod++) {
        before[lod] = def_from_xml("<tree>" BRANCHES TWIGS "</tree>", lod);
        after[lod] = def_from_xml(retouched, lod);
    }
    assert_near(after[1].leaf_scale / before[1].leaf_scale, 0.9, 1e-5);
    assert_true(after[1].leaf_depth > before[1].leaf_depth);
    assert_true(after[2].leaf_scale == before[2].leaf_scale &&
                after[2].leaf_light[0] == before[2].leaf_light[0]);
    assert_near(after[3].leaf_light[2] / before[3].leaf_light[2], 0.9, 1e-5);
    assert_near(after[3].clump_spread / before[3].clump_spread, 1.05, 1e-5);
}

static test_mesh level_mesh(test_tree *tree, const bough_seed *seed, uint32_t variant, uint32_t lod) {
    grow(tree, seed, variant);
    plan_level(tree, seed, lod);
    return full_mesh(tree);
}

/* The crown is measured once for all of a tree's meshes, and must not outlive its skeleton. */
static void a_mesh_does_not_depend_on_those_before(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree>" BRANCHES TWIGS "</tree>");
    test_tree tree = {.tree = bough_tree_create(NULL, NULL)};
    test_tree fresh = {.tree = bough_tree_create(NULL, NULL)};
    test_mesh meshes[3] = {level_mesh(&tree, seed.seed, 0, 1)};
    meshes[1] = level_mesh(&tree, seed.seed, 1, 2);
    meshes[2] = level_mesh(&fresh, seed.seed, 1, 2);
    assert_int_equal(meshes[1].plan.vertex_count, meshes[2].plan.vertex_count);
    assert_memory_equal(meshes[1].vertices, meshes[2].vertices,
                        meshes[1].plan.vertex_count * sizeof *meshes[1].vertices);
    for (int i = 0; i < 3; i++) {
        release_mesh(&meshes[i]);
    }
    release_tree(&tree);
    release_tree(&fresh);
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
        cmocka_unit_test(only_small_levels_of_bushy_trees_turn_their_clumps),
        cmocka_unit_test(clumps_take_after_their_leaves),
        cmocka_unit_test(clumps_of_small_scattered_leaves_are_thin),
        cmocka_unit_test(a_retouch_changes_its_own_level),
        cmocka_unit_test(a_mesh_does_not_depend_on_those_before),
        cmocka_unit_test(the_choice_moves_smoothly_down_the_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
