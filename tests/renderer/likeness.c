#include "likeness.h"

#include "cli/render_stage.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FULL_TURN 6.2831853f

void open_likeness(test_likeness *likeness, const bough_seed *seed, uint32_t variant) {
    bough_layout layout = bough_full_layout();
    *likeness = (test_likeness){.seed = seed, .variant = variant, .tree = bough_tree_create(NULL, NULL)};
    assert_true(bough_tree_grow(likeness->tree, seed, variant, NULL));
    assert_true(bough_gpu_material_create(&likeness->material, seed, NULL));
    assert_true(
        bough_gpu_ladder_create(&likeness->ladder, likeness->tree, seed, &layout, 0, BOUGH_MAX_LODS, NULL));
}

void close_likeness(test_likeness *likeness) {
    bough_gpu_ladder_destroy(&likeness->ladder);
    bough_gpu_material_destroy(&likeness->material);
    bough_tree_destroy(likeness->tree);
}

test_shot open_shot(const bough_renderer *renderer, int side) {
    test_shot shot = {.renderer = renderer,
                      .pixels = calloc((size_t)side * (size_t)side, 4),
                      .sun = {-0.66f, 0.62f, 0.42f},
                      .season = BOUGH_MIDSUMMER};
    assert_true(shot.pixels && bough_offscreen_create(&shot.offscreen, side, side, 1, NULL));
    return shot;
}

void close_shot(test_shot *shot) {
    bough_offscreen_destroy(&shot->offscreen);
    free(shot->pixels);
}

/* `bough render` moves the tree to the middle of its picture. Here the camera moves, so that shadows keep. */
static bough_camera camera_for(bough_tree *tree, float azimuth) {
    static stage_plan plan;
    plan_stage(&(stage_def){.trees = &tree, .tree_count = 1, .azimuth = azimuth, .width = 1, .height = 1},
               &plan);
    for (int axis = 0; axis < 3; axis++) {
        plan.cameras[0].eye[axis] -= plan.positions[0][axis];
    }
    return plan.cameras[0];
}

static test_look look_of(const test_shot *shot) {
    double sums[4] = {0, 0, 0, 1e-6};
    for (int i = 0; i < shot->offscreen.target.width * shot->offscreen.target.height; i++) {
        for (int channel = 0; channel < 4; channel++) {
            sums[channel] += shot->pixels[i][3] / 255.0 * (channel < 3 ? shot->pixels[i][channel] : 1);
        }
    }
    return (test_look){(float)sums[3],
                       {(float)(sums[0] / sums[3]), (float)(sums[1] / sums[3]), (float)(sums[2] / sums[3])}};
}

test_look look_at(const test_likeness *likeness, const test_shot *shot, bough_lod_choice choice) {
    const bough_instance placed = {.material = &likeness->material,
                                   .season = bough_seed_season(likeness->seed, shot->season),
                                   .turn = shot->turn,
                                   .scale = 1};
    bough_instance shown[2];
    const bough_render_scene scene = {.instances = shown,
                                      .instance_count =
                                          bough_gpu_ladder_show(&likeness->ladder, choice, &placed, shown),
                                      .camera = camera_for(likeness->tree, shot->azimuth),
                                      .sun = {shot->sun[0], shot->sun[1], shot->sun[2]},
                                      .transparent = true,
                                      .same_shadows = shot->same_shadows};
    bough_renderer_draw(shot->renderer, &scene, shot->offscreen.target);
    assert_true(bough_offscreen_read(&shot->offscreen, shot->pixels[0], NULL));
    return look_of(shot);
}

/* Either the camera goes round, or the tree turns under each of four suns. */
static void look_all_round(const test_likeness *likeness, const test_tour *tour, test_shot *shot,
                           uint32_t lod, test_look *looks) {
    static const float suns[4][3] = {
        {-0.66f, 0.62f, 0.42f}, {0.9f, 0.35f, 0.2f}, {0.1f, 1, 0.3f}, {0.3f, 0.5f, -0.8f}};
    for (uint32_t i = 0; i < tour->views; i++) {
        shot->azimuth = tour->suns ? 0 : FULL_TURN * (float)i / (float)tour->views;
        shot->turn = tour->suns ? FULL_TURN / 4 * (float)(i >> 2) : 0;
        shot->same_shadows = !tour->suns && i > 0;
        memcpy(shot->sun, suns[tour->suns ? i % 4 : 0], sizeof shot->sun);
        looks[i] = look_at(likeness, shot, (bough_lod_choice){lod, 0});
    }
}

/* Returns the error's size. */
static float add_error(test_range *range, float value, float full, float weight) {
    float error = value / full - 1;
    range->low = fminf(range->low, error);
    range->high = fmaxf(range->high, error);
    range->mean += weight * error;
    return fabsf(error);
}

test_errors errors_all_round(const test_likeness *likeness, const test_tour *tour, uint32_t lod) {
    test_look full[MOST_VIEWS];
    test_look looks[MOST_VIEWS];
    test_shot shot = open_shot(tour->renderer, 1024 >> lod);
    shot.season = tour->season;
    look_all_round(likeness, tour, &shot, 0, full);
    look_all_round(likeness, tour, &shot, lod, looks);
    close_shot(&shot);
    const bough_gpu_ladder *gpu = &likeness->ladder;
    bool borrowed = lod == gpu->ladder.mesh_count && gpu->impostor.info.variant != likeness->variant;
    const test_range none = {.low = INFINITY, .high = -INFINITY};
    test_errors errors = {none, none, borrowed ? 0.15f : 0.08f};
    for (uint32_t i = 0; i < tour->views; i++) {
        float weight = 1 / (float)tour->views;
        float worst = 0;
        for (int c = 0; c < 3; c++) {
            worst = fmaxf(worst, add_error(&errors.color, looks[i].color[c], full[i].color[c], weight / 3));
        }
        errors.color.held += worst <= MOST_COLOR_ERROR;
        errors.area.held += add_error(&errors.area, looks[i].area, full[i].area, weight) <= errors.most_area;
    }
    return errors;
}
