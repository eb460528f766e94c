#include "compiler/image/noise.h"

#include "runtime/base/hash.h"

static float slope(uint32_t row_key, uint32_t column, float x, float y) {
    uint32_t hash = bough_hash_pair(row_key, column);
    return ((float)(hash & 0xffff) / 32768 - 1) * x + ((float)(hash >> 16) / 32768 - 1) * y;
}

static float ease(float from, float to, float t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

float bough_noise(uint32_t seed, float u, float v, int across, int along) {
    float x = u * (float)across;
    float y = v * (float)along;
    int column = bough_floor(x);
    int row = bough_floor(y);
    x -= (float)column;
    y -= (float)row;
    uint32_t left = bough_wrap(column, across);
    uint32_t right = left + 1 == (uint32_t)across ? 0 : left + 1;
    uint32_t low = bough_wrap(row, along);
    uint32_t low_key = bough_hash_pair(bough_hash(seed), low);
    uint32_t high_key = bough_hash_pair(bough_hash(seed), low + 1 == (uint32_t)along ? 0 : low + 1);
    return 2 * ease(ease(slope(low_key, left, x, y), slope(low_key, right, x - 1, y), x),
                    ease(slope(high_key, left, x, y - 1), slope(high_key, right, x - 1, y - 1), x), y);
}

float bough_noise_layers(uint32_t seed, float u, float v, int across, int along, int octaves) {
    float sum = 0;
    float strength = 0.8f;
    for (int i = 0; i < octaves; i++) {
        /* Shifted, so that the layers' zeros do not line up into a grid. */
        float shift = 0.137f * (float)(i + 1);
        sum +=
            strength * bough_noise(seed + 977U * (uint32_t)i, u + shift, v + shift, across << i, along << i);
        strength *= 0.58f;
    }
    return sum;
}
