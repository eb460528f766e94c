#include "pictures.h"

#include "renderer/program.h"
#include "support/test.h"

#include <math.h>

static void test_shaders_are_also_glsl_es(void **state) {
    (void)state;
    const char *const stages[][2] = {{bough_tree_vert, bough_tree_frag},
                                     {bough_tree_vert, bough_depth_frag},
                                     {bough_ground_vert, bough_ground_frag},
                                     {bough_screen_vert, bough_sky_frag},
                                     {bough_screen_vert, bough_finish_frag}};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        bough_error error;
        GLuint program = bough_program_create(BOUGH_GLSL_ES_300, stages[i][0], stages[i][1], &error);
        if (!program) {
            fail_msg("%s", error.message);
        }
        glDeleteProgram(program);
    }
}

/* Inside-out bark would have the same outline, but would show its far wall's light. */
static void test_culled_bark_shows_from_every_side_in_each_space(void **state) {
    (void)state;
    const bough_space spaces[] = {
        {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_Z}, false, 1},
        {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_Z}, true, 1},
        {{BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_Y}, false, 1},
        {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_MINUS_Z}, true, 1},
        {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_MINUS_Z}, false, 1},
        {{BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_X, BOUGH_AXIS_Y}, true, 100},
    };
    test_sitting sitting = seat_tree("", "<mesh leaves='false'/>");
    for (int side = 0; side < 4; side++) {
        frame_from(&sitting, 1.57f * (float)side + 0.3f);
        sitting.layout = bough_full_layout();
        sitting.scene.cull = false;
        test_picture unculled = take_picture(&sitting);
        assert_true(covered_area(&unculled) > 200);
        sitting.scene.cull = true;
        for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
            sitting.layout.space = spaces[i];
            test_picture culled = take_picture(&sitting);
            assert_in_range(count_differences(&unculled, &culled, 12), 0, 10);
        }
    }
    release_sitting(&sitting);
}

static void test_sun_side_is_brighter_whichever_way_cards_face(void **state) {
    (void)state;
    const char *const facings[] = {"", "face_up='10' face_out='0' roll_variation='0'", "roll_variation='180'",
                                   "face_up='0' face_out='10' roll='180' roll_variation='0'"};
    for (size_t i = 0; i < sizeof facings / sizeof *facings; i++) {
        test_sitting sitting = seat_tree(facings[i], "<mesh bark='false'/>");
        for (int sun = -1; sun <= 1; sun += 2) {
            sitting.scene.sun[0] = (float)sun;
            test_picture lit = take_picture(&sitting);
            float left = mean_channel(&lit, 1, 0, SIDE * 2 / 5);
            float right = mean_channel(&lit, 1, SIDE * 3 / 5, SIDE);
            assert_true((sun > 0 ? right / left : left / right) > 1.15f);
        }
        release_sitting(&sitting);
    }
}

static void test_layouts_draw_alike(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "");
    test_picture full = take_picture(&sitting);
    sitting.layout = bough_compact_layout();
    test_picture compact = take_picture(&sitting);
    assert_true(count_differences(&full, &compact, 24) < covered_area(&full) / 10);
    assert_float_equal(covered_area(&compact) / covered_area(&full), 1, 0.01);
    assert_float_equal(mean_channel(&compact, 1, 0, SIDE), mean_channel(&full, 1, 0, SIDE), 1);
    release_sitting(&sitting);
}

static void test_sixteen_bit_chunks_draw_the_same(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("count='300' size='0.1'", "");
    test_picture wide = take_picture(&sitting);
    sitting.layout.index_size = 2;
    bough_mesh_plan plan;
    assert_true(bough_tree_plan_mesh(sitting.tree, &sitting.mesh, &sitting.layout, &plan, NULL));
    assert_true(plan.chunk_count > 1);
    test_picture chunked = take_picture(&sitting);
    assert_int_equal(count_differences(&wide, &chunked, 0), 0);
    release_sitting(&sitting);
}

/* Unwrapped, the extra tiles would be the sprite's empty edge. */
static void test_oversized_cards_repeat_their_sprite(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("count='1' size='0.9' size_variation='0'", "<mesh bark='false'/>");
    test_picture single = take_picture(&sitting);
    sitting.mesh.leaf_tile = 0.3f;
    test_picture tiled = take_picture(&sitting);
    assert_float_equal(covered_area(&tiled) / covered_area(&single), 1, 0.12);
    assert_true(count_differences(&single, &tiled, 60) > covered_area(&single) / 2);
    release_sitting(&sitting);
}

static void test_instance_turns_and_scales(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "");
    test_picture plain = take_picture(&sitting);
    sitting.scale = 0.5f;
    test_picture half = take_picture(&sitting);
    assert_float_equal(covered_area(&half) / covered_area(&plain), 0.25, 0.04);

    /* Turning the tree, the eye and the sun together changes nothing. */
    sitting.scale = 1;
    sitting.turn = 1;
    bough_camera *camera = &sitting.scene.camera;
    camera->azimuth = 1;
    camera->eye[0] = camera->eye[2] * sinf(1);
    camera->eye[2] *= cosf(1);
    memcpy(sitting.scene.sun, (float[]){cosf(1), 0.5f, -sinf(1)}, sizeof sitting.scene.sun);
    test_picture turned = take_picture(&sitting);
    assert_true(count_differences(&plain, &turned, 40) < covered_area(&plain) / 20);
    release_sitting(&sitting);
}

