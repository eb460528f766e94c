/* Textures in a platform's formats. bough_texture_decode, which undoes it, is in bough/compiler.h. */
#ifndef BOUGH_COMPRESS_COMPRESS_H
#define BOUGH_COMPRESS_COMPRESS_H

#include "compiler/platform/platform.h"

#include <bough/texture.h>

/* One half, as a byte. */
#define BOUGH_CUTOFF 128

/* What a texture holds, which decides its format. */
typedef enum bough_texture_use {
    BOUGH_USE_COLOR,  /* opaque */
    BOUGH_USE_CUTOUT, /* colour, and alpha to cut at one half */
    BOUGH_USE_RELIEF, /* a normal's x and y, and one more channel */
    BOUGH_USE_MARKS,  /* BOUGH_TEXTURE_LEAF_SEASON */
    BOUGH_USE_DATA,   /* four channels of equal worth */
    BOUGH_USE_COUNT
} bough_texture_use;

/* Replaces a texture that bough_mips_create made. It works on all cores, and their number does not change
 * the bytes. */
bool bough_texture_compress(bough_texture *texture, bough_texture_use use, bough_texture_family family,
                            bough_error *error);

/* Doing it twice undoes it. */
static inline void bough_swap_channels(bough_channel_swap swap, uint8_t *texels, size_t count) {
    size_t channel = swap == BOUGH_SWAP_GREEN_ALPHA;
    for (size_t i = 0; swap != BOUGH_SWAP_NONE && i < count; i++, texels += 4) {
        uint8_t alpha = texels[3];
        texels[3] = texels[channel];
        texels[channel] = alpha;
    }
}

#endif
