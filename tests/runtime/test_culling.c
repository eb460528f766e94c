/* Draw lists, against a slow and plain way of making them. */
#include "runtime/base/hash.h"
#include "support/allocator.h"
#include "support/forests.h"
#include "support/trees.h"

#include <cglm/cglm.h>
#include <stdlib.h>

static const bough_ladder ladders[] = {{4, 3, {0, 200, 60, 25}, 0.2f}, {2, 2, {0, 90}, 0}};

typedef struct test_forest {
    bough_planting *planting;
    bough_exported exported;
    bough_forest *forest;
} test_forest;

static int plant(void **state) {
    static test_forest made;
    made.planting = small_planting();
    bough_placed placed = plant_square(made.planting, 400);
    for (size_t i = 0; i < placed.count; i++) {
        placed.instances[i].position[1] = placed.instances[i].position[0] / 10;
    }
    made.exported = export_trees(made.planting, &placed, "a.forest");
    made.forest = bough_forest_open(made.exported.files[0].bytes, made.exported.files[0].size, NULL, NULL);
    free(placed.instances);
    *state = &made;
    return made.forest ? 0 : -1;
}

static int fell(void **state) {
    test_forest *made = *state;
    bough_forest_close(made->forest);
    bough_exported_release(&made->exported);
    release_planting(made->planting);
    return 0;
}

static bough_forest_view random_view(uint32_t round) {
    float chance[5];
    for (uint32_t i = 0; i < 5; i++) {
        chance[i] = bough_hash_unit(bough_hash_pair(bough_hash(round), i));
    }
    bough_forest_view view = {.eye = {400 * chance[0], 30 + 60 * chance[1], 400 * chance[2]},
                              .focal_pixels = 900,
                              .min_pixels = round % 3 ? 0 : 20};
    mat4 matrix;
    mat4 projection;
    glm_look(view.eye, (vec3){sinf(7 * chance[3]), -chance[4], cosf(7 * chance[3])}, GLM_YUP, matrix);
    glm_perspective(1, 1.5f, 1, 250, projection);
    glm_mat4_mul(projection, matrix, matrix);
    memcpy(view.view_projection, matrix, sizeof matrix);
    return view;
}

static bough_forest_model model_of(const bough_forest *forest, const bough_tree_instance *tree) {
    return bough_forest_model_at(forest, tree->species * 3 + tree->variant);
}

/* How far a tree's ball reaches into the frustum, and how tall it looks. */
static float depth_in_view(const bough_forest *forest, bough_forest_view view, uint32_t index,
                           float *pixels) {
    bough_tree_instance tree = bough_forest_tree_at(forest, index);
    bough_forest_model model = model_of(forest, &tree);
    vec3 centre = {tree.position[0], tree.position[1] + model.middle * tree.scale, tree.position[2]};
    *pixels =
        bough_screen_size(model.height * tree.scale, glm_vec3_distance(centre, view.eye), view.focal_pixels);
    mat4 matrix;
    vec4 planes[6];
    memcpy(matrix, view.view_projection, sizeof matrix);
    glm_frustum_planes(matrix, planes);
    float depth = *pixels - view.min_pixels;
    for (int i = 0; i < 6; i++) {
        depth = fminf(depth, glm_vec3_dot(planes[i], centre) + planes[i][3] + model.radius * tree.scale);
    }
    return depth;
}

/* Adds to each tree's share of pixels drawn, and to its level weighted by that. */
static void tally_list(const bough_forest *forest, const bough_draw_lists *lists, const bough_draw_list *list,
                       float (*tally)[2]) {
    bough_forest_model model = bough_forest_model_at(forest, list->model);
    for (uint32_t i = list->first; i < list->first + list->count; i++) {
        const bough_drawn_tree *drawn = &lists->trees[i];
        bough_tree_instance tree = bough_forest_tree_at(forest, drawn->tree);
        assert_true(tree.species == model.species && tree.variant == model.variant);
        assert_memory_equal(drawn->position, tree.position, sizeof tree.position);
        assert_near(drawn->scale, tree.scale, 0);
        assert_near(drawn->cos_turn, cosf(tree.turn), 1e-4);
        assert_near(drawn->sin_turn, sinf(tree.turn), 1e-4);
        float share = drawn->fade < 0 ? -drawn->fade : 1 - drawn->fade;
        tally[drawn->tree][0] += share;
        tally[drawn->tree][1] += share * (float)list->lod;
    }
}

