/* Each feature of the level grower does what its parameter says. */
#include "support/trees.h"

#include <stdio.h>
#include <stdlib.h>

/* Attributes that take all chance out of a stem. */
#define PLAIN " noise='0' pull='0' bend_variation='0' length_variation='0' angle_variation='0' "
#define EVEN " jitter='0' rotate_variation='0' angle_curve='1' "
#define POLE "<trunk length='10' angle='0' sink='0'" PLAIN "/>"

static const vec3 up = {0, 1, 0};

static test_tree layered_tree(const char *second_level, const char *leaves) {
    char body[512];
    snprintf(body, sizeof body, "<trunk forks='2'/><roots/><level forks='1'/><level %s><leaves %s/></level>",
             second_level, leaves);
    return tree_from_xml(body, 7);
}

static uint32_t nodes_below_level(const test_tree *tree, uint16_t level) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        count += tree->skeleton.stems[i].level < level ? tree->skeleton.stems[i].node_count : 0;
    }
    return count;
}

static void editing_a_level_or_leaves_moves_nothing_below(void **state) {
    (void)state;
    static const char *const edits[][2] = {{"count='3'", ""},
                                           {"seed='5'", ""},
                                           {"segments='9' forks='2'", ""},
                                           {"", "count='40'"},
                                           {"", "seed='11'"}};
    test_tree before = layered_tree("", "");
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        test_tree after = layered_tree(edits[i][0], edits[i][1]);
        uint32_t kept = nodes_below_level(&before, edits[i][0][0] ? 2 : 3);
        assert_memory_equal(before.skeleton.nodes, after.skeleton.nodes, kept * sizeof(bough_node));
        assert_true(before.skeleton.leaf_count != after.skeleton.leaf_count ||
                    distance_between(before.skeleton.leaves->anchor, after.skeleton.leaves->anchor) > 0);
        release_tree(&after);
    }
    release_tree(&before);
}

static void the_noise_seed_changes_only_the_noise(void **state) {
    (void)state;
    test_tree one = tree_from_xml(POLE "<level noise_seed='1'/>", 0);
    test_tree other = tree_from_xml(POLE "<level noise_seed='2'/>", 0);
    for (uint32_t i = 1; i < one.skeleton.stem_count; i++) {
        assert_memory_equal(first_node(&one, i)->position, first_node(&other, i)->position, sizeof(vec3));
        assert_near(last_node(&one, i)->distance, last_node(&other, i)->distance, 1e-4);
        assert_between(distance_between(last_node(&one, i)->position, last_node(&other, i)->position), 0.01,
                       3);
    }
    release_tree(&one);
    release_tree(&other);
}

static void variants_differ_but_name_their_stems_alike(void **state) {
    (void)state;
    test_tree one = tree_from_xml("<level/><level/>", 1);
    test_tree other = tree_from_xml("<level/><level/>", 2);
    assert_int_equal(one.skeleton.stem_count, 1 + 9 + 81);
    assert_int_equal(one.skeleton.stems->id, 1);
    for (uint32_t i = 0; i < one.skeleton.stem_count; i++) {
        assert_int_equal(one.skeleton.stems[i].id, other.skeleton.stems[i].id);
        assert_true(distance_between(last_node(&one, i)->position, last_node(&other, i)->position) > 0.01f);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(one.skeleton.stems[i].id, one.skeleton.stems[earlier].id);
        }
    }
    release_tree(&one);
    release_tree(&other);
}

static float turn_between(const float *a, const float *b) {
    return degrees_between((vec3){a[0], 0, a[2]}, (vec3){b[0], 0, b[2]});
}

static void arrangements_set_places_and_angles(void **state) {
    (void)state;
    static const struct {
        const char *attributes;
        uint32_t members;
        float turn;
    } cases[] = {{"rotate='100'", 1, 100},
                 {"arrangement='opposite'", 2, 180},
                 {"arrangement='whorled' whorl='3'", 3, 120}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char body[512];
        snprintf(body, sizeof body,
                 POLE "<level count='6' start='0.2' end='0.8' angle='70' %s" PLAIN EVEN "/>",
                 cases[i].attributes);
        test_tree tree = tree_from_xml(body, 0);
        assert_int_equal(tree.skeleton.stem_count, 7);
        for (uint32_t child = 0; child < 6; child++) {
            uint32_t place = child / cases[i].members;
            assert_near(first_node(&tree, child + 1)->position[1], 2 + (place + 0.5) * cases[i].members,
                        1e-3);
            assert_near(degrees_between(first_node(&tree, child + 1)->direction, up), 70, 0.05);
        }
        assert_near(turn_between(first_node(&tree, 1)->direction, first_node(&tree, 2)->direction),
                    cases[i].turn, 0.1);
        release_tree(&tree);
    }
}

