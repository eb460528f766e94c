/* Space colonization in the open. */
#include "support/allocator.h"
#include "support/every_feature.h"
#include "support/trees.h"

#include "runtime/base/hash.h"
#include "runtime/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

/* Every step stays a node. */
#define RAW "shortest='0' smoothing='0' tolerance='0' "
#define SMALL "<trunk length='6' radius='0.2'/><colonize attractors='400'"

static float distance_to_wood(const test_tree *tree, const float *point) {
    float nearest = INFINITY;
    for (uint32_t i = 0; i < tree->skeleton.node_count; i++) {
        nearest = fminf(nearest, distance_between(tree->skeleton.nodes[i].position, point));
    }
    return nearest;
}

static void assert_all_reached(const char *colonize, vec3 *points, uint32_t count, float kill) {
    char xml[512];
    snprintf(xml, sizeof xml,
             "<tree scale_variation='0'><trunk length='2' noise='0' angle_variation='0'/><colonize " RAW
             "%s/></tree>",
             colonize);
    test_tree tree = tree_among(seed_from_xml(xml), 0,
                                &(bough_surroundings){.attractors = *points, .attractor_count = count});
    for (uint32_t i = 0; i < count; i++) {
        assert_between(distance_to_wood(&tree, points[i]), 0, kill + 1e-4);
    }
    assert_between(tree.skeleton.node_count, 2, 100 + 40 * count);
    release_tree(&tree);
}

static void it_ends_when_attractors_pull_equally_from_all_sides(void **state) {
    (void)state;
    vec3 cross[] = {{2, 2, 0}, {-2, 2, 0}, {0, 2, 2}, {0, 2, -2}, {2, 2, 0}, {-2, 2, 0}};
    vec3 lattice[125];
    for (int i = 0; i < 125; i++) {
        div_t column = div(i, 5);
        div_t layer = div(column.quot, 5);
        glm_vec3_copy((vec3){(float)column.rem - 2, (float)layer.rem + 2, (float)layer.quot - 2}, lattice[i]);
    }
    static const char *const settings[] = {"noise='0' tropism='0' straightness='0' kill_radius='0.2'",
                                           "noise='0' tropism='4' straightness='4' kill_radius='0'",
                                           "noise='4' tropism='-4' kill_radius='0.2'"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(settings); i++) {
        assert_all_reached(settings[i], cross, 2, 0.2f);
        assert_all_reached(settings[i], cross, 6, 0.2f);
        assert_all_reached(settings[i], lattice, 125, 0.2f);
    }
}

static void the_hosts_points_are_reached_however_far_from_the_trunk(void **state) {
    (void)state;
    vec3 points[500];
    for (uint32_t i = 0; i < 3 * BOUGH_COUNT_OF(points); i++) {
        points[i / 3][i % 3] = 6 + 4 * bough_hash_unit(bough_hash_pair(7, i));
    }
    assert_all_reached("step='0.25' kill_radius='0.5' influence_radius='2'", points, 500, 0.5f);
    assert_all_reached("step='0.1' kill_radius='0.1' influence_radius='50'", points, 500, 0.1f);
    assert_all_reached("", points, 1, 0.5f);
}

static void the_crown_fills_its_profile(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk length='3'/><colonize bottom='3' top='11' width='8' profile='0:0 1:1' "
                      "bulges='0' gaps='0' core='0'/>",
                      0);
    bough_measures size = bough_tree_measure(tree.tree);
    assert_between(size.height, 10.3, 11.3);
    assert_between(size.crown_width, 6.5, 8.3);
    for (const bough_node *node = tree.skeleton.nodes; node < tree.skeleton.nodes + tree.skeleton.node_count;
         node++) {
        assert_between(hypotf(node->position[0], node->position[2]), 0,
                       fmaxf(node->position[1] - 3, 0) / 2 + 0.6f);
    }
    release_tree(&tree);
}

/* A tip's own radius is 0, so forks next to one are left out. */
static void areas_add_up_at_forks_and_the_thickest_arm_goes_on(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SMALL " " RAW "taper='0' pipe_exponent='2.5'/>", 0);
    double *fed = calloc(tree.skeleton.node_count, sizeof *fed);
    for (uint32_t i = 1; i < tree.skeleton.stem_count; i++) {
        const bough_stem *stem = &tree.skeleton.stems[i];
        const bough_node *fork = first_node(&tree, stem->parent) + (int)stem->along;
        fed[fork - tree.skeleton.nodes] += pow(first_node(&tree, i)->radius, 2.5);
        assert_true(fork[1].radius == 0 || fork[1].radius >= first_node(&tree, i)->radius);
    }
    int forks = 0;
    for (uint32_t i = 0; i < tree.skeleton.stem_count; i++) {
        for (const bough_node *node = first_node(&tree, i); node + 1 < last_node(&tree, i); node++) {
            double sides = fed[node - tree.skeleton.nodes];
            assert_near((sides + pow(node[1].radius, 2.5)) / pow(node->radius, 2.5), 1, 2e-3);
            forks += sides > 0;
        }
    }
    assert_true(forks > 50);
    assert_near(first_node(&tree, 0)->radius, 0.2, 1e-3);
    free(fed);
    release_tree(&tree);
}

