/* Thick bark, which the swelling trunk tears into a net of ridges that then break across. */
#include "compiler/bark/surface.h"

/* Where a point lies in the net. Distances are in mean ridge widths. */
typedef struct ridge {
    float inset;  /* from the nearest furrow */
    float across; /* -1 to 1 between its two furrows */
    uint32_t key;
} ridge;

typedef struct block {
    float inset; /* from the nearest break */
    float along; /* 0 to 1 */
    float gape;  /* how open that break is, 0 to 1 */
    uint32_t key;
} block;

/* Neighbouring furrows swing towards each other until they cross, which pinches the ridge between them off
 * and lets the ridges on either side interlace. */
static float furrow_at(uint32_t seed, int index, int count, float v, int waves) {
    uint32_t key = bough_hash_pair(seed, bough_wrap(index, count));
    float shifted = v + bough_bark_chance(key, 0);
    return (float)index + 1.0f * bough_noise(key, 0.5f, shifted, 1, waves) +
           0.2f * bough_noise(key + 1, 0.5f, shifted, 1, waves * 3 + 1);
}

static ridge find_ridge(uint32_t seed, float u, float v, int count, int waves) {
    float x = u * (float)count;
    int first = bough_floor(x) - 1;
    float left = 2;
    float right = 2;
    int rank = first;
    for (int index = first; index < first + 4; index++) {
        float offset = x - furrow_at(seed, index, count, v, waves);
        left = offset >= 0 ? glm_min(left, offset) : left;
        right = offset < 0 ? glm_min(right, -offset) : right;
        rank += offset >= 0;
    }
    return (ridge){glm_min(left, right), (left - right) / (left + right),
                   bough_hash_pair(~seed, bough_wrap(rank, count))};
}

static block find_block(ridge on, float v, int blocks, float stretch) {
    float y = (v + bough_bark_chance(on.key, 0)) * (float)blocks;
    int first = bough_floor(y) - 1;
    float below = 2;
    float above = 2;
    block found = {.inset = 100};
    for (int index = first; index < first + 3; index++) {
        uint32_t key = bough_hash_pair(on.key + 1, bough_wrap(index, blocks));
        float slant = (bough_bark_chance(key, 1) - 0.5f) * 0.7f * on.across / glm_max(stretch, 1.5f);
        float offset = y - ((float)index + 0.1f + 0.8f * bough_bark_chance(key, 0) + slant);
        if (fabsf(offset) * stretch < found.inset) {
            found.inset = fabsf(offset) * stretch;
            found.gape = bough_bark_chance(key, 2);
        }
        found.key = offset >= 0 && offset < below ? key : found.key;
        below = offset >= 0 ? glm_min(below, offset) : below;
        above = offset < 0 ? glm_min(above, -offset) : above;
    }
    found.along = below / (below + above);
    return found;
}

/* Cork grows in sheets, so slopes break into ledges. */
static float terraced(float height, float steps) {
    float scaled = height * steps;
    float whole = (float)bough_floor(scaled);
    return (whole + bough_ramp(0.25f, 0.75f, scaled - whole)) / steps;
}

/* Overlapping flakes with winding edges: the height of the top one, 0 to 1, and its tone. */
static float top_flake(uint32_t seed, float u, float v, int across, int along, float *tone) {
    for (uint32_t layer = 5; layer > 0; layer--) {
        uint32_t key = bough_hash_pair(seed, layer);
        float edge =
            bough_noise_layers(key, u + 0.31f * (float)layer, v + 0.17f * (float)layer, across, along, 3);
        if (edge > 0.05f * (float)layer - 0.08f) {
            *tone = bough_bark_chance(key, 0) - 0.5f;
            return ((float)layer - glm_min(edge, 0.5f)) / 5;
        }
    }
    *tone = 0;
    return 0;
}

static void roughen(const bough_bark_style *style, float *u, float *v, float amount) {
    int count = style->params->count;
    float sway = bough_noise(style->seed + 1, *u, *v, 3, 2) * 0.012f;
    float jag = bough_noise_layers(style->seed + 2, *u, *v, count * 2, count * 2, 3);
    *v += bough_noise_layers(style->seed + 3, *u, *v, count * 2, count, 3) * amount * 1.5f / (float)count;
    *u += sway + jag * amount / (float)count;
}

