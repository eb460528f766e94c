/* One species' ladder, drawn. bench_lods does the same for any species, from every side. */
#include "likeness.h"
#include "pictures.h"
#include "support/trees.h"

#define CLOUD 3
#define IMPOSTOR 4

/* Shares of the open ground's light. Grass looks a little different from each side, so there is a gap. */
#define SHADED 0.75f
#define SUNLIT 0.9f

static test_seed seed;
static cli_likeness own;
static bough_renderer *renderer;

static int open_all(void **state) {
    if (open_context(state) != 0) {
        return -1;
    }
    static const char xml[] =
        "<tree><trunk length='8' radius='0.2'/><level count='22' start='0.25'/><level count='14'>"
        "<leaves count='4' size='0.55'/></level><mesh leaf_layout='cluster'/><impostor count='1'/></tree>";
    bough_compile_def def = bough_default_compile_def();
    def.compress = false;
    if (!bough_compile_memory(xml, sizeof xml - 1, "tree.xml", &def, &seed.compiled, NULL)) {
        return -1;
    }
    seed.seed = bough_seed_open(seed.compiled.bytes, seed.compiled.size, NULL, NULL);
    renderer = bough_renderer_create(LIKENESS_SHADOW_SIZE, NULL);
    own = likeness_of(seed.seed, 0);
    return 0;
}

static int close_all(void **state) {
    if (renderer) {
        close_likeness(&own);
        bough_renderer_destroy(renderer);
    }
    release_seed(&seed);
    return close_context(state);
}

static test_errors errors_at(const cli_likeness *likeness, uint32_t lod, uint32_t views) {
    test_errors errors =
        errors_all_round(likeness, &(test_tour){renderer, views, false, BOUGH_MIDSUMMER}, lod);
    print_message("LOD %u: area %+.3f, colour %+.3f\n", lod, errors.area.mean, errors.color.mean);
    return errors;
}

static void each_level_looks_like_lod_0(void **state) {
    (void)state;
    for (uint32_t lod = 1; lod <= IMPOSTOR; lod++) {
        test_errors errors = errors_at(&own, lod, lod < 3 ? 1 : 3);
        assert_near(errors.area.mean, 0, 0.08);
        assert_near(errors.color.mean, 0, 0.05);
    }
}

static cli_look last_mesh_in(bough_layout layout, const cli_shot *shot) {
    cli_likeness other = own;
    assert_true(bough_gpu_ladder_create(&other.ladder, own.tree, seed.seed, &layout, CLOUD, CLOUD, NULL));
    cli_look look = look_at(&other, shot, (bough_lod_choice){CLOUD, 0});
    bough_gpu_ladder_destroy(&other.ladder);
    return look;
}

static void clumps_turn_in_any_layout_with_pivots_and_lie_still_in_others(void **state) {
    (void)state;
    cli_shot shot = shot_of(renderer, 96);
    cli_look turned = last_mesh_in(bough_full_layout(), &shot);
    bough_layout layout = bough_compact_layout();
    layout.space = (bough_space){{BOUGH_AXIS_Z, BOUGH_AXIS_X, BOUGH_AXIS_Y}, .units_per_metre = 100};
    assert_near(last_mesh_in(layout, &shot).area / turned.area, 1, 0.02);
    layout.elements[BOUGH_WIND1].format = BOUGH_FORMAT_NONE;
    cli_look still = last_mesh_in(layout, &shot);
    assert_near(still.area / turned.area, 1, 0.12);
    assert_near(still.color[1] / turned.color[1], 1, 0.12);
    close_shot(&shot);
}

static void a_borrowed_impostor_is_fitted_to_its_tree(void **state) {
    (void)state;
    assert_near(own.ladder.fit.scale[0] * own.ladder.fit.scale[1], 1, 1e-6);
    cli_likeness other = likeness_of(seed.seed, 7);
    assert_near(errors_at(&other, IMPOSTOR, 1).area.mean, 0, 0.15);
    close_likeness(&other);
}

static void quarter_turn(float vector[3]) {
    float x = vector[0];
    vector[0] = vector[2];
    vector[2] = -x;
}

