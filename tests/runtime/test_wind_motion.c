/* How trees move over time. */
#include "support/wind.h"

#include <stdlib.h>

#define SAMPLES 2048

/* The tips of the trunk and of its one limb, their frequencies, and a leaf's corner. */
typedef struct sample_tree {
    bough_full_vertex tips[2];
    bough_full_vertex leaf;
    float hertz[2];
} sample_tree;

static sample_tree sample_of(const char *wood) {
    char body[512] = "<trunk length='14' radius='0.16'/><level count='1' length='4' angle='20'><leaves "
                     "count='20'/></level>";
    strncat(body, wood, sizeof body - strlen(body) - 1);
    test_tree tree = tree_from_xml(body, 0);
    test_mesh mesh = full_mesh(&tree);
    const float *hertz;
    assert_true(bough_tree_frequencies(tree.tree, &hertz, NULL));
    sample_tree sample = {.leaf = mesh.vertices[mesh.plan.vertex_count - 1], .hertz = {hertz[0], hertz[1]}};
    for (uint32_t i = 0; i < mesh.plan.bark_vertex_count; i++) {
        sample.tips[(int)mesh.vertices[i].wind[0][3]] = mesh.vertices[i];
    }
    release_mesh(&mesh);
    release_tree(&tree);
    return sample;
}

static bough_pose_def standing_at(float x, float z, bough_wind_quality quality) {
    return (bough_pose_def){.position = {x, 0, z}, .quality = quality, .use_avx2 = true};
}

/* How far downwind a tip is, less what the modes below its own give. */
static float own_move(const sample_tree *sample, int level, const bough_wind *wind) {
    bough_pose_def trunk = standing_at(0, 0, BOUGH_WIND_TRUNK);
    float base =
        level == 0 ? sample->tips[0].position[0] : pose_one(&sample->tips[1], wind, &trunk).position[0];
    return pose_one(&sample->tips[level], wind, NULL).position[0] - base;
}

static double power_at(const float *signal, double mean, int bin) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double value = (signal[i] - mean) * (1 - cos(2 * GLM_PI * i / SAMPLES));
        real += value * cos(2 * GLM_PI * bin * i / SAMPLES);
        imaginary += value * sin(2 * GLM_PI * bin * i / SAMPLES);
    }
    return real * real + imaginary * imaginary;
}

/* Records 200 cycles. Returns the share of the power within 20% of the frequency that lies within 3% of it.
 */
static double check_spectrum(const sample_tree *sample, int level, float speed) {
    static float signal[SAMPLES];
    bough_wind wind = wind_at(speed, 0);
    double mean = 0;
    for (int i = 0; i < SAMPLES; i++) {
        bough_wind_update(&wind, 200.0 * i / SAMPLES / sample->hertz[level]);
        mean += (signal[i] = own_move(sample, level, &wind)) / SAMPLES;
    }
    double peak[2] = {0};
    double band[2] = {0};
    for (int bin = 1; bin < 420; bin++) {
        double power = power_at(signal, mean, bin);
        peak[1] = power > peak[0] ? bin : peak[1];
        peak[0] = fmax(peak[0], power);
        band[0] += abs(bin - 200) <= 6 ? power : 0;
        band[1] += abs(bin - 200) <= 40 ? power : 0;
    }
    assert_near(peak[1] / 200, 1, 0.05);
    return band[0] / band[1];
}

static void trunk_and_limb_sway_in_a_band_round_their_frequency(void **state) {
    (void)state;
    sample_tree leafy = sample_of("");
    sample_tree ringing = sample_of("<wood damping='0.03'/>");
    double narrowness = check_spectrum(&leafy, 0, 8);
    assert_between(narrowness, 0.5, 0.9);
    assert_between(check_spectrum(&leafy, 0, 2), 0.5, 0.9);
    assert_between(check_spectrum(&leafy, 1, 8), 0.5, 0.9);
    assert_between(check_spectrum(&ringing, 0, 20), narrowness + 0.05, 0.99);
}

static float largest_move(const sample_tree *sample, bough_wind *wind, double from_cycle) {
    float largest = 0;
    for (int i = 0; i < 64; i++) {
        bough_wind_update(wind, (from_cycle + i / 64.0) / sample->hertz[0] + 0.25);
        largest = fmaxf(largest, own_move(sample, 0, wind));
    }
    return largest;
}

