#include "pictures.h"

#include "support/test.h"

static test_picture picture_at(test_sitting *sitting, float season) {
    sitting->season = season;
    return take_picture(sitting);
}

static float area_at(test_sitting *sitting, float season) {
    test_picture taken = picture_at(sitting, season);
    return covered_area(&taken);
}

/* Of the solid pixels, the share that is more red than green. */
static float turned_share(const test_picture *picture) {
    float turned = 0;
    float solid = 0;
    for (int i = 0; i < PIXELS; i++) {
        const uint8_t *pixel = picture->pixels[i];
        solid += (float)(pixel[3] == 255);
        turned += (float)(pixel[3] == 255 && pixel[0] > pixel[1]);
    }
    return turned / solid;
}

static void test_winter_leaves_only_twigs(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "<mesh bark='false'/>");
    test_picture winter = picture_at(&sitting, 0);
    assert_true(covered_area(&winter) > 10);
    assert_true(covered_area(&winter) < 0.2f * area_at(&sitting, 0.5f));
    assert_true(mean_channel(&winter, 0, 0, SIDE) > mean_channel(&winter, 1, 0, SIDE));
    test_picture next_winter = picture_at(&sitting, 1);
    assert_memory_equal(&winter, &next_winter, sizeof winter);
    release_sitting(&sitting);
}

static void test_evergreens_stay(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "<season evergreen='true'/>");
    test_picture summer = picture_at(&sitting, 0.5f);
    for (int quarter = 0; quarter <= 4; quarter++) {
        test_picture other = picture_at(&sitting, (float)quarter / 4);
        assert_memory_equal(&summer, &other, sizeof summer);
    }
    release_sitting(&sitting);
}

static void test_leaves_turn_a_few_at_a_time(void **state) {
    (void)state;
    test_sitting sitting =
        seat_tree("", "<mesh bark='false'/><season turn_start='0.6' turn_length='0.2' fall_start='0.9'/>");
    test_picture summer = picture_at(&sitting, 0.5f);
    test_picture unturned = picture_at(&sitting, 0.6f);
    assert_memory_equal(&summer, &unturned, sizeof summer);
    float before = turned_share(&summer); /* the twigs */
    assert_true(before < 0.1f);
    for (int step = 1; step <= 10; step++) {
        test_picture taken = picture_at(&sitting, 0.6f + 0.02f * (float)step);
        float share = turned_share(&taken);
        assert_true(share >= before - 0.01f && share < before + 0.3f);
        before = share;
    }
    assert_true(before > 0.98f);
    release_sitting(&sitting);
}

static void test_leaves_come_and_go_gradually(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "<mesh bark='false'/>");
    float full = area_at(&sitting, 0.5f);
    float before = area_at(&sitting, 0);
    for (int step = 1; step <= 50; step++) {
        float area = area_at(&sitting, (float)step / 50);
        float change = (step <= 25 ? area - before : before - area) / full;
        assert_true(change > -0.001f && change < 0.35f);
        before = area;
    }
    release_sitting(&sitting);
}

static void test_cherry_blossoms_in_spring_only(void **state) {
    (void)state;
    static const char xml[] = "<tree><spray file='sprays/cherry.xml' sprites='2' frames='1' "
                              "resolution='64'/><bark resolution='64'/></tree>";
    test_sitting sitting = seat_tree("", "<mesh bark='false'/>");
    release_seed(&sitting.seed);
    bough_error error;
    if (!bough_compile_memory(xml, sizeof xml - 1, BOUGH_SOURCE_DIR "/data/test.xml", NULL,
                              &sitting.seed.compiled, &error)) {
        fail_msg("%s", error.message);
    }
    sitting.seed.seed = bough_seed_open(sitting.seed.compiled.bytes, sitting.seed.compiled.size, NULL, NULL);
    sitting.mesh.sprites = 2;
    test_picture spring = picture_at(&sitting, 0.26f);
    test_picture summer = picture_at(&sitting, 0.5f);
    assert_true(mean_channel(&spring, 2, 0, SIDE) > 0.7f * mean_channel(&spring, 1, 0, SIDE));
    assert_true(mean_channel(&summer, 2, 0, SIDE) < 0.5f * mean_channel(&summer, 1, 0, SIDE));

    /* The compact layout stores the sprite over 255. */
    sitting.layout = bough_compact_layout();
    test_picture compact = take_picture(&sitting);
    assert_true(count_differences(&summer, &compact, 40) < covered_area(&summer) / 10);
    release_sitting(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_winter_leaves_only_twigs),
        cmocka_unit_test(test_evergreens_stay),
        cmocka_unit_test(test_leaves_turn_a_few_at_a_time),
        cmocka_unit_test(test_leaves_come_and_go_gradually),
        cmocka_unit_test(test_cherry_blossoms_in_spring_only),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
