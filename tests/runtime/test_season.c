#include "runtime/season/year.h"
#include "support/seeds.h"
#include "support/test.h"

#include <math.h>

static void test_default_year(void **state) {
    (void)state;
    bough_season_state summer = bough_seed_season(NULL, BOUGH_MIDSUMMER);
    assert_true(summer.foliage == 1 && summer.fresh == 0 && summer.turned == 0 && summer.blossom_fallen == 1);
    assert_true(bough_seed_season(NULL, 0).foliage == 0);
    bough_season_state spring = bough_seed_season(NULL, 0.25f);
    assert_true(spring.budded > 0 && spring.budded < 1 && spring.fresh == 1);
    assert_true(spring.blossom_opened == 1 && spring.blossom_fallen == 0);
    bough_season_state autumn = bough_seed_season(NULL, 0.75f);
    assert_true(autumn.turned > 0 && autumn.turned < 1 && autumn.foliage == 1);
}

static void test_other_years_wrap(void **state) {
    (void)state;
    const float same[][2] = {{0, 1},      {0.25f, 3.25f},   {0.75f, -0.25f},
                             {0.5f, NAN}, {0.5f, INFINITY}, {0, 1e30f}};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        bough_season_state first = bough_seed_season(NULL, same[i][0]);
        bough_season_state second = bough_seed_season(NULL, same[i][1]);
        assert_memory_equal(&first, &second, sizeof first);
    }
}

static void test_colours_are_linear(void **state) {
    (void)state;
    for (uint32_t byte = 0; byte < 256; byte++) {
        bough_season params = {.blossom_length = 1, .spring_color = byte << 16 | 0xFF};
        bough_season_state year = bough_season_at(&params, 0);
        double value = byte / 255.0;
        double linear = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
        assert_float_equal(year.spring_color[0], linear, 1e-5);
        assert_true(year.spring_color[1] == 0 && year.spring_color[2] > 0.9999f);
    }
}

static void test_seed_carries_its_season(void **state) {
    (void)state;
    test_seed seed =
        seed_from_xml("<tree><season evergreen='true' blossom_start='0.9' blossom_length='0.2'/></tree>");
    bough_season_state winter = bough_seed_season(seed.seed, 0);
    assert_true(winter.foliage == 1 && winter.blossom_opened == 1 && winter.blossom_fallen == 0);
    release_seed(&seed);
}

/* Each timing is at its least, its greatest or midway. */
static bough_season extreme_timings(uint32_t choices) {
    bough_season params;
    bough_section_init(&bough_season_section, &params);
    for (size_t i = 0; i < bough_season_section.param_count; i++) {
        const bough_param *param = &bough_season_section.params[i];
        if (param->type == BOUGH_PARAM_REAL) {
            const double values[] = {param->min, param->max, (param->min + param->max) / 2};
            assert_true(bough_param_set(param, &params, &values[choices % 3], 1));
            choices /= 3;
        }
    }
    return params;
}

static void test_no_timings_make_the_year_jump(void **state) {
    (void)state;
    const int steps = 1000;
    for (uint32_t choices = 0; choices < 6561; choices += 7) {
        bough_season params = extreme_timings(choices);
        float before = 0;
        for (int step = 0; step <= steps; step++) {
            float foliage = bough_season_at(&params, (float)step / (float)steps).foliage;
            assert_true(foliage >= 0 && foliage <= 1 && fabsf(foliage - before) < 0.11f);
            before = foliage;
        }
        assert_true(before == 0 && bough_season_at(&params, BOUGH_MIDSUMMER).foliage == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_default_year),
        cmocka_unit_test(test_other_years_wrap),
        cmocka_unit_test(test_colours_are_linear),
        cmocka_unit_test(test_seed_carries_its_season),
        cmocka_unit_test(test_no_timings_make_the_year_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