static void a_tree_that_is_another_turned_borrows_it_turned(void **state) {
    (void)state;
    bough_skeleton skeleton = bough_tree_skeleton(own.tree);
    bough_node *nodes = test_malloc(skeleton.node_count * sizeof *nodes);
    bough_leaf *leaves = test_malloc(skeleton.leaf_count * sizeof *leaves);
    for (uint32_t i = 0; i < skeleton.node_count; i++) {
        nodes[i] = skeleton.nodes[i];
        quarter_turn(nodes[i].position);
    }
    for (uint32_t i = 0; i < skeleton.leaf_count; i++) {
        leaves[i] = skeleton.leaves[i];
        quarter_turn(leaves[i].direction);
        quarter_turn(leaves[i].normal);
    }
    skeleton.nodes = nodes;
    skeleton.leaves = leaves;
    cli_likeness turned = own;
    turned.tree = bough_tree_create(NULL, NULL);
    assert_true(bough_tree_set_skeleton(turned.tree, &skeleton, NULL, NULL));
    turned.ladder.fit = bough_tree_fit_impostor(turned.tree, seed.seed);
    assert_int_equal(turned.ladder.fit.quarter_turns, 1);
    assert_int_equal(bough_tree_fit_billboard(turned.tree, seed.seed).quarter_turns, 0);
    bough_tree_destroy(turned.tree);

    /* It is then drawn as the first is when its instance turns. */
    turned.tree = own.tree;
    cli_shot shot = shot_of(renderer, 64);
    cli_look by_fit = look_at(&turned, &shot, (bough_lod_choice){IMPOSTOR, 0});
    shot.turn = 1.5707963f;
    cli_look by_instance = look_at(&own, &shot, (bough_lod_choice){IMPOSTOR, 0});
    assert_near(by_fit.area / by_instance.area, 1, 0.005);
    assert_near(by_fit.color[1] / by_instance.color[1], 1, 0.005);
    close_shot(&shot);
    test_free(nodes);
    test_free(leaves);
}

static void a_thinner_crown_borrows_a_narrower_impostor(void **state) {
    (void)state;
    bough_skeleton skeleton = bough_tree_skeleton(own.tree);
    bough_leaf *leaves = test_malloc(skeleton.leaf_count * sizeof *leaves);
    for (uint32_t i = 0; i < skeleton.leaf_count; i += 2) {
        leaves[i / 2] = skeleton.leaves[i];
    }
    skeleton.leaves = leaves;
    skeleton.leaf_count /= 2;
    bough_tree *thinner = bough_tree_create(NULL, NULL);
    assert_true(bough_tree_set_skeleton(thinner, &skeleton, NULL, NULL));
    bough_impostor_fit fit = bough_tree_fit_impostor(thinner, seed.seed);
    assert_between(fit.scale[0], 0.84, 0.94);
    assert_near(fit.scale[1], 1, 0.02);
    bough_tree_destroy(thinner);
    test_free(leaves);
}

static void an_impostor_follows_the_sun_and_the_season(void **state) {
    (void)state;
    const bough_lod_choice impostor = {IMPOSTOR, 0};
    cli_shot shot = shot_of(renderer, 64);
    shot.sun[2] = 2;
    cli_look summer = look_at(&own, &shot, impostor);
    shot.season = 0.78f;
    cli_look autumn = look_at(&own, &shot, impostor);
    assert_true(summer.color[0] < summer.color[1] && autumn.color[0] > autumn.color[1]);
    shot.season = 0;
    assert_between(look_at(&own, &shot, impostor).area / summer.area, 0.1, 0.7);
    shot.season = BOUGH_MIDSUMMER;
    shot.sun[2] = -2;
    assert_between(look_at(&own, &shot, impostor).color[1] / summer.color[1], 0.4, 0.9);
    close_shot(&shot);
}

/* A pixel has four samples. One that kept the shader's alpha would count twice, and the edge would be pale.
 */
