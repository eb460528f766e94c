#include "runtime/base/error.h"
#include "runtime/seed/blocks.h"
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

bool bough_read_means(bough_cursor data, bough_mean_colors *means, bough_error *error) {
    float *const colors[] = {means->bark, means->leaf, means->flower};
    bool ok = true;
    for (size_t i = 0; i < 3 * BOUGH_COUNT_OF(colors); i++) {
        float value = bough_take_float(&data);
        colors[i / 3][i % 3] = value;
        ok = ok && value >= 0 && value <= 1;
    }
    return (ok && bough_cursor_done(&data)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: its mean colours do not add up");
}

bough_block_shape bough_texture_block(bough_texture_format format) {
    static const bough_block_shape shapes[BOUGH_TEXTURE_FORMAT_COUNT] = {
        {1, 4}, {4, 8}, {4, 16}, {4, 16}, {6, 16}};
    return shapes[(unsigned)format < BOUGH_TEXTURE_FORMAT_COUNT ? format : BOUGH_TEXTURE_RGBA8];
}

bool bough_read_texture(bough_cursor data, bough_texture *texture, bough_error *error) {
    uint32_t format = bough_take_u16(&data);
    uint32_t srgb = bough_take_u8(&data);
    uint32_t swap = bough_take_u8(&data);
    uint32_t mip_count = bough_take_u32(&data);
    uint32_t width = bough_take_u32(&data);
    uint32_t height = bough_take_u32(&data);
    if (format >= BOUGH_TEXTURE_FORMAT_COUNT || swap > BOUGH_SWAP_GREEN_ALPHA) {
        return BOUGH_FAIL(error, BOUGH_ERROR_VERSION,
                          "a texture has an unknown format, number %u" BOUGH_NEWER_ADVICE, (unsigned)format);
    }
    *texture = (bough_texture){.format = format, .swap = swap, .srgb = srgb != 0, .mip_count = mip_count};
    bool ok = within(width, MAX_SIDE) && within(height, MAX_SIDE) && within(mip_count, BOUGH_MAX_MIPS) &&
              (width | height) >> (mip_count - 1) > 0;
    for (uint32_t level = 0; ok && level < mip_count; level++) {
        bough_mip *mip = &texture->mips[level];
        mip->width = bough_mip_side(width, level);
        mip->height = bough_mip_side(height, level);
        mip->size = bough_mip_size(format, mip->width, mip->height);
        mip->bytes = bough_take(&data, mip->size);
    }
    return (ok && bough_cursor_done(&data)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: a texture's sizes do not add up");
}
