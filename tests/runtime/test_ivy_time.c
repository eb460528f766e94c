/* How ivy changes with time, and what the host has to remesh. */
#include "support/allocator.h"
#include "support/vines.h"
#include "support/wind.h"

#include "runtime/base/vector.h"

#define MOST_PIECES 256

static const bough_bounds house = {{-1.5f, 0, -2}, {1.5f, 2, 0}};

static test_garden three_vines(float length) {
    test_garden garden = open_garden(NULL, &house, 1, (scene_style){.cuts = 1});
    for (int i = -1; i <= 1; i++) {
        plant_vine(&garden, (bough_vine_def){{(float)i, 0, 0.1f}, .length = length});
    }
    return garden;
}

static uint32_t grown_at(int frames_per_second) {
    test_garden garden = three_vines(20);
    for (int frame = 0; frame < 12 * frames_per_second; frame++) {
        if (frame == 5 * frames_per_second) {
            bough_ivy_set_sun(garden.ivy, (float[]){1, 1, 0.2f});
            plant_vine(&garden, (bough_vine_def){{2, 1, -1}, .length = 5});
        }
        pass_time(&garden, 1.0f / (float)frames_per_second);
    }
    assert_true(bough_ivy_get_status(garden.ivy).growing >= 3);
    uint32_t hash = hash_of_piece(&garden, BOUGH_IVY_WHOLE);
    close_garden(&garden);
    return hash;
}

static void the_frame_rate_changes_nothing(void **state) {
    (void)state;
    uint32_t expected = grown_at(1);
    assert_int_equal(grown_at(7), expected);
    assert_int_equal(grown_at(60), expected);
    assert_int_equal(grown_at(144), expected);
}

/* The hash changes only when ivy is meant to. */
static void only_pieces_marked_as_changed_change(void **state) {
    (void)state;
    test_garden garden = three_vines(25);
    uint32_t hashes[MOST_PIECES] = {0};
    uint32_t taken = 0;
    uint32_t there = 0;
    while (bough_ivy_get_status(garden.ivy).growing > 0) {
        pass_time(&garden, 1.0 / 12);
        uint32_t pieces = bough_ivy_get_status(garden.ivy).pieces;
        assert_in_range(pieces, 0, MOST_PIECES);
        for (uint32_t piece; bough_ivy_next_changed(garden.ivy, &piece); taken++) {
            hashes[piece] = hash_of_piece(&garden, piece);
        }
        for (uint32_t piece = 0; piece < pieces; piece++, there++) {
            assert_int_equal(hash_of_piece(&garden, piece), hashes[piece]);
        }
    }
    assert_true(taken < there / 2);
    pass_time(&garden, 100);
    assert_false(bough_ivy_next_changed(garden.ivy, &taken));
    close_garden(&garden);
}

static int count_nodes_at(const bough_skeleton *skeleton, const float position[3]) {
    int count = 0;
    for (uint32_t i = 0; i < skeleton->node_count; i++) {
        count += glms_vec3_eqv(v3_load(skeleton->nodes[i].position), v3_load(position));
    }
    return count;
}

static void pieces_add_up_to_the_whole_and_share_their_joints(void **state) {
    (void)state;
    test_garden garden = three_vines(10);
    pass_time(&garden, 12.4);
    bough_tree *piece_tree = garden.tree;
    garden.tree = bough_tree_create(NULL, NULL);
    bough_skeleton whole = skeleton_of_piece(&garden, BOUGH_IVY_WHOLE);
    bough_tree *whole_tree = garden.tree;
    garden.tree = piece_tree;
    uint32_t leaves = 0;
    uint32_t overlaps = 0;
    uint32_t segments = 0;
    for (uint32_t piece = 0; piece < bough_ivy_get_status(garden.ivy).pieces; piece++) {
        bough_skeleton part = skeleton_of_piece(&garden, piece);
        leaves += part.leaf_count;
        segments += part.node_count - part.stem_count;
        for (const bough_stem *stem = part.stems; stem < part.stems + part.stem_count; stem++) {
            const bough_node *nodes = part.nodes + stem->first_node;
            overlaps += count_nodes_at(&whole, nodes[0].position) == 0;
            for (uint32_t i = 1; i < stem->node_count; i++) {
                assert_true(count_nodes_at(&whole, nodes[i].position) > 0);
            }
        }
    }
    assert_int_equal(leaves, whole.leaf_count);
    assert_true(overlaps > 10);
    assert_int_equal(segments - overlaps, whole.node_count - whole.stem_count);
    bough_tree_destroy(whole_tree);
    close_garden(&garden);
}

static void wood_thickens_and_leaves_unfold(void **state) {
    (void)state;
    test_garden garden = three_vines(40);
    pass_time(&garden, 4);
    bough_skeleton young = skeleton_of_piece(&garden, BOUGH_IVY_WHOLE);
    float radius = young.nodes[0].radius;
    assert_true(young.leaves[0].age == 1 && young.leaves[young.leaf_count - 1].age < 0.8f);
    pass_time(&garden, INFINITY);
    bough_skeleton old = skeleton_of_piece(&garden, BOUGH_IVY_WHOLE);
    assert_true(old.nodes[0].radius > 2 * radius);
    assert_true(old.nodes[0].radius > old.nodes[old.stems[0].node_count - 1].radius);
    for (uint32_t i = 0; i < old.leaf_count; i++) {
        assert_true(old.leaves[i].age == 1);
    }
    close_garden(&garden);
}