static void an_impostors_samples_are_opaque(void **state) {
    (void)state;
    cli_shot shot = shot_of(renderer, 64);
    look_at(&own, &shot, (bough_lod_choice){IMPOSTOR, 0});
    int partial = 0;
    for (int i = 0; i < 64 * 64; i++) {
        int alpha = shot.pixels[i][3];
        assert_true((alpha + 1) % 64 <= 1);
        partial += alpha > 0 && alpha < 255;
    }
    assert_true(partial > 50);
    close_shot(&shot);
}

/* A fade that left holes, or drew a pixel twice, would lose or gain area half way. */
static void a_transition_lies_between_its_levels(void **state) {
    (void)state;
    cli_shot shot = shot_of(renderer, 96);
    for (uint32_t lod = 2; lod < IMPOSTOR; lod++) {
        float ends = look_at(&own, &shot, (bough_lod_choice){lod, 0}).area +
                     look_at(&own, &shot, (bough_lod_choice){lod + 1, 0}).area;
        assert_near(2 * look_at(&own, &shot, (bough_lod_choice){lod, 0.5f}).area / ends, 1, 0.04);
    }
    close_shot(&shot);
}

/* Fills in how much light each pixel of the ground keeps, and counts those in shade. */
static int shadow_from(const cli_shot *shot, uint32_t lod, float eye_x, float *light) {
    const bough_instance placed = {
        .material = &own.material, .season = bough_seed_season(seed.seed, BOUGH_MIDSUMMER), .scale = 1};
    bough_instance shown[2];
    bough_render_scene scene = {.instances = shown, .sun = {0, 0.5f, 1}};
    /* The lens shifts so that the same patch of ground, beyond the tree, fills the picture. */
    scene.camera = (bough_camera){.eye = {eye_x, 20, -12},
                                  .pitch = -1.5707963f,
                                  .window = {(-6 - eye_x) / 20, (6 - eye_x) / 20, -0.3f, 0.3f}};
    uint8_t open[SIDE * SIDE];
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        scene.instance_count =
            pass ? bough_gpu_ladder_show(&own.ladder, (bough_lod_choice){lod, 0}, &placed, shown) : 0;
        bough_renderer_draw(renderer, &scene, shot->offscreen.target);
        assert_true(bough_offscreen_read(&shot->offscreen, shot->pixels[0], NULL));
        for (int i = 0; i < SIDE * SIDE; i++) {
            open[i] = pass ? open[i] : shot->pixels[i][1];
            light[i] = (float)shot->pixels[i][1] / (float)open[i];
            count += light[i] < SHADED;
        }
    }
    return count;
}

static void check_shadow_stays_put(uint32_t lod) {
    static float light[2][SIDE * SIDE];
    cli_shot shot = shot_of(renderer, SIDE);
    int area = shadow_from(&shot, lod, -15, light[0]);
    shadow_from(&shot, lod, 15, light[1]);
    int moved = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        moved +=
            (light[0][i] < SHADED && light[1][i] > SUNLIT) || (light[1][i] < SHADED && light[0][i] > SUNLIT);
    }
    assert_between(area, 500, SIDE * SIDE * 0.8);
    assert_between(moved, 0, area * 0.01);
    close_shot(&shot);
}

static void shadows_stay_put_though_impostors_and_clumps_face_the_eye(void **state) {
    (void)state;
    assert_true(own.ladder.models[CLOUD].def.clump_density > 0);
    check_shadow_stays_put(CLOUD);
    check_shadow_stays_put(IMPOSTOR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_looks_like_lod_0),
        cmocka_unit_test(clumps_turn_in_any_layout_with_pivots_and_lie_still_in_others),
        cmocka_unit_test(a_borrowed_impostor_is_fitted_to_its_tree),
        cmocka_unit_test(a_tree_that_is_another_turned_borrows_it_turned),
        cmocka_unit_test(a_thinner_crown_borrows_a_narrower_impostor),
        cmocka_unit_test(an_impostor_follows_the_sun_and_the_season),
        cmocka_unit_test(an_impostors_samples_are_opaque),
        cmocka_unit_test(a_transition_lies_between_its_levels),
        cmocka_unit_test(shadows_stay_put_though_impostors_and_clumps_face_the_eye),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
