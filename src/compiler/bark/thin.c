/* Thin bark, which stretches with the trunk instead of tearing. */
#include "compiler/bark/surface.h"

bough_bark_point bough_bark_papery(const bough_bark_style *style, float u, float v) {
    int count = style->params->count;
    uint32_t seed = style->seed;
    float threads = bough_noise_layers(seed, u, v, 9, 130, 2);
    float grain = bough_noise_layers(seed + 1, u, v, 70, 120, 2);
    v += 0.006f * bough_noise(seed + 2, u, v, 3, 4);
    float bands = bough_noise_layers(seed + 3, u, v, 1, count, 4);
    /* The outer sheet tears along the threads and lifts at the tear. */
    float sheet = bough_noise_layers(seed + 4, u, v, 3, count, 3) + 0.16f * threads - 0.3f;
    float peeled = bough_ramp(0, 0.02f, sheet);
    float lip = bough_ramp(-0.09f, 0, sheet) * (1 - peeled);
    bough_bark_point point = {style->color,
                              0.6f + 0.2f * bands + 0.07f * threads + 0.22f * lip - 0.15f * peeled,
                              style->params->roughness + 0.12f * threads - 0.12f * bands};
    bough_bark_stain(&point, style->second,
                     0.55f * bough_ramp(-0.1f, 0.6f, bands + 0.3f * threads) + 0.5f * peeled);
    bough_bark_stain(&point, style->dark, 0.4f * peeled * bough_ramp(0.07f, 0.01f, sheet));
    /* Streaks that white paper barely shows stand out on dark bark. */
    float contrast = 3 - 3 * glm_min(style->color.y, 0.65f);
    float grime = bough_noise_layers(seed + 5, u, v, 5, 4, 4);
    bough_bark_lighten(&point, contrast * (0.16f * threads + 0.1f * grain + 0.14f * lip) -
                                   0.5f * bough_ramp(0, 0.8f, grime + 0.3f * grain));
    return point;
}

bough_bark_point bough_bark_smooth(const bough_bark_style *style, float u, float v) {
    int count = style->params->count;
    int along = bough_bark_cells((float)count / style->params->stretch);
    uint32_t seed = style->seed;
    float grain = bough_noise_layers(seed, u, v, 120, 150, 2);
    float wrinkles = bough_noise_layers(seed + 1, u, v, 9, 60, 3);
    float creased = bough_ramp(-0.2f, 0.6f, bough_noise(seed + 2, u, v, 5, 6));
    float blotch = bough_noise_layers(seed + 4, u, v, count, along, 4) + 0.08f * grain;
    float streaks = bough_noise_layers(seed + 3, u + 0.02f * blotch, v, 9, 3, 4);
    float pale = bough_noise_layers(seed + 5, u, v, count + 3, along + 5, 4) + 0.08f * grain;
    float hair = bough_ramp(0.07f, 0, fabsf(bough_noise_layers(seed + 6, u, v, 40, 5, 3))) *
                 bough_ramp(0, 0.5f, bough_noise(seed + 7, u, v, 12, 6));
    bough_bark_point point = {style->color,
                              0.6f + 0.5f * bough_noise(seed + 8, u, v, 7, 3) + 0.13f * wrinkles * creased +
                                  0.035f * grain - 0.1f * hair,
                              style->params->roughness + 0.08f * blotch};
    bough_bark_stain(&point, style->second,
                     0.4f * bough_ramp(0.05f, 0.16f, blotch) + 0.45f * bough_ramp(-0.3f, 0.8f, streaks));
    bough_bark_stain(&point, style->dark, 0.3f * hair + 0.4f * creased * bough_ramp(-0.15f, -0.6f, wrinkles));
    bough_bark_lighten(&point, 0.22f * grain + 0.12f * wrinkles + 0.42f * bough_ramp(0.25f, 0.31f, pale));
    return point;
}

/* Each ring is the scar of a fallen frond: a groove with a pale lip over it and split fibres between. */
bough_bark_point bough_bark_ringed(const bough_bark_style *style, float u, float v) {
    int count = style->params->count;
    uint32_t seed = style->seed;
    float y = v * (float)count + 0.45f * bough_noise(seed, 0.5f, v, 1, count / 3 + 1) +
              0.26f * bough_noise(seed + 1, u, v, 2, count) +
              0.05f * bough_noise_layers(seed + 2, u, v, 30, count, 3);
    uint32_t key = bough_hash_pair(seed, bough_wrap(bough_floor(y), count));
    float along = y - (float)bough_floor(y);
    float fibre = bough_noise_layers(key, u, v, 110, 12, 2);
    float grain = bough_noise_layers(seed + 3, u, v, 100, 130, 2);
    float split =
        bough_ramp(0.1f, 0,
                   fabsf(bough_noise_layers(seed + 4, u + 0.004f * bough_bark_chance(key, 1), v, 34, 4, 3))) *
        bough_ramp(-0.3f, 0.4f, bough_noise(key + 1, u, v, 16, count));
    float groove = bough_ramp(0.14f, 0.02f, along) + bough_ramp(0.93f, 1, along);
    float scar = bough_ramp(0.5f, 0.3f, along + 0.15f * bough_noise(key + 2, u, v, 2, 1) + 0.1f * fibre);
    bough_bark_point point = {style->color,
                              (0.45f + 0.5f * along) * (1 - 0.7f * groove) + 0.07f * fibre * (1 - scar) -
                                  0.22f * split + 0.02f * grain,
                              style->params->roughness};
    bough_bark_stain(&point, style->second, 0.8f * scar);
    bough_bark_stain(&point, style->dark, 0.7f * groove + 0.55f * split);
    bough_bark_lighten(&point, 0.35f * fibre * (1 - 0.6f * scar) + 0.25f * grain +
                                   0.3f * (bough_bark_chance(key, 0) - 0.5f) +
                                   0.35f * bough_noise_layers(seed + 5, u, v, 5, 2, 3));
    return point;
}
