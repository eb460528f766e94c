#include "compiler/compress/codecs.h"
#include "compiler/compress/compress.h"

#include <bough/compiler.h>

#include <stdlib.h>
#include <string.h>

static bool decode_mip(const bough_texture *texture, const bough_mip *mip, uint8_t *texels) {
    if (texture->format == BOUGH_TEXTURE_RGBA8) {
        memcpy(texels, mip->bytes, mip->size);
        return true;
    }
    if (texture->format == BOUGH_TEXTURE_BC1 || texture->format == BOUGH_TEXTURE_BC3) {
        bough_bc_decode(texture->format, mip, texels);
        return true;
    }
    bough_astc *astc = bough_astc_create(bough_texture_block(texture->format).side, texture->srgb, NULL);
    bool ok = astc && bough_astc_decode(astc, mip, texels);
    bough_astc_destroy(astc);
    return ok;
}

uint8_t *bough_texture_decode(const bough_texture *texture, uint32_t level, bough_error *error) {
    if (level >= texture->mip_count) {
        bough_report(error, BOUGH_ERROR_ARGUMENT, "the texture has no mip %u", level);
        return NULL;
    }
    const bough_mip *mip = &texture->mips[level];
    size_t count = (size_t)mip->width * mip->height;
    uint8_t *texels = bough_allocate(NULL, count, 4, error);
    if (texels && !decode_mip(texture, mip, texels)) {
        bough_report(error, BOUGH_ERROR_MEMORY, "the ASTC decoder failed, or ran out of memory");
        free(texels);
        return NULL;
    }
    bough_swap_channels(texture->swap, texels, texels ? count : 0);
    return texels;
}
