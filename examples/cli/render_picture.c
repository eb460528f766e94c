#include "cli/render_picture.h"

#include "cli/animation.h"
#include "cli/label.h"
#include "renderer/fail.h"
#include "renderer/headless.h"
#include "renderer/ladder.h"
#include "renderer/offscreen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct picture_studio {
    stage_plan plan;
    bough_renderer *renderer;
    bough_offscreen offscreen;
    uint8_t *panel;
    bough_gpu_material materials[STAGE_MAX_TREES]; /* only a species' first tree has one */
    bough_gpu_ladder ladders[STAGE_MAX_TREES];
    bough_instance instances[STAGE_MAX_TREES];
} picture_studio;

/* In stops: a photographer opens up in the shade of a crown. */
static const float exposures[] = {
    [VIEW_WHOLE] = 0, [VIEW_TRUNK] = 0.2f, [VIEW_FORK] = 0.35f, [VIEW_BELOW] = 0.8f};

/* About a texel to a pixel. Close views see only a part of the map, and so get a large one. */
static int shadow_size(const picture_def *def, const stage_plan *plan) {
    int longer = plan->panel_width > plan->panel_height ? plan->panel_width : plan->panel_height;
    int size = longer * def->supersample * (def->stage.view == VIEW_WHOLE ? 1 : 2);
    return size < 512 ? 512 : size > 4096 ? 4096 : size;
}

/* How near a wind comes to the most that a tree can bend, 0 to 1. */
static float severity(const picture_def *def) {
    return def->air.weather.speed / (def->air.weather.speed + 12);
}

static bool load_ladder(bough_gpu_ladder *ladder, const picture_def *def, int index, bough_error *error) {
    bough_layout layout = bough_full_layout();
    uint32_t first = def->lods[index];
    uint32_t last = first + (def->blend > 0);
    return def->stored[index] ? bough_gpu_ladder_load(ladder, def->stored[index], first, last, error)
                              : bough_gpu_ladder_create(ladder, def->stage.trees[index], def->seeds[index],
                                                        &layout, first, last, error);
}

static bool load_tree(picture_studio *studio, const picture_def *def, int index, bough_error *error) {
    const bough_seed *seed = def->seeds[index];
    bool sibling = index > 0 && seed == def->seeds[index - 1];
    bough_instance *instance = &studio->instances[index];
    *instance = (bough_instance){
        .material = sibling ? instance[-1].material : &studio->materials[index],
        .season = bough_seed_season(seed, def->season),
        .scale = 1,
        .wind_quality = BOUGH_WIND_LEAVES,
    };
    memcpy(instance->position, studio->plan.positions[index], sizeof instance->position);
    bough_mesh_def mesh = bough_seed_mesh_def(seed);
    float speed = def->air.weather.speed;
    if (speed > 0 && !bough_tree_sway_margin(def->stage.trees[index], &mesh, &instance->sway, error)) {
        return false;
    }
    /* The margin is for any wind at all; a breeze needs little of it, and keeps sharper shadows. */
    instance->sway *= severity(def);
    return (sibling || bough_gpu_material_create(&studio->materials[index], seed, error)) &&
           load_ladder(&studio->ladders[index], def, index, error);
}

static bool open_studio(picture_studio *studio, const picture_def *def, bough_error *error) {
    const stage_plan *plan = &studio->plan;
    plan_stage(&def->stage, &studio->plan);
    for (int i = 0; i < def->stage.tree_count; i++) {
        if (!load_tree(studio, def, i, error)) {
            return false;
        }
    }
    studio->renderer = bough_renderer_create(shadow_size(def, plan), error);
    studio->panel = bough_render_allocate((size_t)plan->panel_width * (size_t)plan->panel_height * 4, error);
    return studio->renderer && studio->panel &&
           bough_offscreen_create(&studio->offscreen, plan->panel_width, plan->panel_height, def->supersample,
                                  error);
}

static void close_studio(picture_studio *studio) {
    for (int i = 0; i < STAGE_MAX_TREES; i++) {
        bough_gpu_ladder_destroy(&studio->ladders[i]);
        bough_gpu_material_destroy(&studio->materials[i]);
    }
    bough_offscreen_destroy(&studio->offscreen);
    bough_renderer_destroy(studio->renderer);
    free(studio->panel);
}

