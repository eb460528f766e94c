/* Trees among walls, roofs and neighbours. */
#include "support/trees.h"

#include "runtime/base/hash.h"
#include "runtime/base/memory.h"

#define GROUND                                                                                               \
    {-99, 0, -99}, {99, 0, -99}, {                                                                           \
        0, 0, 99                                                                                             \
    }
#define WALL(x)                                                                                              \
    {x, -1, -99}, {x, -1, 99}, {                                                                             \
        x, 99, 0                                                                                             \
    }

static bough_bvh *scene_of(vec3 *corners, uint32_t count) {
    bough_bvh *scene =
        bough_bvh_create(&(bough_triangle_list){corners, 0, NULL, count, count / 3}, NULL, NULL);
    assert_non_null(scene);
    return scene;
}

static test_tree beside(const char *species, uint32_t variant, const bough_bvh *scene) {
    return tree_among(seed_from_species(species, false), variant,
                      &(bough_surroundings){.obstacles = bough_bvh_surface(scene)});
}

static float mean_leaf_x(const test_tree *tree) {
    float sum = 0;
    for (uint32_t i = 0; i < tree->skeleton.leaf_count; i++) {
        sum += tree->skeleton.leaves[i].anchor[0];
    }
    return sum / (float)tree->skeleton.leaf_count;
}

/* The host's checks on a skeleton refuse any index or place that trimming has left dangling. */
static void assert_whole(const test_tree *tree) {
    test_tree copy = tree_from_skeleton(&tree->skeleton, NULL);
    for (uint32_t i = 0; i < tree->skeleton.leaf_count; i++) {
        assert_near(distance_between(copy.skeleton.leaves[i].anchor, tree->skeleton.leaves[i].anchor), 0,
                    1e-4);
    }
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        const bough_stem *stem = &tree->skeleton.stems[i];
        if (stem->parent != BOUGH_NO_PARENT) {
            vec3 joint;
            point_on_stem(tree, stem->parent, stem->along, joint);
            assert_near(distance_between(joint, first_node(tree, i)->position), 0, 1e-4);
        }
    }
    release_tree(&copy);
}

static void a_tree_beside_a_wall_grows_away_and_never_through_it(void **state) {
    (void)state;
    bough_bvh *scene = scene_of((vec3[]){GROUND, WALL(1.5f)}, 6);
    for (uint32_t variant = 0; variant < 4; variant++) {
        const char *species = variant % 2 ? "acacia" : "linden";
        test_tree open = tree_from_species(species, variant);
        test_tree tree = beside(species, variant, scene);
        test_mesh mesh = full_mesh(&tree);
        assert_between(mesh.bounds.max[0], 0.5, 1.5);
        assert_between(mesh.bounds.min[0], -20, bough_tree_measure(open.tree).bounds.min[0]);
        assert_between(mean_leaf_x(&tree), -9, mean_leaf_x(&open) - 1.5);
        assert_between((double)tree.skeleton.leaf_count / open.skeleton.leaf_count, 0.5, 1);
        assert_between(first_node(&tree, 0)->radius / first_node(&open, 0)->radius, 0.7, 0.99);
        assert_whole(&tree);
        release_mesh(&mesh);
        release_tree(&open);
        release_tree(&tree);
    }
    bough_bvh_destroy(scene);
}

static void a_tree_grown_by_levels_is_cut_back(void **state) {
    (void)state;
    bough_bvh *scene = scene_of((vec3[]){GROUND, WALL(3)}, 6);
    test_tree open = tree_from_species("oak", 0);
    test_tree tree = beside("oak", 0, scene);
    test_mesh mesh = full_mesh(&tree);
    assert_between(mesh.bounds.max[0], 2, 3.1);
    assert_between((double)tree.skeleton.leaf_count / open.skeleton.leaf_count, 0.4, 0.9);
    assert_whole(&tree);
    release_mesh(&mesh);
    release_tree(&open);
    release_tree(&tree);
    bough_bvh_destroy(scene);
}

static void flat_ground_and_far_walls_change_no_limb(void **state) {
    (void)state;
    bough_bvh *scene = scene_of((vec3[]){GROUND, WALL(40)}, 6);
    test_tree open = tree_from_species("acacia", 0);
    test_tree tree = beside("acacia", 0, scene);
    assert_int_equal(tree.skeleton.node_count, open.skeleton.node_count);
    assert_memory_equal(tree.skeleton.nodes, open.skeleton.nodes,
                        open.skeleton.node_count * sizeof(bough_node));
    release_tree(&open);
    release_tree(&tree);
    bough_bvh_destroy(scene);
}

static void assert_no_crossing(const test_tree *tree, const bough_bvh *scene) {
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        for (const bough_node *node = first_node(tree, i); node < last_node(tree, i); node++) {
            vec3 way;
            glm_vec3_sub((float *)node[1].position, (float *)node->position, way);
            glm_vec3_normalize(way);
            assert_false(
                bough_bvh_ray_cast(scene, node->position, way, node[1].distance - node->distance, NULL));
        }
    }
}