static void a_seed_of_ivy_grows_as_a_tree_too(void **state) {
    (void)state;
    test_seed seed = seed_from_species("ivy", false);
    bough_tree *tree = bough_tree_create(NULL, NULL);
    assert_true(bough_seed_is_ivy(seed.seed) && bough_tree_grow(tree, seed.seed, 3, NULL));
    bough_measures measures = bough_tree_measure(tree);
    assert_true(measures.height > 1 && measures.bounds.max[2] < 0.4f);
    bough_tree_destroy(tree);
    release_seed(&seed);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    test_garden garden = three_vines(1);
    bough_error error;
    assert_false(bough_ivy_spawn(garden.ivy, &(bough_vine_def){{NAN, 0, 0}, .length = 1}, &error));
    assert_contains(error.message, "position");
    assert_false(bough_ivy_spawn(garden.ivy, &(bough_vine_def){.length = 0}, &error));
    assert_false(bough_ivy_spawn(garden.ivy, &(bough_vine_def){.length = 1e9f}, &error));
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
    assert_false(bough_ivy_advance(garden.ivy, NAN, &error));
    assert_false(bough_ivy_skeleton(garden.ivy, 3, &(bough_skeleton){0}, &error));
    assert_int_equal(bough_ivy_get_status(garden.ivy).vines, 3);
    bough_ivy_def def = bough_default_ivy_def();
    assert_null(bough_ivy_create(garden.seed.seed, &def, &error));
    assert_contains(error.message, "callbacks");
    test_seed tree = seed_from_xml("<tree/>");
    assert_null(bough_ivy_create(tree.seed, &def, &error));
    assert_contains(error.message, "no <ivy>");
    release_seed(&tree);
    close_garden(&garden);
}

static void leaves_flutter_while_the_wood_stays_still(void **state) {
    (void)state;
    test_garden garden = three_vines(8);
    pass_time(&garden, INFINITY);
    bough_model model = model_of_piece(&garden, BOUGH_IVY_WHOLE);
    float furthest = 0;
    for (int moment = 0; moment < 4; moment++) {
        bough_wind wind = wind_at(moment < 3 ? 12 : 30, moment * 1.3);
        for (uint32_t i = 0; i < model.vertex_count; i++) {
            bough_posed_vertex posed = pose_one(&model.vertices[i], &wind, NULL);
            float moved = distance_between(posed.position, model.vertices[i].position);
            assert_true(i >= model.bark_vertex_count || moved < 1e-5f);
            assert_true(depth_in_scene(&garden.scene, posed.position) < 0.002f);
            furthest = fmaxf(furthest, moved);
        }
    }
    assert_between(furthest, 0.005, 0.1);
    bough_model_release(&model);
    close_garden(&garden);
}

static void a_sample_past_the_limit_is_refused_before_it_is_grown(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree><ivy sample_length='200'/><lod/></tree>");
    test_heap heap = {0};
    bough_tree_def def = bough_default_tree_def();
    def.allocator = allocator_on(&heap);
    def.max_parts = 200;
    bough_tree *tree = bough_tree_create(&def, NULL);
    bough_error error;
    assert_false(bough_tree_grow(tree, seed.seed, 0, &error));
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
    assert_in_range(heap.peak, 0, 200000);
    bough_tree_destroy(tree);
    release_seed(&seed);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    test_garden garden = three_vines(1);
    bool grown = false;
    for (int failing = 1; !grown; failing++) {
        test_heap heap = {.failing_call = failing};
        bough_ivy_def def = bough_default_ivy_def();
        def.surface = bough_bvh_surface(garden.scene.bvh);
        def.allocator = allocator_on(&heap);
        bough_error error = {0};
        bough_skeleton skeleton;
        bough_ivy *ivy = bough_ivy_create(garden.seed.seed, &def, &error);
        grown = ivy && bough_ivy_spawn(ivy, &(bough_vine_def){{0, 1, 1}, .length = 8}, &error) &&
                bough_ivy_advance(ivy, INFINITY, &error) &&
                bough_ivy_skeleton(ivy, BOUGH_IVY_WHOLE, &skeleton, &error);
        assert_int_equal(error.status, grown ? BOUGH_OK : BOUGH_ERROR_MEMORY);
        assert_true(!ivy || (bough_ivy_advance(ivy, INFINITY, NULL) &&
                             bough_ivy_skeleton(ivy, BOUGH_IVY_WHOLE, &skeleton, NULL) &&
                             bough_tree_set_skeleton(garden.tree, &skeleton, NULL, NULL)));
        bough_ivy_destroy(ivy);
        assert_int_equal(heap.bytes, 0);
    }
    close_garden(&garden);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(only_pieces_marked_as_changed_change),
        cmocka_unit_test(pieces_add_up_to_the_whole_and_share_their_joints),
        cmocka_unit_test(wood_thickens_and_leaves_unfold),
        cmocka_unit_test(a_seed_of_ivy_grows_as_a_tree_too),
        cmocka_unit_test(a_sample_past_the_limit_is_refused_before_it_is_grown),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(leaves_flutter_while_the_wood_stays_still),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