static void smoothing_keeps_the_shape_in_far_fewer_nodes(void **state) {
    (void)state;
    test_tree raw = tree_from_xml(SMALL " step='0.1' " RAW "/>", 0);
    test_tree smooth = tree_from_xml(SMALL " step='0.1'/>", 0);
    assert_true(3 * smooth.skeleton.node_count < raw.skeleton.node_count);
    for (uint32_t i = 0; i < smooth.skeleton.node_count; i++) {
        assert_between(distance_to_wood(&raw, smooth.skeleton.nodes[i].position), 0, 0.2);
    }
    release_tree(&raw);
    release_tree(&smooth);
}

static void levels_and_leaves_grow_on_the_outer_wood_and_move_none_of_it(void **state) {
    (void)state;
    test_tree bare = tree_from_xml(SMALL "/>", 0);
    test_tree tree =
        tree_from_xml(SMALL " leafy_length='1'><leaves start='0'/></colonize><roots/><level start='0'/>", 0);
    assert_memory_equal(tree.skeleton.nodes, bare.skeleton.nodes,
                        bare.skeleton.node_count * sizeof(bough_node));
    assert_memory_equal(tree.skeleton.stems, bare.skeleton.stems,
                        bare.skeleton.stem_count * sizeof(bough_stem));
    assert_int_equal(tree.skeleton.leaf_count, 5 * bare.skeleton.stem_count);
    assert_int_equal(tree.skeleton.stem_count, 10 * bare.skeleton.stem_count + 6);
    for (uint32_t i = 1; i < tree.skeleton.stem_count; i++) {
        const bough_stem *stem = &tree.skeleton.stems[i];
        if (i < bare.skeleton.stem_count) {
            assert_int_equal(stem->level,
                             tree.skeleton.stems[stem->parent].level + (stem->kind == BOUGH_STEM_BRANCH));
            assert_between(stem->level, 0, 2);
        } else if (stem->kind == BOUGH_STEM_ROOT) {
            assert_true(stem->parent == 0 && first_node(&tree, i)->position[1] < 0.3f);
        } else {
            assert_int_equal(stem->level, 3);
            assert_between(
                distance_between(first_node(&tree, i)->position, last_node(&tree, stem->parent)->position), 0,
                1.001);
        }
    }
    release_tree(&bare);
    release_tree(&tree);
}

static uint32_t count_with_id(const test_tree *tree, uint32_t id, uint32_t *index) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        *index = tree->skeleton.stems[i].id == id ? i : *index;
        count += tree->skeleton.stems[i].id == id;
    }
    return count;
}

static void variants_are_alike_but_distinct_and_share_their_ids(void **state) {
    (void)state;
    test_tree first = tree_from_xml(SMALL "/><level count='2'/>", 0);
    bough_measures size = bough_tree_measure(first.tree);
    for (uint32_t variant = 1; variant < 6; variant++) {
        test_tree tree = tree_from_xml(SMALL "/><level count='2'/>", variant);
        assert_near(bough_tree_measure(tree.tree).height / size.height, 1, 0.2);
        assert_near(bough_tree_measure(tree.tree).crown_width / size.crown_width, 1, 0.25);
        assert_near((double)tree.skeleton.stem_count / first.skeleton.stem_count, 1, 0.25);
        float apart = 0;
        for (uint32_t i = 0, same = 0; i < tree.skeleton.stem_count; i++) {
            assert_int_equal(count_with_id(&tree, tree.skeleton.stems[i].id, &same), 1);
            assert_true(i > 3 || count_with_id(&first, tree.skeleton.stems[i].id, &same) == 1);
            apart += distance_to_wood(&first, last_node(&tree, i)->position);
        }
        assert_between(apart / (float)tree.skeleton.stem_count, 0.15, 1.5);
        release_tree(&tree);
    }
    release_tree(&first);
}

static test_tree edited(uint32_t id, const char *change) {
    char xml[256];
    snprintf(xml, sizeof xml, SMALL "/><edit id='%lu' %s/>", (unsigned long)id, change);
    return tree_from_xml(xml, 0);
}

static float heading_change(const test_tree *a, const test_tree *b, uint32_t stem) {
    return degrees_between(first_node(a, stem)->direction, first_node(b, stem)->direction);
}

