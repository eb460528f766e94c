#include "cli/forest_picture.h"

#include "cli/picture_options.h"
#include "cli/studio.h"
#include "renderer/woods.h"

#include <cglm/cglm.h>
#include <string.h>

#define LENS_SPAN 0.62f    /* the picture's shorter side, one metre ahead */
#define CROWN_HEIGHT 14.0f /* what framing allows for the trees at the edges */
#define LARGEST_GROUND 4096
#define SHADOW_TEXELS 1.15f /* to a pixel */

typedef struct forest_set {
    const cli_frames *frames;
    bough_forest *forest;
    bough_gpu_forest *woods;
    bough_gpu_aerial aerial;
    cli_studio studio;
    bough_render_scene scene;
    float metres[2];
} forest_set;

forest_shot default_shot(void) {
    return (forest_shot){.azimuth = 14,
                         .elevation = 36,
                         .season = BOUGH_MIDSUMMER,
                         .supersample = 1,
                         .frames = 50,
                         .air = default_weather()};
}

void settle_shot(forest_shot *shot, const cli_usage *usage, bool animated) {
    const char *usual = animated ? "640x400" : "1600x1000";
    shot->frames = animated ? shot->frames : 1;
    parse_size(usage, shot->size ? shot->size : usual, (int)shot->supersample, shot->frames, &shot->width,
               &shot->height);
    if (shot->look_at && !(read_numbers(shot->look_at, ",", shot->target, 2) &&
                           fmax(fabs(shot->target[0]), fabs(shot->target[1])) <= BOUGH_WORLD_LIMIT)) {
        fail_usage(usage, "--look-at is \"%s\"; allowed is X,Z in metres, such as 80,120", shot->look_at);
    }
}

static bough_camera camera_at(const forest_shot *shot, const float target[3], float distance) {
    float elevation = glm_rad(shot->elevation);
    return bough_camera_look_at(target, glm_rad(shot->azimuth), distance * cosf(elevation),
                                target[1] + distance * sinf(elevation), LENS_SPAN,
                                (float)shot->width / (float)shot->height);
}

/* Shifts and scales the camera's window until the site just fills it. */
static void frame_site(bough_camera *camera, const float metres[2]) {
    float world[16];
    mat4 view;
    vec3 seen[2];
    bough_camera_to_world(camera, world);
    memcpy(view, world, sizeof view);
    glm_inv_tr(view);
    glm_aabb_invalidate(seen);
    float slab = 0.02f * fminf(metres[0], metres[1]); /* aerial.frag draws it under the picture */
    for (int i = 0; i < 8; i++) {
        vec3 corner = {i & 1 ? metres[0] : 0, i & 2 ? CROWN_HEIGHT : -slab, i & 4 ? metres[1] : 0};
        glm_mat4_mulv3(view, corner, 1, corner);
        glm_vec3_divs(corner, -corner[2], corner);
        glm_vec3_minv(seen[0], corner, seen[0]);
        glm_vec3_maxv(seen[1], corner, seen[1]);
    }
    float *window = camera->window;
    float fit = 0.51f * fmaxf((seen[1][0] - seen[0][0]) / window[1], (seen[1][1] - seen[0][1]) / window[3]);
    for (int side = 0; side < 4; side++) {
        window[side] = window[side] * fit + (seen[0][side / 2] + seen[1][side / 2]) / 2;
    }
}

static bough_camera place_camera(const forest_shot *shot, const float metres[2]) {
    const float target[3] = {shot->look_at ? (float)shot->target[0] : metres[0] / 2, CROWN_HEIGHT / 3,
                             shot->look_at ? (float)shot->target[1] : metres[1] / 2};
    float whole = 1.2f * hypotf(metres[0], metres[1]) + 2 * CROWN_HEIGHT;
    bough_camera camera = camera_at(shot, target, shot->distance > 0 ? shot->distance : whole);
    if (shot->distance == 0 && !shot->look_at) {
        frame_site(&camera, metres);
    }
    return camera;
}

static bool lay_ground(forest_set *set, bough_image *image, bool whole, bough_error *error) {
    uint32_t longer = image->width > image->height ? image->width : image->height;
    uint32_t shrink = whole ? (longer + LARGEST_GROUND - 1) / LARGEST_GROUND : 1;
    bool ok = (shrink == 1 ||
               bough_image_resize(image, (image->width + shrink - 1) / shrink,
                                  (image->height + shrink - 1) / shrink, BOUGH_IMAGE_CUTOUT, error)) &&
              bough_gpu_aerial_create(&set->aerial, image->pixels, image->width, image->height, error);
    memcpy(set->aerial.metres, set->metres, sizeof set->metres);
    return ok;
}

/* A still has time for finer levels than a game would use, the more so with few trees. */
static float detail_of(const forest_shot *shot, const bough_forest *forest) {
    float trees = (float)bough_forest_describe(forest).tree_count;
    return shot->detail > 0 ? shot->detail : shot->frames > 1 ? 1 : glm_clamp(36 / sqrtf(trees + 1), 1, 4);
}

static bool stage_woods(forest_set *set, const forest_shot *shot, const bough_planting *planting,
                        const bough_file *forest, bough_error *error) {
    set->scene = (bough_render_scene){.camera = place_camera(shot, set->metres),
                                      .aerial = set->aerial.texture ? &set->aerial : NULL,
                                      .sun = {FOREST_SUN},
                                      .paced = true};
    set->forest = bough_forest_open(forest->bytes, forest->size, NULL, error);
    set->woods = set->forest
                     ? bough_gpu_forest_create(set->forest, (const bough_seed *const *)planting->seeds, error)
                     : NULL;
    return set->woods &&
           bough_gpu_forest_stage(set->woods, &set->scene, detail_of(shot, set->forest) * (float)shot->height,
                                  shot->season, error);
}

static bool draw_frame(void *user, uint32_t frame, const bough_wind_block *wind, bough_error *error) {
    forest_set *set = user;
    set->scene.wind = wind;
    bool taken = take_picture(&set->studio, &set->scene, error);
    paste_picture(&set->studio, set->frames, frame, 0, 0);
    return taken;
}

bool shoot_forest(const forest_shot *shot, forest_site *site, const bough_planting *planting,
                  const bough_file *forest, cli_frames *frames, bough_error *error) {
    *frames = (cli_frames){NULL, (uint32_t)shot->width, (uint32_t)shot->height, 3, shot->frames};
    const bough_map_frame *frame = &site->frame;
    forest_set set = {.frames = frames,
                      .metres = {(float)frame->width * frame->metres_per_pixel,
                                 (float)frame->height * frame->metres_per_pixel}};
    if (!allocate_frames(frames, error) || !open_studio(&set.studio, frames->width, frames->height,
                                                        (int)shot->supersample, SHADOW_TEXELS, error)) {
        return false;
    }
    bool ok = (!site->image_path || lay_ground(&set, &site->image, shot->distance == 0, error)) &&
              stage_woods(&set, shot, planting, forest, error) &&
              draw_frames(frames->count, &shot->air, draw_frame, &set, error);
    bough_gpu_aerial_destroy(&set.aerial);
    bough_gpu_forest_destroy(set.woods);
    bough_forest_close(set.forest);
    close_studio(&set.studio);
    return ok;
}
