/* Paints a brush from parameters: blades, veins and stalk. */
#include "compiler/image/noise.h"
#include "compiler/painter/brush.h"
#include "compiler/painter/outline.h"

#define PROFILE_STEPS 512

/* Lengths here are shares of the leaf's, from the top of its stalk. */
typedef struct easel {
    const bough_brush_params *params;
    bough_blades blades;
    float profile[PROFILE_STEPS + 1];
    float headings[BOUGH_MAX_BLADES][2];
    vec3s color;
    vec3s vein_color;
    vec3s stalk_color;
    float stalk_radius;
} easel;

/* A point as one blade sees it. */
typedef struct spot {
    uint32_t blade;
    float along;  /* 0 to 1 */
    float across; /* signed distance from the midrib */
} spot;

static float fraction(float x) {
    return x - (float)bough_floor(x);
}

static spot spot_on(const easel *on, uint32_t index, float x, float y) {
    const bough_blade *blade = &on->blades.items[index];
    const float *heading = on->headings[index];
    y -= blade->foot;
    return (spot){index, (x * heading[0] + y * heading[1]) / blade->length, x * heading[1] - y * heading[0]};
}

static bool is_inside(const easel *on, spot at) {
    float out = fabsf(at.across) / on->blades.items[at.blade].half_width;
    if (out > 1) {
        return false;
    }
    float behind = 1 - glm_clamp_zo(at.along);
    float along = at.along + on->params->heart * 0.4f * sqrtf(out) * behind * behind * behind;
    if (along <= 0 || along >= 1) {
        return false;
    }
    float tooth = on->blades.teeth > 0 ? 1 - fraction(along * on->blades.teeth - out * 0.8f) : 0;
    float bite = on->params->tooth_depth * tooth * bough_ramp(0.1f, 0.35f, along);
    return out < on->profile[(int)(along * PROFILE_STEPS)] * (1 - bite);
}

/* Where blades overlap, the one with the nearest midrib lends its veins. */
static bool find_spot(const easel *on, float x, float y, spot *best) {
    bool found = false;
    for (uint32_t i = 0; i < on->blades.count; i++) {
        spot at = spot_on(on, i, x, y);
        if ((!found || fabsf(at.across) < fabsf(best->across)) && is_inside(on, at)) {
            *best = at;
            found = true;
        }
    }
    return found;
}

static bough_brush_texel blade_texel(const easel *on, spot at, float x, float y) {
    const bough_blade *blade = &on->blades.items[at.blade];
    float off = fabsf(at.across);
    float side = at.across < 0 ? -1.0f : 1.0f;
    float count = (float)on->params->veins * blade->length;
    float phase =
        fraction((at.along - powf(off / blade->length, 1.15f) * 1.25f) * count + side * 0.15f) - 0.5f;
    float midrib = bough_ramp(glm_min(0.016f, blade->half_width * 0.3f) * (1.15f - at.along), 0.001f, off);
    float rib = count > 0 ? bough_ramp(0.009f, 0.001f, fabsf(phase) / count) * 0.55f : 0;
    float net = bough_ramp(0.12f, 0, fabsf(bough_noise(5, x, y, 19, 19))) * 0.1f;
    float vein = glm_max(midrib, glm_max(rib, net));
    if (on->params->outline == BOUGH_OUTLINE_BLOSSOM) {
        vein = bough_ramp(0.42f, 0.08f, at.along);
    }
    float mottle = 1 + 0.13f * bough_noise_layers(3, x, y, 3, 3, 3);
    /* The blade puffs up between its veins and rolls down at its edge. */
    float puff = count > 0 ? -0.16f * sinf(2 * GLM_PIf * phase) : 0;
    float outward = side * (0.22f * off / blade->half_width - puff * 0.7f);
    const float *heading = on->headings[at.blade];
    return (bough_brush_texel){
        glms_vec3_scale(glms_vec3_lerp(on->color, on->vein_color, vein), mottle),
        {outward * heading[1] + puff * heading[0], puff * heading[1] - outward * heading[0]},
        on->params->translucency * (1 - 0.6f * vein),
        true,
    };
}

static bough_brush_texel paint_texel(const easel *on, float x, float y) {
    spot at = {0};
    if (find_spot(on, x, y, &at)) {
        return blade_texel(on, at, x, y);
    }
    bool stalk = fabsf(x) < on->stalk_radius && y > -on->params->stalk && y < on->blades.rachis + 0.05f;
    return (bough_brush_texel){on->stalk_color, {0.5f * x / on->stalk_radius, 0}, 0.1f, stalk};
}

static void include_point(bough_brush *brush, const easel *on, float x, float y) {
    float point[2] = {x * on->params->length, (y + on->params->stalk) * on->params->length};
    for (int axis = 0; axis < 2; axis++) {
        brush->low[axis] = glm_min(brush->low[axis], point[axis]);
        brush->high[axis] = glm_max(brush->high[axis], point[axis]);
    }
}

static void measure(bough_brush *brush, const easel *on) {
    include_point(brush, on, -on->stalk_radius, 0);
    include_point(brush, on, on->stalk_radius, 0);
    for (uint32_t i = 0; i < on->blades.count; i++) {
        const bough_blade *blade = &on->blades.items[i];
        const float *heading = on->headings[i];
        for (int corner = 0; corner < 4; corner++) {
            float along = (corner / 2 ? 1 : -0.3f * on->params->heart) * blade->length;
            float across = corner % 2 ? blade->half_width : -blade->half_width;
            include_point(brush, on, along * heading[0] + across * heading[1],
                          blade->foot + along * heading[1] - across * heading[0]);
        }
    }
}

static void prepare(easel *on, const bough_brush_params *params, float density) {
    on->params = params;
    bough_outline_blades(params, &on->blades);
    for (int i = 0; i <= PROFILE_STEPS; i++) {
        on->profile[i] = bough_blade_profile(&on->blades, ((float)i + 0.5f) / PROFILE_STEPS);
    }
    for (uint32_t i = 0; i < on->blades.count; i++) {
        on->headings[i][0] = sinf(on->blades.items[i].angle);
        on->headings[i][1] = cosf(on->blades.items[i].angle);
    }
    on->color = bough_color_of(params->color);
    on->vein_color = bough_color_of(params->vein_color);
    on->stalk_color = bough_color_of(params->stalk_color);
    /* A stalk under a texel of the atlas wide would be cut away, and leave its leaf floating. */
    float natural = glm_min(0.011f, on->blades.items[0].half_width * 0.6f);
    on->stalk_radius = params->stalk > 0 ? glm_max(natural, 1.4f / (density * params->length)) : natural;
}

bool bough_brush_from_outline(bough_brush *brush, const bough_brush_params *params, float density,
                              bough_error *error) {
    easel on;
    prepare(&on, params, density);
    *brush = (bough_brush){0};
    measure(brush, &on);
    if (!bough_brush_begin(brush, params, density, error)) {
        return false;
    }
    for (uint32_t row = 0; row < brush->rows; row++) {
        float y = (brush->low[1] + ((float)row + 0.5f) / brush->density[1]) / params->length - params->stalk;
        for (uint32_t column = 0; column < brush->columns; column++) {
            float x = (brush->low[0] + ((float)column + 0.5f) / brush->density[0]) / params->length;
            brush->texels[(size_t)row * brush->columns + column] = paint_texel(&on, x, y);
        }
    }
    bough_brush_finish(brush);
    return true;
}
