#include "compiler/lod/daylight.h"

#include "compiler/image/color.h"

static const vec3s sun_light = {{3.26f, 2.99f, 2.48f}};
static const vec3s sky_light = {{0.72f, 0.86f, 1.10f}};
static const vec3s ground_light = {{0.46f, 0.46f, 0.28f}};
static const vec3s scattered_light = {{0.163f, 0.164f, 0.062f}};
static const vec3s leaf_filter = {{1.25f, 1.15f, 0.4f}};

static float highlight(const bough_lit_surface *surface, vec3s eye, vec3s sun) {
    vec3s halfway = glms_vec3_normalize(glms_vec3_add(eye, sun));
    float width = glm_pow2(surface->roughness);
    float facing = glm_max(glms_vec3_dot(surface->normal, halfway), 0);
    float lobe = width / (facing * facing * (width * width - 1) + 1);
    float grazing = glm_max(glms_vec3_dot(eye, halfway), 0.4f);
    return 0.007f * glm_pow2(lobe / grazing) * glm_max(glms_vec3_dot(surface->normal, sun), 0);
}

static float diffuse(const bough_lit_surface *surface, vec3s sun) {
    float facing = glms_vec3_dot(surface->normal, sun);
    float card = glms_vec3_dot(surface->face, sun);
    float crown = glm_max(facing + 0.2f, 0) / 1.2f * (0.55f + 0.25f * bough_ramp(-0.5f, 0.5f, card));
    return surface->leaf ? crown + 0.3f * bough_ramp(-0.4f, 0.9f, card) : glm_max(facing, 0);
}

static vec3s direct(const bough_lit_surface *surface, vec3s through, vec3s eye, vec3s sun) {
    float from_behind = sqrtf(glm_max(-glms_vec3_dot(surface->face, sun), 0));
    float into_sun = glm_max(-glms_vec3_dot(eye, sun), 0);
    vec3s light = glms_vec3_scale(through, 0.03f + from_behind * (0.4f + 0.7f * into_sun * into_sun));
    light = bough_moved(light, surface->albedo, diffuse(surface, sun));
    return glms_vec3_mul(glms_vec3_adds(light, highlight(surface, eye, sun)), sun_light);
}

static vec3s indirect(const bough_lit_surface *surface, vec3s through, vec3s sun) {
    vec3s ambient = bough_moved(glms_vec3_lerp(ground_light, sky_light, 0.5f * surface->normal.y + 0.5f),
                                scattered_light, glm_max(glms_vec3_dot(surface->normal, sun) + 1, 0.4f));
    float sheen = 0.03f * (1 - surface->roughness) * (0.5f * surface->normal.y + 0.9f);
    vec3s of_sky = glms_vec3_adds(glms_vec3_scale(through, 0.36f - 0.36f * surface->face.y), sheen);
    return glms_vec3_muladd(surface->albedo, ambient, glms_vec3_mul(of_sky, sky_light));
}

bough_light bough_surface_light(const bough_lit_surface *surface, vec3s eye, vec3s sun) {
    vec3s through = glms_vec3_scale(glms_vec3_mul(surface->albedo, leaf_filter), surface->translucency);
    float overhead =
        surface->leaf ? 0.42f + 0.43f * glm_pow2(surface->overhead) : 0.8f + 0.2f * surface->overhead;
    float open = (0.15f + 0.85f * surface->occlusion) * overhead;
    return (bough_light){glms_vec3_scale(direct(surface, through, eye, sun), 0.75f + 0.25f * open),
                         glms_vec3_scale(indirect(surface, through, sun), open)};
}

vec3s bough_tone_map(vec3s light) {
    for (int i = 0; i < 3; i++) {
        light.raw[i] *= sqrtf(sqrtf(light.raw[i]));
    }
    float peak = glms_vec3_max(light);
    vec3s held = glms_vec3_lerp(light, glms_vec3_broadcast(peak), 0.4f / (1 + 0.1f * peak));
    return glms_vec3_div(light, glms_vec3_adds(held, 0.58f));
}
