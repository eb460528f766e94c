#include "forge/view/view.h"

#include "runtime/base/vector.h"
#include "runtime/seed/container.h"

#define LENS 0.62f /* the picture's height, one metre ahead */
#define RADIANS_PER_PICTURE 4.0f
#define STEEPEST 1.55f
#define ZOOM_STEP 0.86f
#define MARGIN 1.08f

static vec3s backwards(const view *eye) {
    float level = cosf(eye->elevation);
    return v3(sinf(eye->azimuth) * level, sinf(eye->elevation), cosf(eye->azimuth) * level);
}

static vec3s rightwards(const view *eye) {
    return v3(cosf(eye->azimuth), 0, -sinf(eye->azimuth));
}

static vec3s upwards(const view *eye) {
    return glms_vec3_cross(backwards(eye), rightwards(eye));
}

void aim_view(view *eye, const float size[2]) {
    memmove(eye->size, size, sizeof eye->size);
    float wide = LENS / 2 * size[0] / size[1];
    eye->camera = (bough_camera){
        .azimuth = eye->azimuth, .pitch = -eye->elevation, .window = {-wide, wide, -LENS / 2, LENS / 2}};
    v3_store(eye->camera.eye, v3_step(v3_load(eye->target), backwards(eye), eye->distance));
    bough_camera_view_projection(&eye->camera, eye->view_projection);
}

void frame_box(view *eye, const bough_bounds *box, const float size[2]) {
    vec3s middle = glms_vec3_center(v3_load(box->min), v3_load(box->max));
    vec3s half = glms_vec3_sub(v3_load(box->max), middle);
    float wide = glms_vec3_dot(half, glms_vec3_abs(rightwards(eye)));
    float tall = glms_vec3_dot(half, glms_vec3_abs(upwards(eye)));
    float deep = glms_vec3_dot(half, glms_vec3_abs(backwards(eye)));
    v3_store(eye->target, middle);
    eye->distance = fmaxf(2 * MARGIN / LENS * fmaxf(tall, wide * size[1] / size[0]) + 0.3f * deep, 0.01f);
    aim_view(eye, size);
}

static void turn(view *eye, const pointer *mouse, bool on_the_spot) {
    float rate = (on_the_spot ? LENS * 1.5f : RADIANS_PER_PICTURE) / mouse->size[1];
    vec3s place = v3_step(v3_load(eye->target), backwards(eye), eye->distance);
    eye->azimuth -= mouse->moved[0] * rate;
    eye->elevation = glm_clamp(eye->elevation + mouse->moved[1] * rate, -STEEPEST, STEEPEST);
    if (on_the_spot) {
        v3_store(eye->target, v3_step(place, backwards(eye), -eye->distance));
    }
}

static void stay_above_ground(view *eye, bool by_turning) {
    float lowest = fminf(0.02f * eye->distance, 0.5f);
    float short_by = lowest - (eye->target[1] + sinf(eye->elevation) * eye->distance);
    if (short_by > 0 && by_turning && fabsf(lowest - eye->target[1]) < eye->distance) {
        eye->elevation = asinf((lowest - eye->target[1]) / eye->distance);
    } else if (short_by > 1e-4f) {
        eye->target[1] += short_by;
    }
}

void steer_view(view *eye, const pointer *mouse, bool left_is_free) {
    bool orbits = (mouse->turning && !eye->flies) || (left_is_free && mouse->held && mouse->dragged);
    vec3s target = v3_load(eye->target);
    if (mouse->panning) {
        float metres = LENS * eye->distance / mouse->size[1];
        target = v3_step(target, rightwards(eye), -mouse->moved[0] * metres);
        target = v3_step(target, upwards(eye), mouse->moved[1] * metres);
    }
    /* Slower near the ground, where there is more to see. */
    float pace = eye->flies ? fminf(eye->distance, 2 * fabsf(eye->camera.eye[1]) + 6) : eye->distance;
    float stride = 0.6f * pace * mouse->seconds;
    target = v3_step(target, rightwards(eye), mouse->fly[0] * stride);
    target = v3_step(target, v3(0, 1, 0), mouse->fly[1] * stride);
    v3_store(eye->target, v3_step(target, backwards(eye), -mouse->fly[2] * stride));
    if (orbits || mouse->turning) {
        turn(eye, mouse, !orbits);
    }
    eye->distance = glm_clamp(eye->distance * powf(ZOOM_STEP, mouse->wheel), 0.01f, 1e6f);
    if (eye->outdoors) {
        stay_above_ground(eye, orbits || (!eye->flies && mouse->wheel != 0));
    }
    aim_view(eye, mouse->size);
}

