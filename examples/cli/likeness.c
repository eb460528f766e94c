#include "cli/likeness.h"

#include "cli/render_stage.h"
#include "renderer/fail.h"

#include <stdlib.h>
#include <string.h>

#define FULL_TURN 6.2831853f

static const float suns[4][3] = {
    {-0.66f, 0.62f, 0.42f}, {0.9f, 0.35f, 0.2f}, {0.1f, 1, 0.3f}, {0.3f, 0.5f, -0.8f}};

bool open_likeness(cli_likeness *likeness, const bough_seed *seed, uint32_t variant, bough_error *error) {
    bough_layout layout = bough_full_layout();
    *likeness = (cli_likeness){.seed = seed, .variant = variant, .tree = bough_tree_create(NULL, error)};
    return likeness->tree && bough_tree_grow(likeness->tree, seed, variant, error) &&
           bough_gpu_material_create(&likeness->material, seed, error) &&
           bough_gpu_ladder_create(&likeness->ladder, likeness->tree, seed, &layout, 0, BOUGH_MAX_LODS,
                                   error);
}

void close_likeness(cli_likeness *likeness) {
    bough_gpu_ladder_destroy(&likeness->ladder);
    bough_gpu_material_destroy(&likeness->material);
    bough_tree_destroy(likeness->tree);
}

bool open_shot(cli_shot *shot, const bough_renderer *renderer, int side, bough_error *error) {
    *shot = (cli_shot){.renderer = renderer,
                       .pixels = bough_render_allocate((size_t)side * (size_t)side * 4, error),
                       .season = BOUGH_MIDSUMMER};
    walk_round(shot, 0, 1);
    return shot->pixels && bough_offscreen_create(&shot->offscreen, side, side, 1, error);
}

void close_shot(cli_shot *shot) {
    bough_offscreen_destroy(&shot->offscreen);
    free(shot->pixels);
}

void walk_round(cli_shot *shot, uint32_t view, uint32_t views) {
    shot->azimuth = FULL_TURN * (float)view / (float)views;
    shot->turn = 0;
    shot->same_shadows = view > 0;
    memcpy(shot->sun, suns[0], sizeof shot->sun);
}

void move_sun(cli_shot *shot, uint32_t view) {
    shot->azimuth = 0;
    shot->turn = FULL_TURN / 4 * (float)(view >> 2);
    shot->same_shadows = false;
    memcpy(shot->sun, suns[view % 4], sizeof shot->sun);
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

static cli_look look_of(const cli_shot *shot) {
    double sums[4] = {0, 0, 0, 1e-6};
    for (int i = 0; i < shot->offscreen.target.width * shot->offscreen.target.height; i++) {
        for (int channel = 0; channel < 4; channel++) {
            sums[channel] += shot->pixels[i][3] / 255.0 * (channel < 3 ? shot->pixels[i][channel] : 1);
        }
    }
    return (cli_look){(float)sums[3],
                      {(float)(sums[0] / sums[3]), (float)(sums[1] / sums[3]), (float)(sums[2] / sums[3])}};
}

bool take_look(const cli_likeness *likeness, const cli_shot *shot, bough_lod_choice choice, cli_look *look,
               bough_error *error) {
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
    bool ok = bough_offscreen_read(&shot->offscreen, shot->pixels[0], error);
    *look = look_of(shot);
    return ok;
}
