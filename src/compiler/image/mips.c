#include "compiler/image/mips.h"

#include "runtime/base/error.h"

#include <stdlib.h>

bool bough_mips_create(bough_texture *texture, uint32_t width, uint32_t height, uint32_t count, bool srgb,
                       bough_error *error) {
    *texture = (bough_texture){.format = BOUGH_TEXTURE_RGBA8, .srgb = srgb, .mip_count = count};
    /* The whole chain is under four thirds of its first level. */
    uint8_t *bytes = calloc((size_t)width * height * 4 / 3 + 1, 4);
    if (!bytes) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory for a texture of %u x %u", width, height);
    }
    uint32_t level = 0;
    do {
        size_t size = (size_t)(width >> level) * (height >> level) * 4;
        texture->mips[level] = (bough_mip){bytes, size, width >> level, height >> level};
        bytes += size;
    } while (++level < count);
    return true;
}

void bough_mips_release(bough_texture *texture) {
    free((void *)texture->mips[0].bytes);
    *texture = (bough_texture){0};
}