/* How much darker the ground is for the tree, which stands out of sight: the camera looks at its shadow. */
static float shadow_depth(test_sitting *sitting) {
    memcpy(sitting->scene.sun, (float[]){1, 0.2f, 0}, sizeof sitting->scene.sun);
    sitting->scene.transparent = false;
    sitting->scene.camera = bough_camera_look_at((float[]){-22, 0, 0}, 0, 0.01f, 10, 0.4f, 1);
    test_picture shaded = take_picture(sitting);
    sitting->scale = 0.001f;
    test_picture open = take_picture(sitting);
    sitting->scale = 1;
    return mean_channel(&open, 1, 0, SIDE) - mean_channel(&shaded, 1, 0, SIDE);
}

static void test_shadows_are_cut_out_and_follow_the_season(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("count='2'", "<mesh bark='false'/>");
    float summer = shadow_depth(&sitting);
    sitting.season = 0;
    float winter = shadow_depth(&sitting);
    sitting.layout.elements[BOUGH_LEAF].components = 1; /* without their kind, cards are solid bark */
    float solid = shadow_depth(&sitting);
    assert_true(summer > 2);
    assert_true(summer < 0.75f * solid);
    assert_true(winter < 0.3f * summer);
    release_sitting(&sitting);
}

static void test_sunlit_bark_has_no_acne(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "<mesh leaves='false' lobes='0' bark_noise='0' root_flare='0'/>");
    memcpy(sitting.scene.sun, (float[]){0.5f, 0.05f, 1}, sizeof sitting.scene.sun);
    sitting.scene.camera = bough_camera_look_at((float[]){0, 0.8f, 0}, 0, 2, 0.8f, 0.1f, 1);
    test_picture bark = take_picture(&sitting);
    assert_float_equal(covered_area(&bark), PIXELS, 0.5);
    for (int i = 0; i + SIDE < PIXELS; i++) {
        assert_true(bark.pixels[i][0] > 110);
        assert_float_equal(bark.pixels[i][0], bark.pixels[i + SIDE][0], 2);
    }
    release_sitting(&sitting);
}

static float to_linear(uint8_t value) {
    return powf((float)value / 255, 2.2f);
}

/* A fringe, or alpha that is not straight, would show. Only the sky is compared: the ground has a shadow. */
static void test_transparent_picture_laid_over_the_sky_is_the_whole_one(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "");
    test_picture cut = take_picture(&sitting);
    sitting.scene.transparent = false;
    test_picture whole = take_picture(&sitting);
    sitting.scale = 0.001f;
    test_picture sky = take_picture(&sitting);
    assert_float_equal(covered_area(&whole), PIXELS, 0);
    assert_int_equal(cut.pixels[PIXELS - 1][3], 0);
    int edges = 0;
    for (int i = 0; i < PIXELS / 2; i++) {
        float alpha = (float)cut.pixels[i][3] / 255;
        edges += alpha > 0 && alpha < 1;
        for (int c = 0; c < 3; c++) {
            float laid = to_linear(cut.pixels[i][c]) * alpha + to_linear(sky.pixels[i][c]) * (1 - alpha);
            assert_float_equal(laid, to_linear(whole.pixels[i][c]), 0.015);
        }
    }
    assert_true(edges > 100);
    release_sitting(&sitting);
}

static void test_camera_fills_the_frame_from_any_side(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "");
    for (int side = 0; side < 8; side++) {
        frame_from(&sitting, 0.785f * (float)side);
        test_picture framed = take_picture(&sitting);
        int nearest = SIDE;
        for (int i = 0; i < PIXELS; i++) {
            int x = i % SIDE < SIDE / 2 ? i % SIDE : SIDE - 1 - i % SIDE;
            int y = i / SIDE < SIDE / 2 ? i / SIDE : SIDE - 1 - i / SIDE;
            int to_edge = x < y ? x : y;
            nearest = framed.pixels[i][3] && to_edge < nearest ? to_edge : nearest;
        }
        assert_in_range(nearest, 1, SIDE / 10);
    }
    release_sitting(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shaders_are_also_glsl_es),
        cmocka_unit_test(test_culled_bark_shows_from_every_side_in_each_space),
        cmocka_unit_test(test_sun_side_is_brighter_whichever_way_cards_face),
        cmocka_unit_test(test_layouts_draw_alike),
        cmocka_unit_test(test_sixteen_bit_chunks_draw_the_same),
        cmocka_unit_test(test_oversized_cards_repeat_their_sprite),
        cmocka_unit_test(test_instance_turns_and_scales),
        cmocka_unit_test(test_shadows_are_cut_out_and_follow_the_season),
        cmocka_unit_test(test_sunlit_bark_has_no_acne),
        cmocka_unit_test(test_transparent_picture_laid_over_the_sky_is_the_whole_one),
        cmocka_unit_test(test_camera_fills_the_frame_from_any_side),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
