#include "compiler/export/wind_uvs.h"

#include "runtime/dynamics/dynamics.h"

#include <math.h>

#define TWELVE_BITS 4096
#define SIGNED_STEPS 2047
#define MOST_TURN 1.0f

static float whole(float value, float most) {
    return (float)(int32_t)(bough_min(bough_max(value, 0), most) + 0.5f);
}

static float unit_field(float value) {
    return whole(value * (TWELVE_BITS - 1), TWELVE_BITS - 1);
}

/* 0 stays exactly 0. */
static float signed_field(float value, float scale) {
    return whole((scale > 0 ? value / scale * SIGNED_STEPS : 0) + SIGNED_STEPS, 2 * SIGNED_STEPS);
}

static float hertz_code(float hertz) {
    const float values[] = {bough_min(bough_max(hertz, BOUGH_LOWEST_HERTZ), BOUGH_HIGHEST_HERTZ),
                            BOUGH_LOWEST_HERTZ};
    uint32_t bits[2];
    memcpy(bits, values, sizeof bits);
    return (float)((bits[0] - bits[1]) >> BOUGH_HERTZ_SHIFT);
}

/* A float holds 24 bits exactly. */
static float two_fields(float high, float low) {
    return high * TWELVE_BITS + low;
}

static float three_bytes(float high, float middle, float low) {
    return (high * 256 + middle) * 256 + low;
}

static float longest_side(const float vector[3]) {
    return bough_max(bough_max(fabsf(vector[0]), fabsf(vector[1])), fabsf(vector[2]));
}

static void pack_vector(const float vector[3], float scale, float fourth, float uv[2]) {
    uv[0] = two_fields(signed_field(vector[0], scale), signed_field(vector[1], scale));
    uv[1] = two_fields(signed_field(vector[2], scale), fourth);
}

/* The wind uses the bend weight, the stiffness and the shares only as factors of the levers, so they are
 * multiplied out. The pivot is stored from the vertex, which keeps it fine far from the origin. */
void bough_pack_wind_uvs(const bough_full_vertex *vertex, float uvs[BOUGH_WIND_UV_SETS][2]) {
    const float(*wind)[4] = vertex->wind;
    float give = wind[1][3] > 0 ? 1 / wind[1][3] : 0;
    float reach = wind[0][0] * give;
    float to_pivot[3];
    float limb[3];
    float branch[3];
    for (int axis = 0; axis < 3; axis++) {
        to_pivot[axis] = wind[1][axis] - vertex->position[axis];
        limb[axis] = wind[4][axis] * reach * wind[2][1];
        branch[axis] = wind[5][axis] * reach * wind[2][2];
    }
    float pivot_scale = longest_side(to_pivot);
    float lever_scale = bough_max(longest_side(limb), longest_side(branch));
    pack_vector(to_pivot, pivot_scale, unit_field(wind[0][2]), uvs[0]);
    pack_vector(limb, lever_scale, signed_field(wind[4][3], MOST_TURN), uvs[1]);
    pack_vector(branch, lever_scale, signed_field(wind[5][3], MOST_TURN), uvs[2]);
    uvs[3][0] = reach * wind[2][0];
    uvs[3][1] = lever_scale;
    uvs[4][0] = wind[6][2] * give;
    uvs[4][1] = pivot_scale;
    uvs[5][0] = three_bytes(hertz_code(wind[3][0]), hertz_code(wind[3][1]), hertz_code(wind[3][2]));
    uvs[5][1] = three_bytes(hertz_code(wind[3][3]), hertz_code(wind[6][3]), whole(wind[0][3], 255));
    uvs[6][0] = three_bytes(whole(wind[6][0] * 255, 255), whole(wind[6][1] * 255, 255),
                            whole(vertex->leaf[0] * 255, 255));
    uvs[6][1] = two_fields(unit_field(wind[0][1]), unit_field(wind[2][3]));
}
