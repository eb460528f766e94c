/* Draws ivy on its host, without a window. */
#include "cli/ivy.h"

#include "renderer/fail.h"
#include "renderer/headless.h"
#include "renderer/offscreen.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

/* An animation rests on the grown plant for the remainder. */
#define GROWING_SHARE 0.86

/* The sine of the lowest sun that the renderer can show. */
#define LOWEST_SUN 0.15f

typedef struct ivy_studio {
    ivy_view view;
    bough_renderer *renderer;
    bough_offscreen offscreen;
    bough_gpu_material material;
    bough_gpu_host host;
    uint8_t *rgba;
} ivy_studio;

static bool open_studio(ivy_studio *studio, const ivy_job *job, bough_error *error) {
    int width = (int)job->frames.width;
    int height = (int)job->frames.height;
    float texels = 2 * fmaxf((float)width, (float)height) * (float)job->supersample * job->zoom;
    studio->renderer = bough_renderer_create((int)glm_clamp(texels, 512, 4096), error);
    studio->rgba = bough_render_allocate((size_t)width * (size_t)height * 4, error);
    bool opened = studio->renderer && studio->rgba &&
                  bough_offscreen_create(&studio->offscreen, width, height, job->supersample, error) &&
                  bough_gpu_material_create(&studio->material, job->subject.seed, error) &&
                  bough_gpu_host_create(&studio->host, &job->host.triangles, error);
    glm_vec3_copy(studio->view.shift, studio->host.position);
    studio->host.shaded = studio->view.shaded;
    studio->host.scale = job->def.scale;
    return opened;
}

static void close_studio(ivy_studio *studio) {
    bough_gpu_host_destroy(&studio->host);
    bough_gpu_material_destroy(&studio->material);
    bough_offscreen_destroy(&studio->offscreen);
    bough_renderer_destroy(studio->renderer);
    free(studio->rgba);
}

static void draw_scene(const ivy_studio *studio, const ivy_job *job, const bough_gpu_model *model,
                       const bough_wind *wind) {
    bough_instance instance = {.model = model,
                               .material = &studio->material,
                               .season = bough_seed_season(job->subject.seed, BOUGH_MIDSUMMER),
                               .scale = 1,
                               .wind_quality = BOUGH_WIND_LEAVES};
    v3_store(instance.position, v3_load(studio->view.shift));
    vec3s sun = glms_vec3_normalize(v3_load(job->def.sun));
    bough_render_scene scene = {.instances = &instance,
                                .instance_count = model->chunk_count > 0,
                                .camera = studio->view.camera,
                                .host = &studio->host,
                                .wind = job->air.weather.speed > 0 ? &wind->block : NULL,
                                .sun = {sun.x, fmaxf(sun.y, LOWEST_SUN), sun.z},
                                .exposure = studio->view.exposure,
                                .transparent = job->transparent};
    bough_renderer_draw(studio->renderer, &scene, studio->offscreen.target);
}

static bool draw_frame(const ivy_studio *studio, const ivy_job *job, const bough_wind *wind, uint32_t frame,
                       bough_error *error) {
    bough_gpu_model model;
    bough_layout layout = bough_full_layout();
    bool drawn = bough_gpu_model_create(&model, job->subject.tree, &job->subject.mesh_def, &layout, error);
    if (drawn) {
        draw_scene(studio, job, &model, wind);
    }
    drawn = drawn && bough_offscreen_read(&studio->offscreen, studio->rgba, error);
    bough_gpu_model_destroy(&model);
    size_t count = (size_t)job->frames.width * job->frames.height;
    size_t channels = job->frames.channels;
    for (size_t i = 0; drawn && i < count; i++) {
        memcpy(job->frames.pixels + (frame * count + i) * channels, studio->rgba + i * 4, channels);
    }
    return drawn;
}

static bool draw_frames(const ivy_studio *studio, ivy_job *job, bough_error *error) {
    uint32_t count = job->frames.count;
    double seconds = bough_ivy_get_status(job->ivy).seconds / (GROWING_SHARE * count);
    bough_wind wind;
    bool ok = bough_wind_start(&wind, &job->air.weather, job->air.time, error) &&
              (count == 1 || replant_ivy(job, error));
    for (uint32_t frame = 0; ok && frame < count; frame++) {
        bough_wind_update(&wind, job->air.time + frame * ANIMATION_FRAME_SECONDS);
        ok = grow_ivy(job, seconds, error) && draw_frame(studio, job, &wind, frame, error);
        show_frame_progress(frame, count);
    }
    return ok;
}

bool draw_ivy(ivy_job *job, bough_error *error) {
    bough_headless headless;
    if (!bough_headless_open(&headless, error)) {
        return false;
    }
    ivy_studio studio = {.view = view_of_ivy(job)};
    bool drawn = open_studio(&studio, job, error) && draw_frames(&studio, job, error);
    close_studio(&studio);
    bough_headless_close(&headless);
    return drawn;
}