/* The last panels may hang over the picture's edge. */
static void paste_panel(const picture_studio *studio, const picture_def *def, int panel, uint8_t *pixels) {
    const stage_plan *plan = &studio->plan;
    int left = panel % plan->columns * plan->panel_width;
    int top = panel / plan->columns * plan->panel_height;
    size_t channels = picture_channels(def);
    for (int y = 0; y < plan->panel_height && top + y < def->stage.height; y++) {
        const uint8_t *from = studio->panel + (size_t)y * (size_t)plan->panel_width * 4;
        uint8_t *row = pixels + (size_t)(top + y) * (size_t)def->stage.width * channels;
        for (int x = 0; x < plan->panel_width && left + x < def->stage.width; x++) {
            memcpy(row + (size_t)(left + x) * channels, from + (size_t)x * 4, channels);
        }
    }
}

/* Leaves room for the crown to lean. */
static bough_camera windy_camera(bough_camera camera, const picture_def *def) {
    for (int i = 0; def->stage.view == VIEW_WHOLE && i < 4; i++) {
        camera.window[i] *= 1 + 0.2f * severity(def);
    }
    return camera;
}

/* Lists the instances of the panel whose trees start at `first`. */
static size_t show_levels(const picture_studio *studio, const picture_def *def, int first,
                          bough_instance *shown) {
    size_t count = 0;
    for (int i = first; i < first + studio->plan.trees_per_panel && i < def->stage.tree_count; i++) {
        const bough_gpu_ladder *gpu = &studio->ladders[i];
        bough_lod_choice choice = {def->lods[i], def->lods[i] + 1 < gpu->ladder.count ? def->blend : 0};
        count += bough_gpu_ladder_show(gpu, choice, &studio->instances[i], shown + count);
    }
    return count;
}

static void label_panel(const picture_studio *studio, uint32_t lod, const bough_instance *shown) {
    uint32_t triangles = shown->model ? 0 : BOUGH_IMPOSTOR_TRIANGLES;
    for (uint32_t i = 0; shown->model && i < shown->model->chunk_count; i++) {
        triangles += shown->model->chunks[i].index_count / 3;
    }
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "LOD %u: %u triangles", lod, triangles);
    draw_label(studio->panel, studio->plan.panel_width, studio->plan.panel_height, text);
}

static bool draw_panels(const picture_studio *studio, const picture_def *def, const bough_wind *wind,
                        uint8_t *pixels, bough_error *error) {
    int each = studio->plan.trees_per_panel;
    for (int first = 0; first < def->stage.tree_count; first += each) {
        bough_instance shown[2 * STAGE_MAX_TREES];
        bough_render_scene scene = {
            .instances = shown,
            .instance_count = show_levels(studio, def, first, shown),
            .camera = windy_camera(studio->plan.cameras[first / each], def),
            .wind = def->air.weather.speed > 0 ? &wind->block : NULL,
            .sun = {def->sun[0], def->sun[1], def->sun[2]},
            .exposure = exposures[def->stage.view],
            .transparent = def->transparent,
        };
        bough_renderer_draw(studio->renderer, &scene, studio->offscreen.target);
        if (!bough_offscreen_read(&studio->offscreen, studio->panel, error)) {
            return false;
        }
        if (def->stage.apart && !def->transparent) {
            label_panel(studio, def->lods[first], &shown[0]);
        }
        paste_panel(studio, def, first / each, pixels);
    }
    return true;
}

static bool draw_frames(const picture_studio *studio, const picture_def *def, uint8_t *pixels,
                        bough_error *error) {
    size_t frame_size = (size_t)def->stage.width * (size_t)def->stage.height * picture_channels(def);
    bough_wind wind;
    bool ok = bough_wind_start(&wind, &def->air.weather, def->air.time, error);
    for (uint32_t frame = 0; ok && frame < def->frames; frame++) {
        bough_wind_update(&wind, def->air.time + frame * ANIMATION_FRAME_SECONDS);
        ok = draw_panels(studio, def, &wind, pixels + frame * frame_size, error);
        show_frame_progress(frame, def->frames);
    }
    return ok;
}

bool render_picture(const picture_def *def, uint8_t *pixels, bough_error *error) {
    bough_headless headless;
    if (!bough_headless_open(&headless, error)) {
        return false;
    }
    picture_studio studio = {0};
    bool drawn = open_studio(&studio, def, error) && draw_frames(&studio, def, pixels, error);
    close_studio(&studio);
    bough_headless_close(&headless);
    return drawn;
}
