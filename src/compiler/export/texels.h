/* Reads a seed's textures. The loader lets them be missing, and differ in size. */
#ifndef BOUGH_EXPORT_TEXELS_H
#define BOUGH_EXPORT_TEXELS_H

#include "compiler/image/image.h"

#include <bough/compiler.h>

static inline bool bough_is_textured(const bough_seed *seed) {
    bool all = seed != NULL;
    for (bough_texture_role role = 0; all && role < BOUGH_TEXTURE_COUNT; role++) {
        all = bough_seed_texture(seed, role) != NULL;
    }
    return all;
}

/* That mip or the last. It has no pixels after a failure. */
static inline bough_image bough_decoded(const bough_texture *texture, uint32_t level, bough_error *error) {
    level = level < texture->mip_count ? level : texture->mip_count - 1;
    return (bough_image){bough_texture_decode(texture, level, error), texture->mips[level].width,
                         texture->mips[level].height};
}

static inline uint8_t *bough_texel_at(const bough_image *image, float u, float v) {
    float x = u * (float)image->width;
    float y = v * (float)image->height;
    return bough_image_at(image, x < (float)image->width ? (uint32_t)(x > 0 ? x : 0) : image->width - 1,
                          y < (float)image->height ? (uint32_t)(y > 0 ? y : 0) : image->height - 1);
}

#endif
