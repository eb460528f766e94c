/* Linear colour, bytes, and the small blends that every painter of textures needs. */
#ifndef BOUGH_IMAGE_COLOR_H
#define BOUGH_IMAGE_COLOR_H

#include <cglm/struct/vec3.h>
#include <stdint.h>

static inline vec3s bough_xyz(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

/* from + direction * distance */
static inline vec3s bough_moved(vec3s from, vec3s direction, float distance) {
    return glms_vec3_add(from, glms_vec3_scale(direction, distance));
}

/* 0 up to `from`, 1 from `to` on, and smooth between. `from` may be the larger. */
static inline float bough_ramp(float from, float to, float x) {
    return glm_smooth(glm_clamp_zo((x - from) / (to - from)));
}

static inline uint8_t bough_unit_byte(float value) {
    return (uint8_t)(glm_clamp_zo(value) * 255.499f + 0.499f);
}

static inline uint8_t bough_signed_byte(float value) {
    return bough_unit_byte(value * 0.5f + 0.502f);
}

static inline float bough_srgb_decode(uint8_t byte) {
    float value = (float)byte / 255;
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline uint8_t bough_srgb_encode(float value) {
    return bough_unit_byte(value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f);
}

static inline vec3s bough_color_load(const uint8_t *bytes) {
    return bough_xyz(bough_srgb_decode(bytes[0]), bough_srgb_decode(bytes[1]), bough_srgb_decode(bytes[2]));
}

static inline void bough_color_store(uint8_t *bytes, vec3s color) {
    for (int i = 0; i < 3; i++) {
        bytes[i] = bough_srgb_encode(color.raw[i]);
    }
}

/* From sRGB as 0xRRGGBB. */
static inline vec3s bough_color_of(uint32_t hex) {
    return bough_color_load((const uint8_t[]){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex});
}

#endif