static void a_blast_dies_away_at_the_damping_ratio(void **state) {
    (void)state;
    static const char *const woods[] = {"<wood damping='0.04'/>", "<wood damping='0.1'/>",
                                        "<wood damping='0.2'/>"};
    for (int i = 0; i < 3; i++) {
        sample_tree sample = sample_of(woods[i]);
        bough_wind wind = wind_at(0, 0);
        assert_true(bough_wind_add_blast(&wind, &(bough_wind_source){{-10, 0, 0}, 40, 30}, NULL));
        bough_wind_update(&wind, 0.2);
        assert_near(own_move(&sample, 0, &wind), 0, 0);
        float first = largest_move(&sample, &wind, 0);
        float fourth = largest_move(&sample, &wind, 3);
        assert_between(first, 0.05, 3);
        assert_near(log((double)first / fourth) / (3 * 2 * GLM_PI) / sample.tips[0].wind[2][3], 1, 0.2);
        bough_wind_update(&wind, 61);
        assert_near(own_move(&sample, 0, &wind), 0, 0);
    }
}

static float mean_lean(const sample_tree *sample, bough_wind wind) {
    float sum = 0;
    for (int i = 0; i < 400; i++) {
        bough_wind_update(&wind, 5 + 0.31 * i);
        sum += own_move(sample, 0, &wind);
    }
    return sum / 400;
}

static void lean_grows_with_speed_and_soft_wood(void **state) {
    (void)state;
    sample_tree stiff = sample_of("<wood wood_stiffness='12'/>");
    sample_tree soft = sample_of("<wood wood_stiffness='5'/>");
    assert_between(mean_lean(&stiff, wind_at(8, 0)) / mean_lean(&stiff, wind_at(2, 0)), 4, 16);
    assert_between(mean_lean(&stiff, wind_at(20, 0)) / mean_lean(&stiff, wind_at(8, 0)), 1.8, 6);
    assert_between(mean_lean(&soft, wind_at(8, 0)) / mean_lean(&stiff, wind_at(8, 0)), 1.4, 2.4);
}

static void a_rotor_pushes_outwards_within_its_radius(void **state) {
    (void)state;
    sample_tree sample = sample_of("");
    static const float places[] = {-5, 5, 25};
    float leans[3];
    for (int i = 0; i < 3; i++) {
        bough_wind wind = wind_at(0, 0);
        assert_true(bough_wind_set_rotor(&wind, 1, &(bough_wind_source){{places[i], 6, 0}, 20, 20}, NULL));
        leans[i] = mean_lean(&sample, wind);
    }
    assert_between(leans[0], 0.05, 3);
    assert_near(leans[1] / leans[0], -1, 0.1);
    assert_near(leans[2], 0, 0);
}

static void change_the_wind(bough_wind *wind, int frame) {
    float turn = (float)frame;
    if (frame % 100 == 0) {
        assert_true(bough_wind_set_weather(
            wind, &(bough_weather){frame % 200 ? 2 : 20, {cosf(turn), sinf(turn)}, frame % 300 ? 0 : 1},
            NULL));
    }
    if (frame % 70 == 0) {
        assert_true(bough_wind_add_blast(wind, &(bough_wind_source){{4 * cosf(turn), 0, 4}, 30, 10}, NULL));
        assert_true(bough_wind_set_rotor(
            wind, 0, &(bough_wind_source){{3, 5, 9 * sinf(turn)}, 30, frame % 140 ? 0 : 10}, NULL));
    }
}

/* The largest change of velocity from one frame to the next, in metres a frame, at `finer` times 60 frames a
 * second. */
static float largest_jolt(const bough_full_vertex *vertex, double start, float far, bool changing,
                          int finer) {
    bough_wind wind = wind_at(20, start);
    bough_pose_def def = standing_at(far, far, BOUGH_WIND_LEAVES);
    bough_posed_vertex last[2] = {pose_one(vertex, &wind, &def)};
    float largest = 0;
    for (int frame = 1; frame < 900 * finer; frame++) {
        if (changing && frame % finer == 0) {
            change_the_wind(&wind, frame / finer);
        }
        bough_wind_update(&wind, start + frame / (60.0 * finer));
        def.before = true;
        assert_memory_equal(pose_one(vertex, &wind, &def).position, last[0].position, sizeof(vec3));
        def.before = false;
        bough_posed_vertex now = pose_one(vertex, &wind, &def);
        vec3 expected;
        glm_vec3_lerp(last[1].position, last[0].position, 2, expected);
        largest = frame > 1 ? fmaxf(largest, distance_between(now.position, expected)) : 0;
        last[1] = last[0];
        last[0] = now;
    }
    return largest;
}