static void a_fan_spreads_from_the_end(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml(POLE "<level count='3' arrangement='fan' angle='90' end='0.9'" PLAIN EVEN "/>", 0);
    assert_near(first_node(&tree, 1)->position[1], 9, 1e-3);
    assert_near(degrees_between(first_node(&tree, 2)->direction, up), 0, 0.1);
    assert_near(degrees_between(first_node(&tree, 1)->direction, first_node(&tree, 3)->direction), 120, 0.1);
    release_tree(&tree);
}

static void curves_along_the_parent_set_length_and_density(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml(POLE "<level count='100' start='0' end='1' length='2' length_curve='0:1 1:0.5' "
                           "density_curve='0:0 1:1' jitter='0'" PLAIN "/>",
                      0);
    int lower_half = 0;
    for (uint32_t i = 1; i <= 100; i++) {
        float height = first_node(&tree, i)->position[1];
        lower_half += height < 5;
        assert_near(last_node(&tree, i)->distance, 2 - height / 10, 1e-3);
    }
    assert_near(lower_half, 25, 1);
    release_tree(&tree);
}

static void leaves_are_spaced_and_offset(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk length='10' angle='0' sink='0'" PLAIN "><leaves start='0.5' end='0.9' "
                      "spacing='0.25' jitter='0' offset='0.2' offset_curve='0:0 1:1'/></trunk>",
                      0);
    assert_int_equal(tree.skeleton.leaf_count, 17);
    for (uint32_t i = 0; i < 17; i++) {
        assert_near(tree.skeleton.leaves[i].anchor[1], 5 + 0.25 * i, 1e-3);
        assert_near(tree.skeleton.leaves[i].offset, 0.2 * i / 16, 1e-4);
    }
    release_tree(&tree);
}

static float tip_tilt(const char *attributes) {
    char body[512];
    snprintf(
        body, sizeof body,
        "<trunk length='10' angle='0' angle_variation='0' noise='0' segments='100' segment_bias='0' %s/>",
        attributes);
    test_tree tree = tree_from_xml(body, 0);
    float tilt = degrees_between(last_node(&tree, 0)->direction, up);
    release_tree(&tree);
    return tilt;
}

static void stems_bend_coil_and_are_pulled(void **state) {
    (void)state;
    assert_near(tip_tilt("pull='0' bend='80'"), 80, 1);
    assert_near(tip_tilt("pull='0' bend='80' bend_back='50'"), 30, 1);
    assert_near(tip_tilt("pull='0' helix_angle='35'"), 35, 0.1);
    assert_near(tip_tilt("pull='1' pull_direction='1 0 0'"), 50, 1);
    assert_near(tip_tilt("pull='0' attraction='20' attraction_point='0 -1 1000'"), 90, 1);
}

static void frames_do_not_twist(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<trunk helix_angle='50' helix_turns='3' noise='30' segments='128'/>", 0);
    for (const bough_node *node = first_node(&tree, 0); node < last_node(&tree, 0); node++) {
        /* The least rotation is about the axis at right angles to both directions, and leaves that alone. */
        vec3 axis;
        glm_vec3_crossn((float *)node->direction, (float *)node[1].direction, axis);
        assert_near(dot_of(node->normal, axis), dot_of(node[1].normal, axis), 1e-3);
    }
    release_tree(&tree);
}

static void forks_finish_their_parents_course(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk length='10' angle='0' sink='0' segments='10' segment_bias='0' base_forks='2' "
                      "fork_start='0.3' fork_angle='40' fork_angle_variation='0' fork_balance='0'" PLAIN
                      "/><level count='10' start='0' end='1'/>",
                      0);
    assert_int_equal(tree.skeleton.stem_count, 3 + 10 + 2 * 7);
    for (uint32_t i = 1; i <= 2; i++) {
        assert_int_equal(tree.skeleton.stems[i].kind, BOUGH_STEM_FORK);
        assert_int_equal(tree.skeleton.stems[i].level, 0);
        assert_near(first_node(&tree, i)->position[1], 3, 1e-4);
        assert_near(last_node(&tree, i)->distance, 7, 1e-3);
        assert_near(degrees_between(first_node(&tree, i)->direction, up), 40, 0.1);
    }
    assert_near(turn_between(first_node(&tree, 1)->direction, first_node(&tree, 2)->direction), 120, 0.1);
    release_tree(&tree);
    tree = tree_from_xml("<trunk count='400' forks='1.5' fork_depth='1'/>", 0);
    assert_near(tree.skeleton.stem_count, 400 * 2.5, 30);
    release_tree(&tree);
}

