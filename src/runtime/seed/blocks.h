/* How each texture format fills its bytes. */
#ifndef BOUGH_SEED_BLOCKS_H
#define BOUGH_SEED_BLOCKS_H

#include <bough/texture.h>

static inline uint32_t bough_blocks_across(bough_texture_format format, uint32_t texels) {
    uint32_t side = bough_texture_block(format).side;
    return (texels + side - 1) / side;
}

static inline size_t bough_mip_size(bough_texture_format format, uint32_t width, uint32_t height) {
    return (size_t)bough_blocks_across(format, width) * bough_blocks_across(format, height) *
           bough_texture_block(format).size;
}

static inline uint32_t bough_mip_side(uint32_t side, uint32_t level) {
    return side >> level > 0 ? side >> level : 1;
}

#endif
