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

typedef struct chip {
    float rise; /* both about -1/2 to 1/2 */
    float tone;
    float seam; /* up to 1 on its edge */
} chip;

/* Neighbouring furrows swing towards each other until they cross, which pinches the ridge between them off
 * and lets the ridges on either side interlace. */
static float furrow_at(uint32_t seed, int index, int count, float v, int waves, float swing) {
    uint32_t key = bough_hash_pair(seed, bough_wrap(index, count));
    float y = (v + bough_bark_chance(key, 0)) * (float)(waves * 2);
    int knot = bough_floor(y);
    float swings[2];
    for (int i = 0; i < 2; i++) {
        uint32_t which = bough_wrap(knot + i, waves * 2);
        swings[i] = (which % 2 ? swing : -swing) * (0.92f * bough_bark_chance(key, which + 1) - 0.08f);
    }
    return (float)index + glm_lerp(swings[0], swings[1], y - (float)knot);
}

static ridge find_ridge(uint32_t seed, float u, float v, int count, int waves, float swing) {
    float x = u * (float)count;
    int first = bough_floor(x) - 1;
    float left = 2;
    float right = 2;
    int rank = first;
    for (int index = first; index < first + 4; index++) {
        float offset = x - furrow_at(seed, index, count, v, waves, swing);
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

/* Chips are the angular crumbs that cork breaks into. They fray every edge and facet every surface. */
static chip find_chip(uint32_t seed, float u, float v, int across, int along) {
    float x = u * (float)across;
    float y = v * (float)along;
    float nearest = 9;
    float second = 9;
    uint32_t best = 0;
    float offset[2] = {0, 0};
    for (int row = bough_floor(y - 0.5f); row <= bough_floor(y - 0.5f) + 1; row++) {
        uint32_t row_key = bough_hash_pair(seed, bough_wrap(row, along));
        float shifted = x + bough_hash_unit(row_key);
        for (int column = bough_floor(shifted - 0.5f); column <= bough_floor(shifted - 0.5f) + 1; column++) {
            uint32_t key = bough_hash_pair(row_key, bough_wrap(column, across));
            float dx = shifted - (float)column - 0.15f - (float)(key & 255) / 365;
            float dy = y - (float)row - 0.15f - (float)(key >> 8 & 255) / 365;
            float distance = glm_max(fabsf(dx), fabsf(dy)) + 0.3f * (fabsf(dx) + fabsf(dy));
            second = glm_min(second, glm_max(distance, nearest));
            if (distance < nearest) {
                nearest = distance;
                best = key;
                offset[0] = dx;
                offset[1] = dy;
            }
        }
    }
    float rise = bough_bark_chance(best, 0) - 0.5f + (bough_bark_chance(best, 1) - 0.5f) * offset[0] +
                 (bough_bark_chance(best, 2) - 0.7f) * offset[1];
    return (chip){rise, bough_bark_chance(best, 3) - 0.5f,
                  bough_ramp(0.16f, 0, second - nearest) * bough_bark_chance(best, 4)};
}

static void roughen(const bough_bark_style *style, float *u, float *v, float amount) {
    int count = style->params->count;
    float sway = bough_noise(style->seed + 1, *u, *v, 3, 2) * 0.01f;
    float jag = bough_noise_layers(style->seed + 2, *u, *v, count * 2, count * 2, 3);
    *v += bough_noise_layers(style->seed + 3, *u, *v, count * 3, count, 2) * amount * 2 / (float)count;
    *u += sway + jag * amount / (float)count;
}

bough_bark_point bough_bark_furrowed(const bough_bark_style *style, float u, float v) {
    const bough_bark_params *params = style->params;
    int count = params->count;
    uint32_t seed = style->seed;
    float grain = bough_noise_layers(seed + 5, u, v, 120, 90, 2);
    roughen(style, &u, &v, 0.065f);
    float fibre = bough_noise_layers(seed + 4, u, v, 110, 16, 2);
    float rows = (float)count / params->stretch;
    chip slab = find_chip(seed + 6, u, v, count * 5 / 2, bough_bark_cells(rows * 3));
    chip crumb = find_chip(seed + 8, u, v, count * 3 + 24, bough_bark_cells(rows * 6 + 12));
    ridge on = find_ridge(seed, u + slab.tone * 0.16f / (float)count, v, count,
                          bough_bark_cells(rows * 0.55f), 0.9f);
    block part = find_block(on, v, bough_bark_cells(rows * 2), params->stretch / 2);
    float width =
        params->furrow_width * 0.6f * (1 + 0.55f * bough_noise(seed + 7, u, v, count, count / 3 + 1));
    float flank = glm_max(on.inset + 0.07f * crumb.rise + 0.06f * slab.rise + 0.02f * fibre, 0) / width;
    float body =
        0.85f * glm_lerp(glm_min(flank, 1), terraced(glm_min(flank, 1), 4), 0.5f) + 0.1f * glm_min(flank, 2);
    float crack = bough_ramp(0.04f + 0.2f * part.gape * part.gape, 0, part.inset + 0.06f * crumb.rise) *
                  (0.3f + 0.7f * part.gape);
    float top = 0.72f + 0.28f * bough_bark_chance(part.key, 3) +
                (bough_bark_chance(part.key, 4) - 0.5f) * 0.3f * part.along;
    float relief = 0.15f * slab.rise + 0.07f * crumb.rise - 0.14f * slab.seam - 0.04f * crumb.seam;
    bough_bark_point point = {style->dark, body * top * (1 - 0.5f * crack) + relief * (0.4f + 0.6f * body),
                              params->roughness};
    bough_bark_stain(&point, style->second, bough_ramp(-0.12f, 0.42f, point.height));
    bough_bark_stain(&point, style->color,
                     bough_ramp(0.25f, 0.8f, point.height + 0.12f * fibre + 0.2f * crumb.tone));
    bough_bark_stain(&point, style->dark, 0.4f * crack + 0.35f * slab.seam);
    bough_bark_lighten(&point, 0.3f * fibre + 0.45f * grain + 0.4f * crumb.tone + 0.25f * slab.tone +
                                   0.5f * bough_ramp(0.6f, 1.1f, point.height));
    point.height += 0.025f * fibre + 0.018f * grain;
    return point;
}

bough_bark_point bough_bark_plated(const bough_bark_style *style, float u, float v) {
    const bough_bark_params *params = style->params;
    int count = params->count;
    uint32_t seed = style->seed;
    float grain = bough_noise_layers(seed + 5, u, v, 120, 80, 2);
    float weather = bough_noise_layers(seed + 4, u, v, 7, 4, 3);
    roughen(style, &u, &v, 0.07f);
    int blocks = bough_bark_cells((float)count / params->stretch);
    chip crumb = find_chip(seed + 8, u, v, count * 2 + 44, count * 2 + 14);
    ridge on = find_ridge(seed, u, v, count, bough_bark_cells((float)blocks * 0.4f), 0.62f);
    block part = find_block(on, v, blocks, params->stretch);
    chip flake = find_chip(part.key, u + 0.006f * crumb.tone, v + 0.008f * crumb.rise, count + 16, count + 5);
    float width = params->furrow_width * 0.6f *
                  glm_max(1 + 1.1f * bough_noise(seed + 7, u, v, count, blocks * 2), 0.2f);
    float fray = 0.35f * crumb.rise + 0.4f * flake.rise;
    float sides = glm_min(on.inset / width + fray, 2);
    float ends = glm_min(part.inset / (width * (0.4f + 0.6f * part.gape)) + 0.4f * (1 - part.gape) + fray, 2);
    /* A smooth minimum rounds the plates' corners. */
    float rim = glm_clamp_zo(glm_min(sides, ends) - glm_pow2(glm_max(1 - fabsf(sides - ends), 0)) * 0.15f);
    float body = glm_lerp(rim, terraced(rim, 4), 0.7f);
    /* Each plate lifts at its lower end, like a slate. */
    float top = 0.75f + 0.25f * bough_bark_chance(part.key, 3) - 0.2f * part.along + 0.24f * flake.rise +
                0.08f * crumb.rise;
    bough_bark_point point = {style->second, body * top - 0.05f * flake.seam, params->roughness};
    bough_bark_stain(&point, style->color,
                     body *
                         bough_ramp(-0.85f, 0.45f,
                                    0.8f * flake.rise + 0.55f * weather + 0.3f * crumb.rise + 0.2f * grain));
    bough_bark_stain(&point, style->dark, bough_ramp(0.85f, -0.05f, rim) + 0.35f * flake.seam);
    bough_bark_lighten(&point, 0.4f * grain + 0.5f * flake.tone + 0.3f * crumb.tone +
                                   0.4f * (bough_bark_chance(part.key, 5) - 0.5f));
    point.height += 0.015f * grain;
    return point;
}
