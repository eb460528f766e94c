/* Where ivy grows, and where it must not. */
#include "support/test.h"
#include "support/vines.h"

#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

#define MILLIMETRE 0.001f

static const scene_style plain = {.cuts = 1};
static const bough_bounds wall = {{-10, 0, -0.3f}, {10, 10, 0}};
static const bough_bounds pillar = {{-0.4f, 0, -0.4f}, {0.4f, 4, 0.4f}};

/* A wall with a buttress, a ledge, a thin fin, a low rib, and a floor. */
static const bough_bounds ruin[] = {
    {{-1, 0, -0.2f}, {1, 1.5f, 0}},
    {{0.3f, 0, -0.1f}, {0.5f, 1.1f, 0.3f}},
    {{-0.9f, 0.8f, -0.1f}, {0, 0.87f, 0.25f}},
    {{-0.3f, 0, -0.1f}, {-0.297f, 0.6f, 0.2f}},
    {{-1, 0.4f, -0.1f}, {1, 0.41f, 0.008f}},
    {{-2, -0.1f, -1}, {2, 0.05f, 1}},
};

static bool crosses(const test_scene *scene, const float from[3], const float to[3]) {
    vec3s way = glms_vec3_sub(v3_load(to), v3_load(from));
    float length = glms_vec3_norm(way);
    return length > 0 && bough_bvh_ray_cast(scene->bvh, from, glms_vec3_normalize(way).raw, length, NULL);
}

static void assert_stays_outside(test_garden *garden) {
    bough_model model = model_of_piece(garden, BOUGH_IVY_WHOLE);
    assert_true(model.vertex_count > model.bark_vertex_count);
    for (uint32_t i = 0; i < model.vertex_count; i++) {
        float allowed = i < model.bark_vertex_count ? 2 * MILLIMETRE : 0;
        assert_true(depth_in_scene(&garden->scene, model.vertices[i].position) <= allowed);
    }
    for (uint32_t i = model.bark_index_count; i < model.index_count; i++) {
        uint32_t next = i % 3 == 2 ? i - 2 : i + 1;
        assert_false(crosses(&garden->scene, model.vertices[model.indices[i]].position,
                             model.vertices[model.indices[next]].position));
    }
    bough_skeleton skeleton = bough_tree_skeleton(garden->tree);
    for (const bough_stem *stem = skeleton.stems; stem < skeleton.stems + skeleton.stem_count; stem++) {
        const bough_node *nodes = skeleton.nodes + stem->first_node;
        for (uint32_t i = 1; i < stem->node_count; i++) {
            assert_false(crosses(&garden->scene, nodes[i - 1].position, nodes[i].position));
        }
    }
    bough_model_release(&model);
}

/* Over four variants, since one vine may wander anywhere. */
static float mean_share(test_garden *garden, bough_vine_def vine, bough_bounds box) {
    float sum = 0;
    for (vine.variant = 0; vine.variant < 4; vine.variant++) {
        bough_ivy_clear(garden->ivy);
        plant_vine(garden, vine);
        pass_time(garden, INFINITY);
        sum += share_of_leaves_in(garden, box);
    }
    assert_stays_outside(garden);
    return sum / 4;
}

static void nothing_cuts_into_a_solid_at_any_age(void **state) {
    (void)state;
    /* The second has a tree's flares and lumps, and thick wood. */
    const char *species[] = {NULL, "<tree><ivy thickening='0.004' max_radius='0.02'/></tree>"};
    for (uint32_t variant = 0; variant < 6; variant++) {
        scene_style style = {.cuts = 1 + (int)variant, .messy = variant % 2};
        test_garden garden = open_garden(species[variant % 3 == 2], ruin, BOUGH_COUNT_OF(ruin), style);
        plant_vine(&garden, (bough_vine_def){{0, 0.1f, 0.1f}, .length = 90, .variant = variant});
        pass_time(&garden, 17.3);
        assert_stays_outside(&garden);
        pass_time(&garden, INFINITY);
        assert_stays_outside(&garden);
        assert_float_equal(bough_ivy_get_status(garden.ivy).length, 90, 0.1);
        close_garden(&garden);
    }
}

