/* Gradient noise that tiles. */
#ifndef BOUGH_IMAGE_NOISE_H
#define BOUGH_IMAGE_NOISE_H

#include "runtime/base/numbers.h"

#include <stdint.h>

/* About -1 to 1. Repeats when u or v grows by 1, over which it has `across` by `along` cells. */
float bough_noise(uint32_t seed, float u, float v, int across, int along);

/* The same with `octaves` layers, each twice as fine and a little over half as strong. */
float bough_noise_layers(uint32_t seed, float u, float v, int across, int along, int octaves);

/* `index` brought into 0 to count - 1. */
static inline uint32_t bough_wrap(int index, int count) {
    int rest = index % count;
    return (uint32_t)(rest < 0 ? rest + count : rest);
}

#endif
