/* Vectors passed by value: cglm's vec3s, whose operations give the same bits in every build. */
#ifndef BOUGH_BASE_VECTOR_H
#define BOUGH_BASE_VECTOR_H

#include <cglm/struct/vec3.h>

#include <string.h>

static inline vec3s v3(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s v3_load(const float from[3]) {
    return v3(from[0], from[1], from[2]);
}

static inline void v3_store(float to[3], vec3s a) {
    memcpy(to, a.raw, sizeof a.raw);
}

/* a + b * scale. */
static inline vec3s v3_step(vec3s a, vec3s b, float scale) {
    return glms_vec3_muladds(b, scale, a);
}

/* What is left of `a` at right angles to `unit`. */
static inline vec3s v3_across(vec3s a, vec3s unit) {
    return v3_step(a, unit, -glms_vec3_dot(a, unit));
}

/* `a` at unit length, or `otherwise` if it is too short to have a direction. */
static inline vec3s v3_unit_or(vec3s a, vec3s otherwise) {
    float squared = glms_vec3_norm2(a);
    return squared > 1e-12f ? glms_vec3_scale(a, 1 / sqrtf(squared)) : otherwise;
}

/* Some unit vector at right angles to `unit`. */
static inline vec3s v3_any_across(vec3s unit) {
    return glms_vec3_normalize(v3_across(fabsf(unit.y) < 0.9f ? v3(0, 1, 0) : v3(1, 0, 0), unit));
}

#endif
