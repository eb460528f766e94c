/* What shaders/wind.h needs to be C. Nothing here branches, so compilers vectorise loops over it. */
#ifndef BOUGH_WIND_PRELUDE_H
#define BOUGH_WIND_PRELUDE_H

#include "runtime/base/wide.h"

#include <math.h>

/* The shaders' names, which cglm uses for arrays. */
#define vec3 bough_float3
#define vec4 bough_float4

typedef struct vec3 {
    float x, y, z;
} vec3;

typedef struct vec4 {
    float x, y, z, w;
} vec4;

#define BOUGH_FUNCTION BOUGH_INLINE
#define BOUGH_STRUCT(name)                                                                                   \
    typedef struct name name;                                                                                \
    struct name
#define BOUGH_FRAME const vec4 *
#define BOUGH_ROW(frame, row) (frame)[row]

#define bough_vec3(x, y, z) ((vec3){x, y, z})
#define bough_vec4(x, y, z, w) ((vec4){x, y, z, w})
#define bough_int(x) ((int)(x))
#define bough_abs fabsf
#define bough_fraction(x) ((x)-floorf(x))
#define bough_sqrt sqrtf
#define bough_with_sign copysignf

/* Below 2^22 in size: the sum has no bits left for a fraction. */
BOUGH_INLINE float bough_nearest(float x) {
    return (x + 12582912.0f) - 12582912.0f;
}

BOUGH_INLINE vec3 bough_xyz(vec4 a) {
    return (vec3){a.x, a.y, a.z};
}

BOUGH_INLINE vec3 bough_add(vec3 a, vec3 b) {
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

BOUGH_INLINE vec3 bough_sub(vec3 a, vec3 b) {
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

BOUGH_INLINE vec3 bough_scale(vec3 a, float factor) {
    return (vec3){a.x * factor, a.y * factor, a.z * factor};
}

BOUGH_INLINE float dot(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

BOUGH_INLINE vec3 cross(vec3 a, vec3 b) {
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
