/* Draws ivy on its host, without a window. */
#include "cli/ivy.h"

#include "cli/studio.h"
#include "runtime/base/vector.h"

/* An animation rests on the grown plant for the remainder. */
#define GROWING_SHARE 0.86

typedef struct ivy_set {
    ivy_job *job;
    ivy_view view;
    double seconds; /* of growth in each frame */
    cli_studio studio;
    bough_gpu_material material;
    bough_gpu_host host;
} ivy_set;

static bool picture_model(const ivy_set *set, const bough_gpu_model *model, const bough_wind_block *wind,
                          bough_error *error) {
    const ivy_job *job = set->job;
    bough_instance instance = {.model = model,
                               .material = &set->material,
                               .season = bough_seed_season(job->subject.seed, BOUGH_MIDSUMMER),
                               .scale = 1,
                               .wind_quality = BOUGH_WIND_LEAVES};
    v3_store(instance.position, v3_load(set->view.shift));
    bough_render_scene scene = {.instances = &instance,
                                .instance_count = model->chunk_count > 0,
                                .camera = set->view.camera,
                                .host = &set->host,
                                .wind = wind,
                                .exposure = set->view.exposure,
                                .transparent = job->transparent};
    shown_sun(job->def.sun, scene.sun);
    return take_picture(&set->studio, &scene, error);
}

static bool draw_frame(void *user, uint32_t frame, const bough_wind_block *wind, bough_error *error) {
    const ivy_set *set = user;
    const cli_subject *subject = &set->job->subject;
    bough_gpu_model model = {0};
    bough_layout layout = bough_full_layout();
    bool drawn = grow_ivy(set->job, set->seconds * (frame + 1), error) &&
                 bough_gpu_model_create(&model, subject->tree, &subject->mesh_def, &layout, error) &&
                 picture_model(set, &model, wind, error);
    bough_gpu_model_destroy(&model);
    paste_picture(&set->studio, &set->job->frames, frame, 0, 0);
    return drawn;
}

bool draw_ivy(ivy_job *job, bough_error *error) {
    const cli_frames *frames = &job->frames;
    ivy_set set = {.job = job,
                   .view = view_of_ivy(job),
                   .seconds = bough_ivy_get_status(job->ivy).seconds / (GROWING_SHARE * frames->count)};
    if (!open_studio(&set.studio, frames->width, frames->height, job->supersample, 2 * job->zoom, error)) {
        return false;
    }
    bool ok = bough_gpu_material_create(&set.material, job->subject.seed, error) &&
              bough_gpu_host_create(&set.host, &job->host.triangles, error);
    glm_vec3_copy(set.view.shift, set.host.position);
    set.host.shaded = set.view.shaded;
    set.host.scale = job->def.scale;
    if (frames->count > 1) {
        bough_ivy_clear(job->ivy);
    }
    ok = ok && draw_frames(frames->count, &job->air, draw_frame, &set, error);
    bough_gpu_host_destroy(&set.host);
    bough_gpu_material_destroy(&set.material);
    close_studio(&set.studio);
    return ok;
}