static void motion_stays_smooth_for_hours_far_away_and_as_the_wind_changes(void **state) {
    (void)state;
    sample_tree sample = sample_of("");
    float usual = largest_jolt(&sample.leaf, 0, 0, false, 1);
    assert_between(usual, 1e-4, 0.03);
    assert_between(largest_jolt(&sample.leaf, 100 * 3600.0, 0, false, 1), 0, 1.3 * usual);
    assert_between(largest_jolt(&sample.leaf, 16384 * 22 - 7, 100000, false, 1), 0, 1.3 * usual);
    /* A jump would be as large at any frame rate. */
    assert_between(largest_jolt(&sample.leaf, 0, 0, true, 8) / largest_jolt(&sample.leaf, 0, 0, true, 1), 0,
                   0.15);
}

/* The lean with the sway averaged out. */
static float gust_at(const sample_tree *sample, float x, double time) {
    bough_pose_def def = standing_at(x, 0, BOUGH_WIND_TRUNK);
    bough_full_vertex quick = sample->tips[0];
    quick.wind[3][0] = 16;
    float sum = 0;
    for (int i = 0; i < 32; i++) {
        bough_wind wind = wind_at(10, time + i / 64.0);
        sum += pose_one(&quick, &wind, &def).position[0];
    }
    return sum / 32;
}

static void gusts_travel_downwind_and_neighbours_differ(void **state) {
    (void)state;
    sample_tree sample = sample_of("");
    float later = 0;
    float together = 0;
    float apart = 0;
    for (int second = 0; second < 20; second++) {
        float here = gust_at(&sample, 0, second);
        later += fabsf(gust_at(&sample, 20, second + 2) - here);
        together += fabsf(gust_at(&sample, 20, second) - here);
        bough_wind wind = wind_at(10, second * 0.7);
        bough_pose_def neighbour = standing_at(0, 4, BOUGH_WIND_TRUNK);
        apart += distance_between(pose_one(sample.tips, &wind, NULL).position,
                                  pose_one(sample.tips, &wind, &neighbour).position);
    }
    assert_between(later / together, 0, 0.3);
    assert_between(apart / 20 / mean_lean(&sample, wind_at(10, 0)), 0.1, 1);
}

static void bad_winds_and_layouts_are_refused(void **state) {
    (void)state;
    bough_wind wind = wind_at(5, 0);
    bough_error error;
    assert_false(bough_wind_set_weather(&wind, &(bough_weather){NAN, {1, 0}, 0}, &error));
    assert_false(bough_wind_set_weather(&wind, &(bough_weather){1, {0, 0}, 0}, &error));
    assert_false(bough_wind_set_rotor(&wind, BOUGH_MAX_ROTORS, &(bough_wind_source){{0}, 1, 1}, &error));
    assert_false(bough_wind_add_blast(&wind, &(bough_wind_source){{0}, 0, 1}, &error));
    for (int i = 0; i <= BOUGH_MAX_BLASTS; i++) {
        assert_int_equal(bough_wind_add_blast(&wind, &(bough_wind_source){{0}, 9, 9}, &error),
                         i < BOUGH_MAX_BLASTS);
    }
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
    bough_wind_update(&wind, NAN);
    bough_wind_update(&wind, 1);
    assert_true(bough_wind_add_blast(&wind, &(bough_wind_source){{0}, 9, 9}, NULL));
    bough_layout basic = bough_basic_layout();
    bough_pose_def def = bough_default_pose_def();
    assert_false(bough_wind_pose(&wind.block, &def, &basic, (const void *[BOUGH_MAX_STREAMS]){&basic}, 1,
                                 NULL, &error));
    assert_contains(error.message, "wind0 to wind6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trunk_and_limb_sway_in_a_band_round_their_frequency),
        cmocka_unit_test(a_blast_dies_away_at_the_damping_ratio),
        cmocka_unit_test(lean_grows_with_speed_and_soft_wood),
        cmocka_unit_test(a_rotor_pushes_outwards_within_its_radius),
        cmocka_unit_test(motion_stays_smooth_for_hours_far_away_and_as_the_wind_changes),
        cmocka_unit_test(gusts_travel_downwind_and_neighbours_differ),
        cmocka_unit_test(bad_winds_and_layouts_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
