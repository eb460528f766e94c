#include "runtime/season/year.h"

#include "runtime/seed/seed.h"

#include <math.h>

_Static_assert(sizeof(bough_season_state) == sizeof(float[BOUGH_SEASON_VECTORS][4]), "it uploads as vec4s");

/* Flowers open during the first part of their period, and drop during the last. */
#define BLOSSOM_RAMP 0.3f

static float progress(float now, float start, float end) {
    if (now <= start) {
        return 0;
    }
    return now >= end ? 1 : (now - start) / (end - start);
}

static float earlier(float a, float b) {
    return a < b ? a : b;
}

/* The power of 2.4 is a square times its fifth root, which Newton's method finds without libm. */
static float srgb_to_linear(uint32_t byte) {
    float value = (float)byte / 255;
    if (value <= 0.04045f) {
        return value / 12.92f;
    }
    float base = (value + 0.055f) / 1.055f;
    float square = base * base;
    float root = sqrtf(base);
    for (int i = 0; i < 5; i++) {
        root = (4 * root + square / (root * root * root * root)) / 5;
    }
    return square * root;
}

static void unpack_color(uint32_t color, float linear[4]) {
    for (int i = 0; i < 3; i++) {
        linear[i] = srgb_to_linear(color >> (16 - 8 * i) & 0xFF);
    }
    linear[3] = 1;
}

/* Budding ends by midsummer and the fall by midwinter, so that the year has no jump in it. */
static void set_leaves(const bough_season *params, float now, bough_season_state *state) {
    float in_leaf = earlier(params->bud_start + params->bud_length, BOUGH_MIDSUMMER);
    float matured = earlier(in_leaf + params->bud_length, BOUGH_MIDSUMMER);
    state->budded = progress(now, params->bud_start, in_leaf);
    state->fresh = 1 - progress(now, (params->bud_start + in_leaf) / 2, matured);
    state->turned = progress(now, params->turn_start, earlier(params->turn_start + params->turn_length, 1));
    state->fallen = progress(now, params->fall_start, earlier(params->fall_start + params->fall_length, 1));
}

static void set_blossom(const bough_season *params, float now, bough_season_state *state) {
    float since = now - params->blossom_start;
    float through = (since < 0 ? since + 1 : since) / params->blossom_length;
    state->blossom_opened = progress(through, 0, BLOSSOM_RAMP);
    state->blossom_fallen = progress(through, 1 - BLOSSOM_RAMP, 1);
}

bough_season_state bough_season_at(const bough_season *params, float season) {
    float now = isfinite(season) ? season - floorf(season) : BOUGH_MIDSUMMER;
    bough_season_state state = {.budded = 1};
    if (!params->evergreen) {
        set_leaves(params, now, &state);
    }
    set_blossom(params, now, &state);
    state.foliage = state.budded * (1 - state.fallen);
    unpack_color(params->spring_color, state.spring_color);
    unpack_color(params->autumn_color_1, state.autumn_colors[0]);
    unpack_color(params->autumn_color_2, state.autumn_colors[1]);
    unpack_color(params->autumn_color_3, state.autumn_colors[2]);
    return state;
}

bough_season_state bough_seed_season(const bough_seed *seed, float season) {
    if (seed) {
        return bough_season_at(&bough_seed_species(seed)->season, season);
    }
    bough_season defaults;
    bough_section_init(&bough_season_section, &defaults);
    return bough_season_at(&defaults, season);
}