static void an_edit_changes_one_limb_with_all_it_carries(void **state) {
    (void)state;
    test_tree plain = tree_from_xml(SMALL "/>", 0);
    uint32_t id = plain.skeleton.stems[1].id;
    test_tree pruned = edited(id, "prune='true'");
    test_tree scaled = edited(id, "length_scale='2' radius_scale='0.5'");
    test_tree turned = edited(id, "angle='30'");
    bool *carried = calloc(plain.skeleton.stem_count, sizeof *carried);
    for (uint32_t i = 0, same = 0; i < plain.skeleton.stem_count; i++) {
        carried[i] = i == 1 || (i > 0 && carried[plain.skeleton.stems[i].parent]);
        assert_int_equal(count_with_id(&pruned, plain.skeleton.stems[i].id, &same), !carried[i]);
        assert_near(last_node(&scaled, i)->distance / last_node(&plain, i)->distance, 1 + carried[i], 1e-3);
        assert_near(first_node(&plain, i)->radius / first_node(&scaled, i)->radius, 1 + carried[i], 1e-3);
        assert_between(heading_change(&plain, &turned, i), i == 1 ? 27 : 0, carried[i] ? 30.1 : 0.1);
    }
    assert_true(pruned.skeleton.stem_count + 1 < plain.skeleton.stem_count);
    free(carried);
    release_tree(&plain);
    release_tree(&pruned);
    release_tree(&scaled);
    release_tree(&turned);
}

static void absurd_crowns_are_refused_in_little_memory(void **state) {
    (void)state;
    static const char *const bombs[][2] = {
        {"<tree><colonize attractors='1000000'/></tree>", "the attractors would"},
        {"<tree><colonize step='0.005' kill_radius='0' attractors='100'/></tree>", "the attractors and step"},
        {"<tree><colonize attractors='9000' influence_radius='300' kill_radius='0' step='0.05'/></tree>",
         "distances"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(bombs); i++) {
        test_heap heap = {0};
        bough_compile_def def = bough_default_compile_def();
        def.tree.allocator = allocator_on(&heap);
        def.tree.max_parts = 10000;
        bough_compiled compiled;
        bough_error error;
        assert_false(
            bough_compile_memory(bombs[i][0], strlen(bombs[i][0]), "bomb.xml", &def, &compiled, &error));
        assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
        assert_contains(error.message, bombs[i][1]);
        assert_between((double)heap.peak, 1, 3e6);
    }
}

static void settings_that_cannot_work_are_named(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"<tree><colonize kill_radius='3'/></tree>", "influence_radius must be above"},
        {"<tree><colonize/><ivy/></tree>", "one of them"},
        {"<tree><colonize bottom='12'/></tree>", "top must be above bottom"},
        {"<tree><colonize levels='7'/><level/></tree>", "together they may be 7"},
        {"<tree><colonize/><level/><stem level='2'/></tree>", "a level that <colonize> grows"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(faults); i++) {
        bough_error error = refusal_of_xml(faults[i][0]);
        assert_contains(error.message, faults[i][1]);
    }
}

static void any_allocation_may_fail_and_a_warm_tree_makes_none(void **state) {
    (void)state;
    test_seed seed = seed_from_xml(COLONIZED_XML);
    bough_surroundings around = {.spheres = &(bough_sphere){{4, 6, 0}, 3}, .sphere_count = 1};
    test_tree model = tree_among(seed_from_xml(COLONIZED_XML), 0, &around);
    bool finished = false;
    int failing = 1;
    while (!finished) {
        test_heap heap = {.failing_call = ++failing};
        bough_tree_def def = bough_default_tree_def();
        def.allocator = allocator_on(&heap);
        bough_tree *tree = bough_tree_create(&def, NULL);
        bough_error error = {0};
        finished = bough_tree_grow_among(tree, seed.seed, 0, &around, &error);
        assert_int_equal(error.status, finished ? BOUGH_OK : BOUGH_ERROR_MEMORY);
        assert_true(finished == (heap.calls < failing) &&
                    finished == (bough_tree_skeleton(tree).stem_count > 0));
        heap.failing_call = 0;
        for (uint32_t i = finished ? 12 : 1; i-- > 0;) {
            heap.calls = i == 5 ? 0 : heap.calls;
            assert_true(bough_tree_grow_among(tree, seed.seed, i % 6, &around, NULL));
        }
        assert_true(!finished || heap.calls == 0);
        assert_int_equal(bough_tree_skeleton(tree).node_count, model.skeleton.node_count);
        assert_memory_equal(bough_tree_skeleton(tree).nodes, model.skeleton.nodes,
                            model.skeleton.node_count * sizeof(bough_node));
        bough_tree_destroy(tree);
        assert_int_equal(heap.bytes, 0);
    }
    assert_between(failing, 15, 100);
    release_tree(&model);
    release_seed(&seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_ends_when_attractors_pull_equally_from_all_sides),
        cmocka_unit_test(the_hosts_points_are_reached_however_far_from_the_trunk),
        cmocka_unit_test(the_crown_fills_its_profile),
        cmocka_unit_test(areas_add_up_at_forks_and_the_thickest_arm_goes_on),
        cmocka_unit_test(smoothing_keeps_the_shape_in_far_fewer_nodes),
        cmocka_unit_test(levels_and_leaves_grow_on_the_outer_wood_and_move_none_of_it),
        cmocka_unit_test(variants_are_alike_but_distinct_and_share_their_ids),
        cmocka_unit_test(an_edit_changes_one_limb_with_all_it_carries),
        cmocka_unit_test(absurd_crowns_are_refused_in_little_memory),
        cmocka_unit_test(settings_that_cannot_work_are_named),
        cmocka_unit_test(any_allocation_may_fail_and_a_warm_tree_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