static float depth_of(const view *eye, vec3s point) {
    return glms_vec3_dot(glms_vec3_sub(v3_load(eye->camera.eye), point), backwards(eye));
}

float pixels_per_metre(const view *eye, const float point[3]) {
    return eye->size[1] / (LENS * fmaxf(depth_of(eye, v3_load(point)), 1e-4f));
}

bool project(const view *eye, const float point[3], float at[2]) {
    vec3s offset = glms_vec3_sub(v3_load(point), v3_load(eye->camera.eye));
    float scale = pixels_per_metre(eye, point);
    at[0] = eye->size[0] / 2 + glms_vec3_dot(offset, rightwards(eye)) * scale;
    at[1] = eye->size[1] / 2 - glms_vec3_dot(offset, upwards(eye)) * scale;
    return depth_of(eye, v3_load(point)) > 1e-3f;
}

void ray_through(const view *eye, const float at[2], float direction[3]) {
    float scale = LENS / eye->size[1];
    vec3s ray =
        v3_step(glms_vec3_negate(backwards(eye)), rightwards(eye), (at[0] - eye->size[0] / 2) * scale);
    v3_store(direction, glms_vec3_normalize(v3_step(ray, upwards(eye), (eye->size[1] / 2 - at[1]) * scale)));
}

bool point_on_plane(const view *eye, const float at[2], const float origin[3], const float *normal,
                    float point[3]) {
    vec3s ray;
    ray_through(eye, at, ray.raw);
    vec3s facing = normal ? v3_load(normal) : backwards(eye);
    vec3s place = v3_load(eye->camera.eye);
    float distance =
        glms_vec3_dot(glms_vec3_sub(v3_load(origin), place), facing) / glms_vec3_dot(ray, facing);
    bool meets = distance > 0 && distance < 1e6f;
    if (meets) {
        v3_store(point, v3_step(place, ray, distance));
    }
    return meets;
}

uint64_t view_key(const view *eye) {
    return bough_checksum(&eye->camera, sizeof eye->camera);
}

void add_mark(bough_array *marks, mark added) {
    if (bough_array_reserve(marks, marks->count + 1, sizeof added, NULL, NULL)) {
        ((mark *)marks->items)[marks->count++] = added;
    }
}

void add_place(bough_array *places, const float place[3]) {
    if (bough_array_reserve(places, places->count + 1, sizeof(float[3]), NULL, NULL)) {
        memcpy((float(*)[3])places->items + places->count++, place, sizeof(float[3]));
    }
}

void mark_line(bough_array *marks, const view *eye, const float from[3], const float to[3], float width,
               uint32_t color) {
    mark line = {.kind = MARK_LINE, .color = color, .size = width};
    if (project(eye, from, line.from) && project(eye, to, line.to)) {
        add_mark(marks, line);
    }
}

void mark_point(bough_array *marks, const view *eye, mark_kind kind, const float point[3], float radius,
                uint32_t color) {
    mark dot = {.kind = kind, .color = color, .size = radius};
    if (project(eye, point, dot.from)) {
        add_mark(marks, dot);
    }
}

bool is_on(const pointer *mouse, const view *eye, const float point[3]) {
    float at[2];
    return project(eye, point, at) && hypotf(at[0] - mouse->at[0], at[1] - mouse->at[1]) <= mouse->reach;
}