static void no_stem_crosses_a_roof_or_scattered_triangles(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 8; seed++) {
        vec3 corners[12] = {{-99, 6, -99}, {99, 6, -99}, {0, 6, 99}};
        for (uint32_t i = seed == 0 ? 9 : 0; i < 36; i++) {
            corners[i / 3][i % 3] =
                12 * bough_hash_unit(bough_hash_pair(seed, i)) + (i % 3 == 1 ? 1.0f : -6.0f);
        }
        bough_bvh *scene = scene_of(corners, 12);
        test_tree tree = tree_among(
            seed_from_xml(
                "<tree><colonize attractors='600'/><level count='2'><leaves count='1'/></level></tree>"),
            seed, &(bough_surroundings){.obstacles = bough_bvh_surface(scene)});
        assert_true(tree.skeleton.stem_count > 20);
        assert_no_crossing(&tree, scene);
        assert_whole(&tree);
        release_tree(&tree);
        bough_bvh_destroy(scene);
    }
}

static void neighbours_as_spheres_shape_the_crown(void **state) {
    (void)state;
    const bough_sphere spheres[] = {{{8, 10, 0}, 6.5f}, {{5, 16, 6}, 5}};
    test_tree open = tree_from_species("linden", 0);
    test_tree tree = tree_among(seed_from_species("linden", false), 0,
                                &(bough_surroundings){.spheres = spheres, .sphere_count = 2});
    for (uint32_t i = 0; i < 2 * tree.skeleton.node_count; i++) {
        assert_between(distance_between(tree.skeleton.nodes[i / 2].position, spheres[i % 2].center),
                       spheres[i % 2].radius, 99);
    }
    assert_between(mean_leaf_x(&tree), -9, mean_leaf_x(&open) - 0.5);
    assert_between((double)tree.skeleton.leaf_count / open.skeleton.leaf_count, 0.6, 1);
    assert_whole(&tree);
    release_tree(&open);
    release_tree(&tree);
}

static void a_tree_with_no_room_is_a_bare_trunk(void **state) {
    (void)state;
    test_tree tree =
        tree_among(seed_from_xml("<tree><colonize><leaves/></colonize><level/></tree>"), 0,
                   &(bough_surroundings){.spheres = &(bough_sphere){{0, 9, 0}, 99}, .sphere_count = 1});
    assert_int_equal(tree.skeleton.stem_count, 1);
    assert_int_equal(tree.skeleton.leaf_count, 0);
    assert_whole(&tree);
    release_tree(&tree);
}

static void bad_surroundings_are_refused_and_leave_the_tree_empty(void **state) {
    (void)state;
    bough_bvh *scene = scene_of((vec3[]){GROUND}, 3);
    const struct {
        bough_surroundings around;
        const char *message;
    } faults[] = {
        {{.obstacles.ray_cast = bough_bvh_surface(scene).ray_cast}, "both callbacks"},
        {{.sphere_count = 1}, "NULL"},
        {{.attractor_count = 1}, "NULL"},
        {{.spheres = &(bough_sphere){{0}, -1}, .sphere_count = 1}, "a sphere"},
        {{.spheres = &(bough_sphere){{INFINITY}, 1}, .sphere_count = 1}, "a sphere"},
        {{.attractors = (float[]){0, 0, NAN}, .attractor_count = 1}, "not a number"},
        {{.attractor_count = BOUGH_MAX_ATTRACTORS + 1}, "the limits"},
        {{.sphere_count = BOUGH_MAX_SPHERES + 1}, "the limits"},
        {{.attractors = (float[]){0, 5, 0}, .attractor_count = 1}, "need a species with <colonize>"},
    };
    test_seed seeds[] = {seed_from_xml("<tree><colonize attractors='9'/></tree>"), seed_from_xml("<tree/>")};
    for (size_t i = 0; i < BOUGH_COUNT_OF(faults); i++) {
        const bough_seed *seed = seeds[i + 1 == BOUGH_COUNT_OF(faults)].seed;
        test_tree tree = tree_from_seed(seed, 0);
        bough_error error;
        assert_false(bough_tree_grow_among(tree.tree, seed, 0, &faults[i].around, &error));
        assert_contains(error.message, faults[i].message);
        assert_int_equal(bough_tree_skeleton(tree.tree).stem_count, 0);
        release_tree(&tree);
    }
    release_seed(&seeds[0]);
    release_seed(&seeds[1]);
    bough_bvh_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_beside_a_wall_grows_away_and_never_through_it),
        cmocka_unit_test(a_tree_grown_by_levels_is_cut_back),
        cmocka_unit_test(flat_ground_and_far_walls_change_no_limb),
        cmocka_unit_test(no_stem_crosses_a_roof_or_scattered_triangles),
        cmocka_unit_test(neighbours_as_spheres_shape_the_crown),
        cmocka_unit_test(a_tree_with_no_room_is_a_bare_trunk),
        cmocka_unit_test(bad_surroundings_are_refused_and_leave_the_tree_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
