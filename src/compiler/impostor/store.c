/* From a view's sums to bytes, in every mip. */
#include "compiler/image/color.h"
#include "compiler/image/mips.h"
#include "compiler/impostor/views.h"
#include "runtime/base/hash.h"

#include <string.h>

#define SUM_COUNT (sizeof(bough_texel_sums) / sizeof(float))
/* About a quarter of a crown is partly covered. */
#define AREA_POWER 4
/* At a half, this spans one of BC3's seven steps. */
#define DITHER (4.0f / 7)

/* One mip of one view. */
typedef struct level {
    bough_texel_sums *texels;
    uint32_t side;
    float samples; /* in a texel */
    float odds;    /* multiplies those of a sample being covered, so that a solid texel stays solid */
} level;

static void add_sums(bough_texel_sums *to, const bough_texel_sums *from) {
    float sums[2][SUM_COUNT];
    memcpy(sums[0], to, sizeof *to);
    memcpy(sums[1], from, sizeof *from);
    for (size_t i = 0; i < SUM_COUNT; i++) {
        sums[0][i] += sums[1][i];
    }
    memcpy(to, sums[0], sizeof *to);
}

static level halve(level from) {
    level to = {from.texels + (size_t)from.side * from.side, from.side / 2, from.samples * 4, from.odds};
    memset(to.texels, 0, (size_t)to.side * to.side * sizeof *to.texels);
    for (size_t y = 0; y < from.side; y++) {
        for (size_t x = 0; x < from.side; x++) {
            add_sums(&to.texels[y / 2 * to.side + x / 2], &from.texels[y * from.side + x]);
        }
    }
    return to;
}

/* All but the coverages, which are left at 0. */
static void encode_surface(const bough_texel_sums *sums, uint8_t bytes[BOUGH_IMPOSTOR_TEXTURE_COUNT][4]) {
    float mean = 1 / sums->covered;
    memset(bytes, 0, BOUGH_IMPOSTOR_TEXTURE_COUNT * sizeof *bytes);
    bough_color_store(bytes[BOUGH_IMPOSTOR_COLOR], glms_vec3_scale(sums->color, mean));
    for (int i = 0; i < 3; i++) {
        bytes[BOUGH_IMPOSTOR_NORMAL][i] = bough_signed_byte(sums->normal.raw[i] * mean);
    }
    bytes[BOUGH_IMPOSTOR_NORMAL][3] = bough_unit_byte(sums->depth * mean);
    bytes[BOUGH_IMPOSTOR_SEASON][0] = bough_unit_byte(sums->occlusion * mean);
    bytes[BOUGH_IMPOSTOR_SEASON][1] = bough_unit_byte(sums->leaves * mean);
    for (int i = 0; i < 4; i++) {
        bytes[BOUGH_IMPOSTOR_SHADOW][i] = bough_signed_byte(sums->shadow[i] * mean / 1.5f);
    }
}

/* What a clear texel holds, so that filtering leaves no fringe: the mean of its neighbours. */
static bough_texel_sums sums_around(level mip, uint32_t x, uint32_t y) {
    bough_texel_sums sums = {0};
    for (uint32_t row = y - (y > 0); row <= y + 1 && row < mip.side; row++) {
        for (uint32_t column = x - (x > 0); column <= x + 1 && column < mip.side; column++) {
            const bough_texel_sums *near = &mip.texels[(size_t)row * mip.side + column];
            if (near->covered > 0) {
                add_sums(&sums, near);
            }
        }
    }
    return sums;
}

static uint8_t *texel_in(const bough_texture *texture, uint32_t mip, size_t x, size_t y) {
    return (uint8_t *)texture->mips[mip].bytes + 4 * (y * texture->mips[mip].width + x);
}

/* Most texels have one of a few values, which block compression would all round the same way. So they are
 * dithered. */
static uint8_t coverage_byte(level mip, float covered, uint32_t x, uint32_t y) {
    float share = mip.odds * covered / (mip.odds * covered + mip.samples - covered);
    return bough_unit_byte(share +
                           DITHER * share * (1 - share) * (bough_hash_unit(bough_hash_pair(x, y)) - 0.5f));
}

/* Far from the tree, a texel copies the next mip, which is already stored. */
static void store_texel(level mip, uint32_t index, uint32_t view, uint32_t x, uint32_t y,
                        bough_impostor *impostor) {
    static const bough_texel_sums nothing = {.covered = 1, .depth = 0.5f, .occlusion = 1};
    const bough_texel_sums *own = &mip.texels[(size_t)y * mip.side + x];
    bough_texel_sums sums = own->covered > 0 ? *own : sums_around(mip, x, y);
    size_t left = view % BOUGH_IMPOSTOR_GRID * mip.side + x;
    size_t top = view / BOUGH_IMPOSTOR_GRID * mip.side + y;
    uint8_t bytes[BOUGH_IMPOSTOR_TEXTURE_COUNT][4];
    if (sums.covered > 0 || index == BOUGH_IMPOSTOR_MIPS - 1) {
        encode_surface(sums.covered > 0 ? &sums : &nothing, bytes);
    } else {
        for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
            memcpy(bytes[role], texel_in(&impostor->textures[role], index + 1, left / 2, top / 2), 4);
        }
    }
    bytes[BOUGH_IMPOSTOR_COLOR][3] = coverage_byte(mip, own->covered, (uint32_t)left, (uint32_t)top);
    bytes[BOUGH_IMPOSTOR_SEASON][2] = bough_unit_byte(own->bare / mip.samples);
    bytes[BOUGH_IMPOSTOR_SEASON][3] = bough_unit_byte(own->bark / mip.samples);
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        memcpy(texel_in(&impostor->textures[role], index, left, top), bytes[role], 4);
    }
}

void bough_views_store(bough_texel_sums *texels, uint32_t view, uint32_t side, float area,
                       bough_impostor *impostor) {
    level mips[BOUGH_IMPOSTOR_MIPS] = {{texels, side, 4, powf(area, AREA_POWER)}};
    for (uint32_t i = 1; i < BOUGH_IMPOSTOR_MIPS; i++) {
        mips[i] = halve(mips[i - 1]);
    }
    for (uint32_t i = BOUGH_IMPOSTOR_MIPS; i-- > 0;) {
        for (uint32_t y = 0; y < mips[i].side; y++) {
            for (uint32_t x = 0; x < mips[i].side; x++) {
                store_texel(mips[i], i, view, x, y, impostor);
            }
        }
    }
}
