#include "compiler/image/mips.h"

#include "runtime/base/error.h"
#include "runtime/seed/blocks.h"

#include <stdlib.h>
#include <string.h>

bool bough_mips_allocate(bough_texture *texture, bough_error *error) {
    uint32_t width = texture->mips[0].width;
    uint32_t height = texture->mips[0].height;
    size_t total = 0;
    uint32_t level = 0;
    do {
        bough_mip *mip = &texture->mips[level];
        *mip = (bough_mip){.width = bough_mip_side(width, level), .height = bough_mip_side(height, level)};
        mip->size = bough_mip_size(texture->format, mip->width, mip->height);
        total += mip->size;
    } while (++level < texture->mip_count);
    texture->mips[0].bytes = calloc(total, 1);
    if (!texture->mips[0].bytes) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory for a texture of %u x %u", width, height);
    }
    for (bough_mip *mip = texture->mips + 1; mip < texture->mips + texture->mip_count; mip++) {
        mip->bytes = (const uint8_t *)mip[-1].bytes + mip[-1].size;
    }
    return true;
}

bool bough_mips_create(bough_texture *texture, uint32_t width, uint32_t height, uint32_t count, bool srgb,
                       bough_error *error) {
    *texture =
        (bough_texture){.srgb = srgb, .mip_count = count, .mips = {{.width = width, .height = height}}};
    return bough_mips_allocate(texture, error);
}

void bough_mips_drop_first(bough_texture *texture) {
    uint8_t *to = (uint8_t *)texture->mips[0].bytes;
    texture->mip_count--;
    for (bough_mip *mip = texture->mips; mip < texture->mips + texture->mip_count; mip++) {
        *mip = mip[1];
        mip->bytes = memmove(to, mip->bytes, mip->size);
        to += mip->size;
    }
}

void bough_mips_release(bough_texture *texture) {
    free((void *)texture->mips[0].bytes);
    *texture = (bough_texture){0};
}
