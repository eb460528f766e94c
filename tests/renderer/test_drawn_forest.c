/* A forest drawn instanced, against the same trees drawn one by one. */
#include "pictures.h"
#include "renderer/offscreen.h"
#include "renderer/woods.h"
#include "support/forests.h"
#include "support/trees.h"

#include <stdlib.h>

#define MOST_TREES 20

static test_picture draw(const bough_render_scene *scene) {
    test_picture picture;
    bough_offscreen offscreen;
    bough_renderer *renderer = bough_renderer_create(256, NULL);
    assert_true(bough_offscreen_create(&offscreen, SIDE, SIDE, 1, NULL) && renderer);
    bough_renderer_draw(renderer, scene, offscreen.target);
    assert_true(bough_offscreen_read(&offscreen, picture.pixels[0], NULL));
    bough_offscreen_destroy(&offscreen);
    bough_renderer_destroy(renderer);
    return picture;
}

static int count_outline_differences(const test_picture *first, const test_picture *second) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += abs(first->pixels[i][3] - second->pixels[i][3]) > 70;
    }
    return count;
}

/* One draw for each tree of each list, by the attributes that a single tree uses. */
static test_picture draw_singly(bough_render_scene scene, const bough_placed *placed) {
    bough_instance singles[MOST_TREES];
    assert_int_equal(scene.instance_count, 2);
    assert_in_range(placed->count, 6, MOST_TREES);
    for (size_t i = 0; i < placed->count; i++) {
        const bough_tree_instance *tree = &placed->instances[i];
        singles[i] = scene.instances[tree->species];
        singles[i].copies = (bough_gpu_copies){0};
        singles[i].scale = tree->scale;
        singles[i].turn = tree->turn;
        memcpy(singles[i].position, tree->position, sizeof tree->position);
    }
    scene.instances = singles;
    scene.instance_count = placed->count;
    return draw(&scene);
}

static void instances_stand_and_sway_as_single_trees_do(void **state) {
    (void)state;
    bough_planting *planting = small_planting();
    bough_placed placed = plant_square(planting, 24);
    bough_share_variants(placed.instances, placed.count, 1);
    bough_exported exported = export_trees(planting, &placed, "a.forest");
    bough_forest *forest = bough_forest_open(exported.files[0].bytes, exported.files[0].size, NULL, NULL);
    bough_gpu_forest *woods =
        bough_gpu_forest_create(forest, (const bough_seed *const *)planting->seeds, NULL);
    bough_render_scene scene = {.camera = bough_camera_look_at((float[]){12, 6, 12}, 0, 50, 15, 0.7f, 1),
                                .sun = {1, 1, 1},
                                .transparent = true};
    /* A picture this tall keeps every tree at level 0. */
    assert_non_null(woods);
    assert_true(bough_gpu_forest_stage(woods, &scene, 100000, BOUGH_MIDSUMMER, NULL));
    test_picture still = draw(&scene);
    bough_wind wind;
    assert_true(bough_wind_start(&wind, &(bough_weather){30, {1, 0}, 1}, 2, NULL));
    scene.wind = &wind.block;
    test_picture blown = draw(&scene);
    test_picture singly = draw_singly(scene, &placed);
    assert_between(covered_area(&blown), 100, PIXELS);
    assert_in_range(count_outline_differences(&blown, &singly), 0, 3);
    assert_in_range(count_outline_differences(&blown, &still), 30, PIXELS);
    bough_gpu_forest_destroy(woods);
    bough_forest_close(forest);
    bough_exported_release(&exported);
    free(placed.instances);
    release_planting(planting);
}

static void the_aerial_picture_lies_right_of_and_down_from_the_origin(void **state) {
    (void)state;
    static const uint8_t quarters[4][4] = {
        {200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 255}, {0, 0, 0, 255}};
    bough_gpu_aerial aerial;
    assert_true(bough_gpu_aerial_create(&aerial, quarters[0], 2, 2, NULL));
    aerial.metres[0] = aerial.metres[1] = 100;
    test_picture picture =
        draw(&(bough_render_scene){.camera = bough_camera_look_at((float[]){50, 0, 50}, 0, 0, 100, 1, 1),
                                   .aerial = &aerial,
                                   .sun = {0, 1, 0}});
    for (int quarter = 0; quarter < 3; quarter++) {
        const uint8_t *pixel =
            picture.pixels[(SIDE / 4 + quarter / 2 * SIDE / 2) * SIDE + SIDE / 4 + quarter % 2 * SIDE / 2];
        assert_in_range(pixel[quarter], 150, 255);
        assert_in_range(pixel[(quarter + 1) % 3], 0, 50);
    }
    bough_gpu_aerial_destroy(&aerial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_stand_and_sway_as_single_trees_do),
        cmocka_unit_test(the_aerial_picture_lies_right_of_and_down_from_the_origin),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
