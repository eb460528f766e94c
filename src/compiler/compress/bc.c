/* BC1 and BC3, through stb_dxt. A block's red, green and blue lie on one line, while its alpha is free. */
#include "compiler/compress/bc.h"

#include <string.h>

/* Static, because engines embed their own copy. */
#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

#define SIDE 4
#define TEXELS 16
#define FLOWER 2

/* A block that hangs over the edge repeats the last texels. */
static void gather(const bough_mip *mip, uint32_t left, uint32_t top, uint8_t block[TEXELS][4]) {
    for (uint32_t i = 0; i < TEXELS; i++) {
        size_t x = left + i % SIDE < mip->width ? left + i % SIDE : mip->width - 1;
        size_t y = top + i / SIDE < mip->height ? top + i / SIDE : mip->height - 1;
        memcpy(block[i], (const uint8_t *)mip->bytes + (y * mip->width + x) * 4, 4);
    }
}

/* Where flowers meet anything else, the block's line is spent on telling them apart, and each side gets one
 * colour. Otherwise a trace of every flower would hang in the winter's air. */
static void keep_flowers_apart(uint8_t block[TEXELS][4]) {
    uint32_t sums[2][2] = {{0}};
    uint32_t counts[2] = {0};
    for (int i = 0; i < TEXELS; i++) {
        bool flower = block[i][FLOWER] >= BOUGH_CUTOFF;
        sums[flower][0] += block[i][0];
        sums[flower][1] += block[i][1];
        counts[flower]++;
    }
    for (int i = 0; counts[0] > 0 && counts[1] > 0 && i < TEXELS; i++) {
        bool flower = block[i][FLOWER] >= BOUGH_CUTOFF;
        block[i][0] = (uint8_t)(sums[flower][0] / counts[flower]);
        block[i][1] = (uint8_t)(sums[flower][1] / counts[flower]);
    }
}

void bough_bc_encode(const bough_texture *like, bough_texture_use use, const bough_mip *texels,
                     const bough_mip *blocks) {
    uint8_t *out = (uint8_t *)blocks->bytes;
    for (uint32_t top = 0; top < texels->height; top += SIDE) {
        for (uint32_t left = 0; left < texels->width; left += SIDE) {
            uint8_t block[TEXELS][4];
            gather(texels, left, top, block);
            bough_swap_channels(like->swap, block[0], TEXELS);
            if (use == BOUGH_USE_MARKS) {
                keep_flowers_apart(block);
            }
            stb_compress_dxt_block(out, block[0], like->format == BOUGH_TEXTURE_BC3, STB_DXT_HIGHQUAL);
            out += bough_texture_block(like->format).size;
        }
    }
}
