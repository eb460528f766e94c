#include "compiler/texture/means.h"

#include <math.h>

/* Of the season texture. */
enum {
    LEAF_CHANNEL = 1,
    FLOWER_CHANNEL = 2
};

/* The mean of an sRGB texture's solid texels; with `marks`, of those that are `part`. */
static void mean_color(const bough_texture *color, const bough_texture *marks, int part, float mean[3]) {
    const uint8_t(*texels)[4] = (const uint8_t(*)[4])color->mips[0].bytes;
    uint64_t sums[3] = {0};
    uint64_t count = 0;
    for (size_t i = 0; i < color->mips[0].size / 4; i++) {
        if (texels[i][3] > 127 && (!marks || ((const uint8_t *)marks->mips[0].bytes)[i * 4 + part] > 127)) {
            for (int c = 0; c < 3; c++) {
                sums[c] += texels[i][c];
            }
            count++;
        }
    }
    for (int c = 0; c < 3; c++) {
        mean[c] = count > 0 ? (float)pow((double)sums[c] / (double)count / 255, 2.2) : 0;
    }
}

bough_mean_colors bough_mean_colors_of(const bough_texture textures[BOUGH_TEXTURE_COUNT]) {
    bough_mean_colors means;
    const bough_texture *marks = &textures[BOUGH_TEXTURE_LEAF_SEASON];
    mean_color(&textures[BOUGH_TEXTURE_BARK_COLOR], NULL, 0, means.bark);
    mean_color(&textures[BOUGH_TEXTURE_LEAF_COLOR], marks, LEAF_CHANNEL, means.leaf);
    mean_color(&textures[BOUGH_TEXTURE_LEAF_COLOR], marks, FLOWER_CHANNEL, means.flower);
    return means;
}