static void lists_hold_exactly_the_trees_in_view_at_their_levels(void **state) {
    const bough_forest *forest = ((test_forest *)*state)->forest;
    uint32_t count = bough_forest_describe(forest).tree_count;
    bough_culler *culler = bough_culler_create(forest, &(bough_culler_def){.ladders = ladders}, NULL);
    uint32_t drawn = 0;
    for (uint32_t round = 0; round < 20; round++) {
        bough_forest_view view = random_view(round);
        bough_draw_lists lists = bough_cull(culler, &view);
        float(*tally)[2] = calloc(count, sizeof *tally);
        for (uint32_t i = 0; i < lists.list_count; i++) {
            tally_list(forest, &lists, &lists.lists[i], tally);
        }
        for (uint32_t i = 0; i < count; i++) {
            float pixels;
            float depth = depth_in_view(forest, view, i, &pixels);
            bough_lod_choice choice =
                bough_pick_lod(&ladders[bough_forest_tree_at(forest, i).species], pixels);
            if (fabsf(depth) > 0.01f) {
                assert_near(tally[i][0], depth > 0 ? 1 : 0, 1e-6);
                assert_near(tally[i][1], depth > 0 ? (float)choice.lod + choice.blend : 0, 1e-3);
            }
        }
        drawn += lists.tree_count;
        free(tally);
    }
    assert_in_range(drawn, 2000, 10 * count);
    bough_culler_destroy(culler);
}

static void a_model_stays_in_its_ball_in_a_gale(void **state) {
    const test_forest *made = *state;
    bough_forest_model model = bough_forest_model_at(made->forest, 4);
    test_tree tree = tree_from_seed(made->planting->seeds[model.species], model.variant);
    bough_model mesh;
    bough_wind wind;
    assert_true(bough_model_build(&mesh, tree.tree, &tree.def, NULL) &&
                bough_wind_start(&wind, &(bough_weather){60, {1, 1}, 1}, 3, NULL) &&
                bough_model_pose(&mesh, &wind.block, NULL));
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        assert_between(distance_between(mesh.vertices[i].position, (float[]){0, model.middle, 0}), 0,
                       model.radius);
    }
    bough_model_release(&mesh);
    release_tree(&tree);
}

static void a_frame_allocates_nothing_and_keeps_to_its_capacity(void **state) {
    const bough_forest *forest = ((test_forest *)*state)->forest;
    bough_culler *culler = NULL;
    test_heap heap = {0};
    for (int failing = 1; !culler; failing++) {
        assert_int_equal(heap.bytes, 0);
        heap = (test_heap){.failing_call = failing};
        culler = bough_culler_create(forest, &(bough_culler_def){ladders, 101, allocator_on(&heap)}, NULL);
    }
    int calls = heap.calls;
    int overflows = 0;
    for (uint32_t round = 0; round < 20; round++) {
        bough_forest_view view = random_view(round);
        bough_draw_lists lists = bough_cull(culler, &view);
        /* Four trees, each at up to two levels, go in or stay out together. */
        assert_in_range(lists.tree_count, lists.overflowed ? 101 - 7 : 0, 101);
        overflows += lists.overflowed;
    }
    assert_int_equal(heap.calls, calls);
    assert_in_range(overflows, 1, 19);
    bough_culler_destroy(culler);
    assert_int_equal(heap.bytes, 0);
    bough_error error;
    assert_null(
        bough_culler_create(forest, &(bough_culler_def){.ladders = (bough_ladder[2]){{.count = 0}}}, &error));
    assert_contains(error.message, "ladder 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_hold_exactly_the_trees_in_view_at_their_levels),
        cmocka_unit_test(a_model_stays_in_its_ball_in_a_gale),
        cmocka_unit_test(a_frame_allocates_nothing_and_keeps_to_its_capacity),
    };
    return cmocka_run_group_tests(tests, plant, fell);
}