static void stems_rest_on_the_wall_and_leaves_on_stems(void **state) {
    (void)state;
    test_garden garden = open_garden(NULL, &wall, 1, plain);
    plant_vine(&garden, (bough_vine_def){{0, 3, 0.5f}, .length = 30});
    pass_time(&garden, INFINITY);
    bough_skeleton skeleton = skeleton_of_piece(&garden, BOUGH_IVY_WHOLE);
    static uint8_t leaves_at[4096];
    for (const bough_leaf *leaf = skeleton.leaves; leaf < skeleton.leaves + skeleton.leaf_count; leaf++) {
        const bough_stem *stalk = &skeleton.stems[leaf->stem];
        const bough_node *ends = &skeleton.nodes[stalk->first_node];
        uint32_t node = skeleton.stems[stalk->parent].first_node + (uint32_t)stalk->along;
        assert_true(glms_vec3_distance(v3_load(ends[1].position), v3_load(leaf->anchor)) < 1e-5f);
        assert_memory_equal(ends[0].position, skeleton.nodes[node].position, sizeof ends->position);
        assert_float_equal(ends[0].position[2], skeleton.nodes[node].radius, MILLIMETRE);
        assert_true(leaf->offset == 0 && leaf->normal[2] > 0.5f);
        assert_in_range(node, 0, sizeof leaves_at - 1);
        leaves_at[node]++;
    }
    int clusters[4] = {0};
    for (size_t i = 0; i < sizeof leaves_at; i++) {
        assert_in_range(leaves_at[i], 0, 3);
        clusters[leaves_at[i]]++;
    }
    assert_true(clusters[1] == 0 && clusters[2] > 50 && clusters[3] > 50);
    close_garden(&garden);
}

static void it_climbs_and_spreads(void **state) {
    (void)state;
    test_garden garden = open_garden(NULL, &wall, 1, plain);
    plant_vine(&garden, (bough_vine_def){{0, 4, 0}, .length = 60});
    pass_time(&garden, INFINITY);
    assert_true(share_of_leaves_in(&garden, (bough_bounds){{-9, 4, 0}, {9, 10, 1}}) > 0.8f);
    bough_bounds box = bough_tree_measure(garden.tree).bounds;
    assert_true(box.max[1] > 5.5f && box.max[0] - box.min[0] > 1.5f);
    close_garden(&garden);
}

static void it_turns_the_corners_of_a_twelve_triangle_box(void **state) {
    (void)state;
    const bough_bounds box = {{-50, 0, -100}, {0, 100, 0}};
    test_garden garden = open_garden(NULL, &box, 1, plain);
    assert_int_equal(garden.scene.triangle_count, 12);
    bough_ivy_set_sun(garden.ivy, (float[]){1, 1, 1});
    bough_vine_def vine = {{-0.3f, 0, 0}, .length = 50};
    assert_true(mean_share(&garden, vine, (bough_bounds){{0, 0, -9}, {1, 9, -0.2f}}) > 0.05f);
    close_garden(&garden);
}

static void it_climbs_from_a_floor_on_to_a_wall(void **state) {
    (void)state;
    const bough_bounds boxes[] = {wall, {{-10, -1, -1}, {10, 0, 10}}};
    test_garden garden = open_garden(NULL, boxes, 2, plain);
    bough_vine_def vine = {{0, 0, 0.25f}, .length = 60};
    assert_true(mean_share(&garden, vine, (bough_bounds){{-9, 0.3f, 0}, {9, 9, 1}}) > 0.3f);
    close_garden(&garden);
}

static float share_east(const bough_bounds *box, float sun_x, double moved_after) {
    test_garden garden = open_garden(NULL, box, 1, plain);
    float sum = 0;
    for (uint32_t variant = 0; variant < 4; variant++) {
        bough_ivy_clear(garden.ivy);
        bough_ivy_set_sun(garden.ivy, (float[]){sun_x, 0.6f, 0.3f});
        plant_vine(&garden, (bough_vine_def){{0, 0, 0.5f}, .length = 25, .variant = variant});
        pass_time(&garden, moved_after);
        bough_ivy_set_sun(garden.ivy, (float[]){-sun_x, 0.6f, 0.3f});
        pass_time(&garden, INFINITY);
        sum += share_of_leaves_in(&garden, (bough_bounds){{0, 0, -9}, {9, 9, 9}});
    }
    close_garden(&garden);
    return sum / 4;
}

static void it_favours_the_sunny_side_wherever_the_sun_moves(void **state) {
    (void)state;
    assert_true(share_east(&pillar, 1, INFINITY) > 0.65f);
    assert_true(share_east(&pillar, -1, INFINITY) < 0.35f);
    assert_true(share_east(&wall, 1, INFINITY) > 0.6f);
    assert_true(share_east(&wall, -1, INFINITY) < 0.4f);
    assert_true(share_east(&pillar, -1, 3) > share_east(&pillar, -1, INFINITY) + 0.15f);
}

