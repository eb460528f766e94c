#include "runtime/base/error.h"
#include "runtime/seed/format.h"

#define MAX_SIDE (1U << (BOUGH_MAX_MIPS - 1))

/* A vertex may hold its sprite in a byte. */
#define MAX_SPRITES 255

static bool within(uint32_t value, uint32_t max) {
    return value >= 1 && value <= max;
}

bool bough_read_atlas(bough_cursor data, bough_atlas *atlas, bough_error *error) {
    atlas->sprites = bough_take_u32(&data);
    atlas->frames = bough_take_u32(&data);
    atlas->columns = bough_take_u32(&data);
    atlas->rows = bough_take_u32(&data);
    bool ok = within(atlas->sprites, MAX_SPRITES) && within(atlas->columns, MAX_SIDE) &&
              within(atlas->rows, MAX_SIDE) &&
              within(atlas->frames, atlas->columns * atlas->rows / atlas->sprites);
    for (int axis = 0; axis < 2; axis++) {
        atlas->margin[axis] = bough_take_float(&data);
        ok = ok && atlas->margin[axis] >= 0 && atlas->margin[axis] < 0.5f;
    }
    return (ok && bough_cursor_done(&data)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: its atlas does not add up");
}

static uint32_t side_at(uint32_t side, uint32_t level) {
    return side >> level > 0 ? side >> level : 1;
}

bool bough_read_texture(bough_cursor data, bough_texture *texture, bough_error *error) {
    uint32_t format = bough_take_u16(&data);
    uint32_t srgb = bough_take_u16(&data);
    uint32_t mip_count = bough_take_u32(&data);
    uint32_t width = bough_take_u32(&data);
    uint32_t height = bough_take_u32(&data);
    if (format != BOUGH_TEXTURE_RGBA8) {
        return BOUGH_FAIL(error, BOUGH_ERROR_VERSION,
                          "a texture has an unknown format, number %u" BOUGH_NEWER_ADVICE, (unsigned)format);
    }
    *texture = (bough_texture){.format = BOUGH_TEXTURE_RGBA8, .srgb = srgb != 0, .mip_count = mip_count};
    bool ok = within(width, MAX_SIDE) && within(height, MAX_SIDE) && within(mip_count, BOUGH_MAX_MIPS) &&
              (width | height) >> (mip_count - 1) > 0;
    for (uint32_t level = 0; ok && level < mip_count; level++) {
        bough_mip *mip = &texture->mips[level];
        mip->width = side_at(width, level);
        mip->height = side_at(height, level);
        mip->size = (size_t)mip->width * mip->height * 4;
        mip->bytes = bough_take(&data, mip->size);
    }
    return (ok && bough_cursor_done(&data)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: a texture's sizes do not add up");
}
