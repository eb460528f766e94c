#include "renderer/camera.h"

#include <cglm/cglm.h>
#include <string.h>

enum {
    LEFT,
    RIGHT,
    BOTTOM,
    TOP
};

/* Shares of the framed trees' size. The foreground has room for their shadows. */
#define MARGIN 0.04f
#define FOREGROUND 0.09f

static bough_camera stand(const float target[3], float azimuth, float distance, float eye_height) {
    return (bough_camera){
        .eye = {target[0] + sinf(azimuth) * distance, eye_height, target[2] + cosf(azimuth) * distance},
        .azimuth = azimuth};
}

bough_camera bough_camera_look_at(const float target[3], float azimuth, float distance, float eye_height,
                                  float span, float aspect) {
    bough_camera camera = stand(target, azimuth, distance, eye_height);
    camera.pitch = atan2f(target[1] - eye_height, distance);
    float x = span / 2 * fmaxf(aspect, 1);
    float y = x / aspect;
    memcpy(camera.window, (float[]){-x, x, -y, y}, sizeof camera.window);
    return camera;
}

bough_camera bough_camera_stand_back(float width, float height, float azimuth) {
    float distance = fmaxf(fmaxf(2.1f * height, fminf(1.9f * width, 0.9f * width + height)), 0.01f);
    float eye_height = fmaxf(fmaxf(fminf(1.7f, 0.3f * height), 0.17f * height), 0.02f * distance);
    bough_camera camera = stand(GLM_VEC3_ZERO, azimuth, distance, eye_height);
    camera.window[BOTTOM] = camera.window[TOP] = -eye_height / distance;
    return camera;
}

static void eye_to_world(const bough_camera *camera, mat4 matrix) {
    glm_translate_make(matrix, (vec3){camera->eye[0], camera->eye[1], camera->eye[2]});
    glm_rotate_y(matrix, camera->azimuth, matrix);
    glm_rotate_x(matrix, camera->pitch, matrix);
}

static void world_to_eye(const bough_camera *camera, mat4 matrix) {
    eye_to_world(camera, matrix);
    glm_inv_tr(matrix);
}

/* What is underground does not show, and so counts as on the ground. */
static void include_ball(float window[4], mat4 view, const float centre[3], float radius) {
    vec3 seen;
    glm_mat4_mulv3(view, (vec3){centre[0], fmaxf(centre[1], 0), centre[2]}, 1, seen);
    float ahead = fmaxf(-seen[2], 1e-3f);
    window[LEFT] = fminf(window[LEFT], (seen[0] - radius) / ahead);
    window[RIGHT] = fmaxf(window[RIGHT], (seen[0] + radius) / ahead);
    window[BOTTOM] = fminf(window[BOTTOM], (seen[1] - fminf(radius, fmaxf(centre[1], 0))) / ahead);
    window[TOP] = fmaxf(window[TOP], (seen[1] + radius) / ahead);
}

void bough_camera_include(bough_camera *camera, const bough_tree *tree, const float position[3]) {
    mat4 view;
    world_to_eye(camera, view);
    glm_translate(view, (vec3){position[0], position[1], position[2]});
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    for (uint32_t s = 0; s < skeleton.stem_count; s++) {
        const bough_node *nodes = &skeleton.nodes[skeleton.stems[s].first_node];
        for (uint32_t n = 0; n < skeleton.stems[s].node_count; n++) {
            include_ball(camera->window, view, nodes[n].position, nodes[n].radius);
        }
    }
    for (uint32_t i = 0; i < skeleton.leaf_count; i++) {
        bough_leaf leaf = skeleton.leaves[i];
        glm_vec3_muladds(leaf.direction, leaf.offset + 0.8f * leaf.size, leaf.anchor);
        include_ball(camera->window, view, leaf.anchor, 0.4f * leaf.width);
    }
}

void bough_camera_include_box(bough_camera *camera, const bough_bounds *box) {
    mat4 view;
    world_to_eye(camera, view);
    for (int corner = 0; corner < 8; corner++) {
        vec3 at;
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = corner >> axis & 1 ? box->max[axis] : box->min[axis];
        }
        include_ball(camera->window, view, at, 0);
    }
}

void bough_camera_fit(bough_camera *camera, float aspect) {
    float *window = camera->window;
    float tall = fmaxf(window[TOP] - window[BOTTOM], 1e-3f);
    float needed = tall * (1 + MARGIN + FOREGROUND);
    float height = fmaxf(needed, (window[RIGHT] - window[LEFT]) * (1 + 2 * MARGIN) / aspect);
    float middle = (window[LEFT] + window[RIGHT]) / 2;
    window[BOTTOM] -= tall * FOREGROUND + (height - needed) * 0.25f;
    window[TOP] = window[BOTTOM] + height;
    window[LEFT] = middle - height * aspect / 2;
    window[RIGHT] = middle + height * aspect / 2;
}

void bough_camera_to_world(const bough_camera *camera, float matrix[16]) {
    mat4 aligned;
    eye_to_world(camera, aligned);
    memcpy(matrix, aligned, sizeof aligned);
}

void bough_camera_view_projection(const bough_camera *camera, float matrix[16]) {
    float nearest = glm_clamp(0.1f * camera->eye[1], 1e-3f, 1);
    const float *window = camera->window;
    mat4 view;
    mat4 projection;
    world_to_eye(camera, view);
    glm_frustum(window[LEFT] * nearest, window[RIGHT] * nearest, window[BOTTOM] * nearest,
                window[TOP] * nearest, nearest, 2 * nearest, projection);
    /* No far plane, so that the ground reaches the horizon. */
    projection[2][2] = -0.99999f;
    projection[3][2] = -2 * nearest;
    glm_mat4_mul(projection, view, view);
    memcpy(matrix, view, sizeof view);
}
