/* A texture's block of mips. */
#ifndef BOUGH_IMAGE_MIPS_H
#define BOUGH_IMAGE_MIPS_H

#include "compiler/image/image.h"

#include <bough/texture.h>

/* Zeroed RGBA mips, each half the one before, in one block of malloc's that starts at mips[0].bytes. */
bool bough_mips_create(bough_texture *texture, uint32_t width, uint32_t height, uint32_t count, bool srgb,
                       bough_error *error);

/* The same in any format, for a texture that has all else set, and its first mip's sides. */
bool bough_mips_allocate(bough_texture *texture, bough_error *error);

/* Halves a texture of two mips or more. */
void bough_mips_drop_first(bough_texture *texture);

/* Accepts a zeroed texture, and leaves one. */
void bough_mips_release(bough_texture *texture);

/* A view to write through. */
static inline bough_image bough_mips_level(const bough_texture *texture, uint32_t level) {
    const bough_mip *mip = &texture->mips[level];
    return (bough_image){(uint8_t *)mip->bytes, mip->width, mip->height};
}

#endif
