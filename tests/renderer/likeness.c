#include "likeness.h"

#include "support/test.h"

#include <math.h>
#include <stdlib.h>

void open_likeness(test_likeness *likeness, const bough_seed *seed, uint32_t variant) {
    bough_layout layout = bough_full_layout();
    *likeness = (test_likeness){.seed = seed, .tree = bough_tree_create(NULL, NULL)};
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

static bough_camera camera_for(const bough_tree *tree, float azimuth) {
    bough_measures measures = bough_tree_measure(tree);
    bough_camera camera = bough_camera_stand_back(measures.crown_width, measures.bounds.max[1], azimuth);
    bough_camera_include(&camera, tree, (float[3]){0});
    bough_camera_fit(&camera, 1);
    return camera;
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
                                      .transparent = true};
    bough_renderer_draw(shot->renderer, &scene, shot->offscreen.target);
    assert_true(bough_offscreen_read(&shot->offscreen, shot->pixels[0], NULL));
    return look_of(shot);
}

test_errors errors_of(test_look look, test_look full) {
    test_errors errors = {look.area / full.area - 1, 0};
    for (int channel = 0; channel < 3; channel++) {
        float error = look.color[channel] / full.color[channel] - 1;
        errors.color = fabsf(error) > fabsf(errors.color) ? error : errors.color;
    }
    return errors;
}