static void the_envelope_shortens_stems(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(POLE "<envelope bottom='2' top='9' width='4' profile='1' roughness='0'/>"
                                        "<level count='60' length='6' end='0.7' angle='80' angle_curve='1'/>",
                                   0);
    assert_int_equal(tree.skeleton.stem_count, 61);
    for (uint32_t i = 1; i <= 60; i++) {
        const float *tip = last_node(&tree, i)->position;
        assert_between(hypotf(tip[0], tip[2]), 1.7, 2.0001);
    }
    release_tree(&tree);
}

static void several_trunks_share_a_patch_and_roots_dive(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<trunk count='5' spread='2'/><roots count='4'/><level count='2'/>", 0);
    assert_int_equal(tree.skeleton.stem_count, 5 + 20 + 10);
    for (uint32_t i = 0; i < 25; i++) {
        const float *base = first_node(&tree, i)->position;
        assert_between(hypotf(base[0], base[2]), 0.3, 2.05);
        assert_int_equal(tree.skeleton.stems[i].kind, i < 5 ? BOUGH_STEM_BRANCH : BOUGH_STEM_ROOT);
        assert_true(i < 5 || last_node(&tree, i)->position[1] < 0);
    }
    release_tree(&tree);
}

static void placed_stems_follow_their_points_and_carry_children(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml(POLE "<level count='0' segments='64'/><level count='4'><leaves count='3'/></level>"
                           "<stem id='77' at='0.4' points='2 0 0; 3 1 0; 3 3 1' radius='0.1'/>",
                      0);
    assert_int_equal(tree.skeleton.stem_count, 6);
    assert_int_equal(tree.skeleton.stems[1].id, 77);
    assert_int_equal(tree.skeleton.stems[5].parent, 1);
    assert_int_equal(tree.skeleton.leaf_count, 12);
    assert_near(first_node(&tree, 1)->radius, 0.1, 1e-6);
    assert_near(distance_between(last_node(&tree, 1)->position, (vec3){3, 7, 1}), 0, 1e-3);
    float nearest = 1;
    for (const bough_node *node = first_node(&tree, 1); node < last_node(&tree, 1); node++) {
        nearest = fminf(nearest, distance_between(node->position, (vec3){3, 5, 0}));
    }
    assert_between(nearest, 0, 0.06);
    release_tree(&tree);
}

static void edits_change_or_prune_one_stem(void **state) {
    (void)state;
    test_tree before = tree_from_xml("<level/><level/>", 3);
    char body[256];
    snprintf(body, sizeof body,
             "<level/><level/><edit id='%u' prune='true'/><edit id='%u' length_scale='2'/>",
             before.skeleton.stems[9].id, before.skeleton.stems[2].id);
    test_tree after = tree_from_xml(body, 3);
    assert_int_equal(after.skeleton.stem_count, before.skeleton.stem_count - 10);
    assert_near(last_node(&after, 2)->distance, 2 * last_node(&before, 2)->distance, 1e-4);
    assert_memory_equal(first_node(&after, 3), first_node(&before, 3), 5 * sizeof(bough_node));
    release_tree(&before);
    release_tree(&after);
}

static void the_host_can_raise_the_limit(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree><level count='30'/><level count='30'/></tree>");
    bough_tree_def def = bough_default_tree_def();
    for (def.max_parts = 600; def.max_parts <= 6000; def.max_parts *= 10) {
        bough_error error = {0};
        bough_tree *tree = bough_tree_create(&def, NULL);
        assert_int_equal(bough_tree_grow(tree, seed.seed, 0, &error), def.max_parts == 6000);
        assert_int_equal(bough_tree_skeleton(tree).stem_count, def.max_parts == 6000 ? 931 : 0);
        assert_contains(error.message, def.max_parts == 6000 ? "" : "level 2");
        bough_tree_destroy(tree);
    }
    release_seed(&seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_a_level_or_leaves_moves_nothing_below),
        cmocka_unit_test(the_noise_seed_changes_only_the_noise),
        cmocka_unit_test(variants_differ_but_name_their_stems_alike),
        cmocka_unit_test(arrangements_set_places_and_angles),
        cmocka_unit_test(a_fan_spreads_from_the_end),
        cmocka_unit_test(curves_along_the_parent_set_length_and_density),
        cmocka_unit_test(leaves_are_spaced_and_offset),
        cmocka_unit_test(stems_bend_coil_and_are_pulled),
        cmocka_unit_test(frames_do_not_twist),
        cmocka_unit_test(forks_finish_their_parents_course),
        cmocka_unit_test(the_envelope_shortens_stems),
        cmocka_unit_test(several_trunks_share_a_patch_and_roots_dive),
        cmocka_unit_test(placed_stems_follow_their_points_and_carry_children),
        cmocka_unit_test(edits_change_or_prune_one_stem),
        cmocka_unit_test(the_host_can_raise_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
