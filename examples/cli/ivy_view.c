/* Frames the ivy, with all of its host if that is not much larger. */
#include "cli/ivy.h"

#include "runtime/base/vector.h"

#define AZIMUTHS 24
#define SAMPLED_LEAVES 200
#define DISTANCE 2.2f /* times the framed size */

/* A wall looks better from a little to one side. */
#define ASIDE 0.26f

typedef struct viewpoint {
    float azimuth;
    float slope; /* of the line from the middle up to the eye */
} viewpoint;

static vec3s middle_of(const bough_bounds *box) {
    return glms_vec3_center(v3_load(box->min), v3_load(box->max));
}

static float size_of(const bough_bounds *box) {
    return glms_vec3_max(glms_vec3_sub(v3_load(box->max), v3_load(box->min)));
}

/* The ivy's box, and as much of the host's as lies within `margin` of it. */
static bough_bounds with_host(bough_bounds ivy, const bough_bounds *host, float margin) {
    for (int axis = 0; axis < 3; axis++) {
        ivy.min[axis] = glm_clamp(host->min[axis], ivy.min[axis] - margin, ivy.min[axis]);
        ivy.max[axis] = glm_clamp(host->max[axis], ivy.max[axis], ivy.max[axis] + margin);
    }
    return ivy;
}

static float leaves_showing(const ivy_job *job, const bough_bounds *box, viewpoint from) {
    vec3s eye = v3_step(middle_of(box), v3(sinf(from.azimuth), from.slope, cosf(from.azimuth)),
                        DISTANCE * size_of(box));
    bough_skeleton skeleton = bough_tree_skeleton(job->subject.tree);
    float sum = 0;
    for (uint32_t i = 0; i < skeleton.leaf_count; i += skeleton.leaf_count / SAMPLED_LEAVES + 1) {
        const bough_leaf *leaf = &skeleton.leaves[i];
        vec3s way = glms_vec3_sub(eye, v3_load(leaf->anchor));
        vec3s unit = glms_vec3_normalize(way);
        if (!bough_bvh_ray_cast(job->host.bvh, leaf->anchor, unit.raw, glms_vec3_norm(way), NULL)) {
            sum += fmaxf(glms_vec3_dot(unit, v3_load(leaf->normal)), 0);
        }
    }
    return sum;
}

/* From the level, unless far more shows from above. */
static viewpoint best_viewpoint(const ivy_job *job, const bough_bounds *box) {
    bool chosen = !isnan(job->azimuth);
    viewpoint best = {chosen ? glm_rad(job->azimuth) : 0, 0};
    float most = 0;
    for (int i = 0; i < 2 * AZIMUTHS; i++) {
        viewpoint from = {chosen ? best.azimuth : 2 * GLM_PIf * (float)i / AZIMUTHS, i < AZIMUTHS ? 0 : 0.8f};
        float showing = leaves_showing(job, box, from) * (i < AZIMUTHS ? 1 : 0.6f);
        best = showing > most ? from : best;
        most = fmaxf(most, showing);
    }
    viewpoint aside = {best.azimuth + ASIDE, best.slope};
    return !chosen && leaves_showing(job, box, aside) > 0.75f * leaves_showing(job, box, best) ? aside : best;
}

/* In stops: a photographer opens up for a wall in shade. */
static float exposure_for(const ivy_job *job) {
    bough_skeleton skeleton = bough_tree_skeleton(job->subject.tree);
    vec3s sun = glms_vec3_normalize(v3_load(job->def.sun));
    float shaded = 0;
    for (uint32_t i = 0; skeleton.leaf_count > 0 && i < SAMPLED_LEAVES; i++) {
        const bough_leaf *leaf = &skeleton.leaves[(uint64_t)skeleton.leaf_count * i / SAMPLED_LEAVES];
        shaded += (float)bough_bvh_ray_cast(job->host.bvh, leaf->anchor, sun.raw, INFINITY, NULL);
    }
    return 0.8f * shaded / SAMPLED_LEAVES;
}

static bough_camera camera_on(const ivy_job *job, const bough_bounds *box, viewpoint from) {
    float aspect = (float)job->frames.width / (float)job->frames.height;
    float distance = DISTANCE * size_of(box);
    vec3s middle = middle_of(box);
    bough_camera camera =
        bough_camera_look_at(middle.raw, from.azimuth, distance, middle.y + from.slope * distance, 0, aspect);
    bough_camera_include_box(&camera, box);
    bough_camera_fit(&camera, aspect);
    for (int i = 0; i < 4; i++) {
        camera.window[i] /= job->zoom;
    }
    return camera;
}

ivy_view view_of_ivy(const ivy_job *job) {
    bool grew = bough_tree_skeleton(job->subject.tree).stem_count > 0;
    bough_bounds ivy = grew ? bough_tree_measure(job->subject.tree).bounds : job->host.bounds;
    float size = fmaxf(size_of(&ivy), job->def.scale);
    bool whole = size_of(&job->host.bounds) < 1.8f * size;
    bough_bounds box = with_host(ivy, &job->host.bounds, (whole ? 2 : 0.05f) * size);
    viewpoint from = best_viewpoint(job, &box);
    /* The grass lies just under the mesh, whose own floor would otherwise flicker through it. */
    float ground = fminf(job->host.bounds.min[1], ivy.min[1]) - 0.0003f * size;
    vec3s middle = middle_of(&box);
    ivy_view view = {.shift = {-middle.x, -ground, -middle.z},
                     .shaded = with_host(ivy, &job->host.bounds, (whole ? 2 : 0.7f) * size)};
    glm_vec3_add(box.min, view.shift, box.min);
    glm_vec3_add(box.max, view.shift, box.max);
    view.camera = camera_on(job, &box, from);
    view.exposure = exposure_for(job);
    return view;
}