static void it_shuns_a_shadow(void **state) {
    (void)state;
    for (int side = 0; side < 2; side++) {
        const bough_bounds boxes[] = {wall, {{side ? 0.0f : -9.0f, 0, 3}, {side ? 9.0f : 0.0f, 20, 4}}};
        test_garden garden = open_garden(NULL, boxes, 2, plain);
        bough_ivy_set_sun(garden.ivy, (float[]){0, 0.5f, 1});
        bough_bounds shaded = boxes[1];
        shaded.min[2] = 0;
        assert_true(mean_share(&garden, (bough_vine_def){.length = 80}, shaded) < 0.4f);
        close_garden(&garden);
    }
}

static float share_across(float gap) {
    const bough_bounds boxes[] = {{{-1, 0, -0.3f}, {1, 0.6f, 0}}, {{-1, 0.6f + gap, -0.3f}, {1, 4, 0}}};
    test_garden garden = open_garden("<tree><ivy hang='0'/></tree>", boxes, 2, plain);
    plant_vine(&garden, (bough_vine_def){{0, 0, 0.1f}, .length = 30});
    pass_time(&garden, INFINITY);
    float share = share_of_leaves_in(&garden, (bough_bounds){{-9, 0.8f + gap, -9}, {9, 9, 9}});
    assert_stays_outside(&garden);
    close_garden(&garden);
    return share;
}

static void it_crosses_small_gaps_only(void **state) {
    (void)state;
    assert_true(share_across(0.15f) > 0.1f);
    assert_true(share_across(0.6f) == 0);
}

static void it_hangs_from_edges(void **state) {
    (void)state;
    const bough_bounds shelf = {{-0.4f, 3, -0.4f}, {0.4f, 3.05f, 0.4f}};
    test_garden garden = open_garden(NULL, &shelf, 1, plain);
    plant_vine(&garden, (bough_vine_def){{0, 3.1f, 0}, .length = 25});
    pass_time(&garden, INFINITY);
    assert_true(share_of_leaves_in(&garden, (bough_bounds){{-1, 1, -1}, {1, 2.75f, 1}}) > 0.05f);
    assert_stays_outside(&garden);
    close_garden(&garden);
}

static void a_spawn_snaps_to_the_outside_of_the_nearest_face(void **state) {
    (void)state;
    const float starts[][3] = {{0, 1, 7}, {0, 1, 0.4f}, {0, 1, 0.3f}, {0, 0, 0.4f}, {0, 0, 0.3f}, {0, -2, 3}};
    for (size_t i = 0; i < 2 * BOUGH_COUNT_OF(starts); i++) {
        test_garden garden = open_garden(NULL, &pillar, 1, (scene_style){.cuts = 2, .messy = i % 2});
        const float *at = starts[i / 2];
        plant_vine(&garden, (bough_vine_def){{at[0], at[1], at[2]}, .length = 3});
        pass_time(&garden, INFINITY);
        assert_stays_outside(&garden);
        const float *root = bough_tree_skeleton(garden.tree).nodes[0].position;
        assert_true(glms_vec3_distance(v3_load(root), v3(0, glm_max(at[1], 0), 0.4f)) < 0.06f);
        close_garden(&garden);
    }
}

static void facing_keeps_a_vine_in_a_closed_room(void **state) {
    (void)state;
    test_garden garden = open_garden(NULL, &pillar, 1, plain);
    plant_vine(&garden, (bough_vine_def){{0, 1, 0.4f}, {0, 0, -1}, .length = 10});
    pass_time(&garden, INFINITY);
    assert_true(share_of_leaves_in(&garden, pillar) == 1);
    close_garden(&garden);
}

static void a_vine_with_no_more_room_stops(void **state) {
    (void)state;
    const bough_bounds pebble = {{0, 0, 0}, {0.05f, 0.05f, 0.05f}};
    test_garden garden = open_garden(NULL, &pebble, 1, plain);
    plant_vine(&garden, (bough_vine_def){{0, 1, 0}, .length = 40000});
    pass_time(&garden, INFINITY);
    assert_true(bough_ivy_get_status(garden.ivy).length < 100);
    close_garden(&garden);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_cuts_into_a_solid_at_any_age),
        cmocka_unit_test(stems_rest_on_the_wall_and_leaves_on_stems),
        cmocka_unit_test(it_climbs_and_spreads),
        cmocka_unit_test(it_turns_the_corners_of_a_twelve_triangle_box),
        cmocka_unit_test(it_climbs_from_a_floor_on_to_a_wall),
        cmocka_unit_test(it_favours_the_sunny_side_wherever_the_sun_moves),
        cmocka_unit_test(it_shuns_a_shadow),
        cmocka_unit_test(it_crosses_small_gaps_only),
        cmocka_unit_test(it_hangs_from_edges),
        cmocka_unit_test(a_spawn_snaps_to_the_outside_of_the_nearest_face),
        cmocka_unit_test(facing_keeps_a_vine_in_a_closed_room),
        cmocka_unit_test(a_vine_with_no_more_room_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
