#include "pictures.h"

#include "renderer/headless.h"
#include "renderer/offscreen.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static bough_headless headless;
static bough_renderer *renderer;
static bough_offscreen offscreen;

int open_context(void **state) {
    (void)state;
    bough_error error;
    renderer = bough_headless_open(&headless, &error) ? bough_renderer_create(256, &error) : NULL;
    if (!renderer || !bough_offscreen_create(&offscreen, SIDE, SIDE, 1, &error)) {
        print_error("%s\n", error.message);
        return -1;
    }
    return 0;
}

int close_context(void **state) {
    (void)state;
    if (headless.context) {
        bough_offscreen_destroy(&offscreen);
        bough_renderer_destroy(renderer);
        bough_headless_close(&headless);
    }
    return 0;
}

test_sitting seat_tree(const char *leaves, const char *rest) {
    char xml[1024];
    (void)snprintf(xml, sizeof xml,
                   "<tree><trunk length='6' radius='0.25'/><level count='12'/>"
                   "<level count='6'><leaves %s/></level>%s</tree>",
                   leaves, rest);
    test_sitting sitting = {.seed = seed_from_xml(xml),
                            .tree = bough_tree_create(NULL, NULL),
                            .layout = bough_full_layout(),
                            .scene = {.sun = {1, 0.5f, 0}, .transparent = true},
                            .season = BOUGH_MIDSUMMER,
                            .scale = 1};
    assert_true(bough_tree_grow(sitting.tree, sitting.seed.seed, 0, NULL));
    sitting.mesh = bough_seed_mesh_def(sitting.seed.seed);
    frame_from(&sitting, 0);
    return sitting;
}

void frame_from(test_sitting *sitting, float azimuth) {
    bough_measures measures = bough_tree_measure(sitting->tree);
    sitting->scene.camera = bough_camera_stand_back(measures.crown_width, measures.height, azimuth);
    bough_camera_include(&sitting->scene.camera, sitting->tree, (float[3]){0});
    bough_camera_fit(&sitting->scene.camera, 1);
}

void release_sitting(test_sitting *sitting) {
    bough_tree_destroy(sitting->tree);
    release_seed(&sitting->seed);
}

test_picture take_picture(const test_sitting *sitting) {
    bough_gpu_material material;
    bough_gpu_model model;
    assert_true(bough_gpu_material_create(&material, sitting->seed.seed, NULL));
    assert_true(bough_gpu_model_create(&model, sitting->tree, &sitting->mesh, &sitting->layout, NULL));
    bough_instance instance = {.model = &model,
                               .material = &material,
                               .season = bough_seed_season(sitting->seed.seed, sitting->season),
                               .turn = sitting->turn,
                               .scale = sitting->scale,
                               .wind_quality = BOUGH_WIND_LEAVES};
    bough_render_scene scene = sitting->scene;
    scene.instances = &instance;
    scene.instance_count = 1;
    bough_renderer_draw(renderer, &scene, offscreen.target);
    test_picture taken;
    assert_true(bough_offscreen_read(&offscreen, (uint8_t *)taken.pixels, NULL));
    bough_gpu_model_destroy(&model);
    bough_gpu_material_destroy(&material);
    return taken;
}

float covered_area(const test_picture *picture) {
    float area = 0;
    for (int i = 0; i < PIXELS; i++) {
        area += (float)picture->pixels[i][3] / 255;
    }
    return area;
}

float mean_channel(const test_picture *picture, int channel, int left, int right) {
    float sum = 0;
    float weight = 0;
    for (int i = 0; i < PIXELS; i++) {
        if (i % SIDE >= left && i % SIDE < right) {
            sum += (float)(picture->pixels[i][channel] * picture->pixels[i][3]);
            weight += (float)picture->pixels[i][3];
        }
    }
    assert_true(weight > 0);
    return sum / weight;
}

int count_differences(const test_picture *first, const test_picture *second, int tolerance) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        const uint8_t *a = first->pixels[i];
        const uint8_t *b = second->pixels[i];
        bool differs = abs(a[3] - b[3]) > tolerance;
        for (int c = 0; c < 3; c++) {
            differs |= abs(a[c] * a[3] - b[c] * b[3]) > tolerance * 255;
        }
        count += differs;
    }
    return count;
}
