#include "cli/render_picture.h"

#include "cli/label.h"
#include "cli/studio.h"
#include "renderer/ladder.h"

#include <stdio.h>
#include <string.h>

typedef struct picture_set {
    const picture_def *def;
    const cli_frames *frames;
    stage_plan plan;
    cli_studio studio;
    bough_gpu_material materials[STAGE_MAX_TREES]; /* only a species' first tree has one */
    bough_gpu_ladder ladders[STAGE_MAX_TREES];
    bough_instance instances[STAGE_MAX_TREES];
} picture_set;

/* In stops: a photographer opens up in the shade of a crown. */
static const float exposures[] = {
    [VIEW_WHOLE] = 0, [VIEW_TRUNK] = 0.2f, [VIEW_FORK] = 0.35f, [VIEW_BELOW] = 0.8f};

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

static bool load_tree(picture_set *set, const picture_def *def, int index, bough_error *error) {
    const bough_seed *seed = def->seeds[index];
    bool sibling = index > 0 && seed == def->seeds[index - 1];
    bough_instance *instance = &set->instances[index];
    *instance = (bough_instance){
        .material = sibling ? instance[-1].material : &set->materials[index],
        .season = bough_seed_season(seed, def->season),
        .scale = 1,
        .wind_quality = BOUGH_WIND_LEAVES,
    };
    memcpy(instance->position, set->plan.positions[index], sizeof instance->position);
    bough_mesh_def mesh = bough_seed_mesh_def(seed);
    float speed = def->air.weather.speed;
    if (speed > 0 && !bough_tree_sway_margin(def->stage.trees[index], &mesh, &instance->sway, error)) {
        return false;
    }
    /* The margin is for any wind at all; a breeze needs little of it, and keeps sharper shadows. */
    instance->sway *= severity(def);
    return (sibling || bough_gpu_material_create(&set->materials[index], seed, error)) &&
           load_ladder(&set->ladders[index], def, index, error);
}

/* Leaves room for the crown to lean. */
static bough_camera windy_camera(bough_camera camera, const picture_def *def) {
    for (int i = 0; def->stage.view == VIEW_WHOLE && i < 4; i++) {
        camera.window[i] *= 1 + 0.2f * severity(def);
    }
    return camera;
}

/* Lists the instances of the panel whose trees start at `first`. */
static size_t show_levels(const picture_set *set, const picture_def *def, int first, bough_instance *shown) {
    size_t count = 0;
    for (int i = first; i < first + set->plan.trees_per_panel && i < def->stage.tree_count; i++) {
        const bough_gpu_ladder *gpu = &set->ladders[i];
        bough_lod_choice choice = {def->lods[i], def->lods[i] + 1 < gpu->ladder.count ? def->blend : 0};
        count += bough_gpu_ladder_show(gpu, choice, &set->instances[i], shown + count);
    }
    return count;
}

static void label_panel(const picture_set *set, uint32_t lod, const bough_instance *shown) {
    uint32_t triangles = shown->model ? 0 : BOUGH_IMPOSTOR_TRIANGLES;
    for (uint32_t i = 0; shown->model && i < shown->model->chunk_count; i++) {
        triangles += shown->model->chunks[i].index_count / 3;
    }
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "LOD %u: %u triangles", lod, triangles);
    draw_label(set->studio.rgba, set->plan.panel_width, set->plan.panel_height, text);
}

static bool draw_panels(void *user, uint32_t frame, const bough_wind_block *wind, bough_error *error) {
    const picture_set *set = user;
    const picture_def *def = set->def;
    int each = set->plan.trees_per_panel;
    for (int first = 0; first < def->stage.tree_count; first += each) {
        bough_instance shown[2 * STAGE_MAX_TREES];
        bough_render_scene scene = {
            .instances = shown,
            .instance_count = show_levels(set, def, first, shown),
            .camera = windy_camera(set->plan.cameras[first / each], def),
            .wind = wind,
            .sun = {def->sun[0], def->sun[1], def->sun[2]},
            .exposure = exposures[def->stage.view],
            .transparent = def->transparent,
        };
        if (!take_picture(&set->studio, &scene, error)) {
            return false;
        }
        if (def->stage.apart && !def->transparent) {
            label_panel(set, def->lods[first], &shown[0]);
        }
        uint32_t panel = (uint32_t)(first / each);
        uint32_t columns = (uint32_t)set->plan.columns;
        paste_picture(&set->studio, set->frames, frame, panel % columns * set->studio.width,
                      panel / columns * set->studio.height);
    }
    return true;
}

bool render_picture(const picture_def *def, const cli_frames *frames, bough_error *error) {
    picture_set set = {.def = def, .frames = frames};
    plan_stage(&def->stage, &set.plan);
    /* Close views see only a part of the shadow map, and so get a large one. */
    if (!open_studio(&set.studio, (uint32_t)set.plan.panel_width, (uint32_t)set.plan.panel_height,
                     def->supersample, def->stage.view == VIEW_WHOLE ? 1 : 2, error)) {
        return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < def->stage.tree_count; i++) {
        ok = load_tree(&set, def, i, error);
    }
    ok = ok && draw_frames(frames->count, &def->air, draw_panels, &set, error);
    for (int i = 0; i < STAGE_MAX_TREES; i++) {
        bough_gpu_ladder_destroy(&set.ladders[i]);
        bough_gpu_material_destroy(&set.materials[i]);
    }
    close_studio(&set.studio);
    return ok;
}