bough_bark_point bough_bark_furrowed(const bough_bark_style *style, float u, float v) {
    const bough_bark_params *params = style->params;
    int count = params->count;
    uint32_t seed = style->seed;
    float fibre = bough_noise_layers(seed + 4, u, v, 90, 14, 2);
    float grain = bough_noise_layers(seed + 5, u, v, 110, 90, 2);
    roughen(style, &u, &v, 0.1f);
    ridge on = find_ridge(seed, u, v, count, bough_bark_cells((float)count / params->stretch));
    block part =
        find_block(on, v, bough_bark_cells((float)count * 1.8f / params->stretch), params->stretch / 1.8f);
    ridge fine = find_ridge(seed + 6, u, v, count * 3, bough_bark_cells((float)count * 2 / params->stretch));
    float width =
        params->furrow_width * 0.5f * (1 + 0.5f * bough_noise(seed + 7, u, v, count, count / 3 + 1));
    float flank = glm_min(on.inset / width * (1 + 0.25f * fibre), 1);
    float body = glm_lerp(flank, terraced(flank, 4), 0.6f);
    float crack = bough_ramp(0.03f + 0.11f * part.gape, 0, part.inset) * (0.25f + 0.6f * part.gape);
    float split = bough_ramp(0.16f, 0, fine.inset) * bough_bark_chance(fine.key ^ part.key, 0);
    float tone;
    float flake = top_flake(seed + 8, u, v, count * 2, count, &tone);
    float top = 0.72f + 0.22f * bough_bark_chance(part.key, 3) + 0.1f * flake +
                (bough_bark_chance(part.key, 4) - 0.5f) * (0.25f * part.along + 0.1f * on.across);
    bough_bark_point point = {style->dark, body * top * (1 - 0.55f * crack - 0.16f * split),
                              params->roughness};
    bough_bark_stain(&point, style->second, bough_ramp(-0.05f, 0.45f, point.height));
    bough_bark_stain(&point, style->color, bough_ramp(0.3f, 0.8f, point.height + 0.15f * fibre));
    bough_bark_stain(&point, style->dark, 0.55f * crack + 0.3f * split);
    bough_bark_lighten(&point, 0.3f * fibre + 0.4f * grain + 0.3f * tone +
                                   0.4f * body * (bough_bark_chance(part.key, 5) - 0.5f));
    point.height += 0.03f * fibre + 0.018f * grain;
    return point;
}

bough_bark_point bough_bark_plated(const bough_bark_style *style, float u, float v) {
    const bough_bark_params *params = style->params;
    int count = params->count;
    uint32_t seed = style->seed;
    float grain = bough_noise_layers(seed + 5, u, v, 110, 70, 2);
    float weather = bough_noise_layers(seed + 4, u, v, 5, 3, 3);
    roughen(style, &u, &v, 0.11f);
    int blocks = bough_bark_cells((float)count / params->stretch);
    ridge on = find_ridge(seed, u, v, count, bough_bark_cells((float)blocks * 0.7f));
    block part = find_block(on, v, blocks, params->stretch);
    float width = params->furrow_width * 0.5f * (1 + 0.7f * bough_noise(seed + 7, u, v, count, blocks * 2));
    /* A smooth minimum rounds the plates' corners. */
    float sides = glm_min(on.inset / width, 2);
    float ends = glm_min(part.inset / (width * (0.3f + 0.5f * part.gape)) + 0.5f * (1 - part.gape), 2);
    float rim = glm_clamp_zo(glm_min(sides, ends) - glm_pow2(glm_max(1 - fabsf(sides - ends), 0)) * 0.2f);
    float tone;
    float flake = top_flake(part.key, u, v, count * 2, bough_bark_cells((float)count * 1.2f), &tone);
    float body = terraced(rim, 4);
    bough_bark_point point = {style->second,
                              body * (0.55f + 0.15f * bough_bark_chance(part.key, 3) + 0.3f * flake),
                              params->roughness};
    bough_bark_stain(&point, style->color,
                     body * bough_ramp(-0.1f, 0.8f, flake + 0.5f * weather + 0.5f * tone));
    bough_bark_stain(&point, style->dark, bough_ramp(0.85f, 0.1f, rim));
    bough_bark_lighten(&point, 0.35f * grain + 0.55f * tone + 0.3f * (bough_bark_chance(part.key, 5) - 0.5f));
    point.height += 0.015f * grain;
    return point;
}
