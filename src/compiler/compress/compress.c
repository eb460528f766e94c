#include "compiler/compress/compress.h"

#include "compiler/compress/bc.h"
#include "compiler/compress/codecs.h"
#include "compiler/image/mips.h"
#include "compiler/image/workers.h"
#include "runtime/seed/blocks.h"

/* Rows that a worker takes at a time: whole blocks of every format. */
#define STRIP 24
#define GUARD 20

static const struct {
    bough_texture_format bc;
    bough_channel_swap bc_swap; /* gives BC3's own alpha block to the channel that needs it most */
    bough_texture_format astc;
    float astc_weights[4];
} recipes[BOUGH_USE_COUNT] = {
    [BOUGH_USE_COLOR] = {BOUGH_TEXTURE_BC1, BOUGH_SWAP_NONE, BOUGH_TEXTURE_ASTC_6X6, {1, 1, 1, 1}},
    [BOUGH_USE_CUTOUT] = {BOUGH_TEXTURE_BC3,
                          BOUGH_SWAP_NONE,
                          BOUGH_TEXTURE_ASTC_4X4,
                          {0.25f, 0.25f, 0.25f, 1}},
    [BOUGH_USE_RELIEF] = {BOUGH_TEXTURE_BC3, BOUGH_SWAP_RED_ALPHA, BOUGH_TEXTURE_ASTC_6X6, {1, 1, 0.5f, 1}},
    [BOUGH_USE_MARKS] = {BOUGH_TEXTURE_BC3,
                         BOUGH_SWAP_GREEN_ALPHA,
                         BOUGH_TEXTURE_ASTC_4X4,
                         {0.1f, 1, 1, 0.05f}},
    [BOUGH_USE_DATA] = {BOUGH_TEXTURE_BC3, BOUGH_SWAP_NONE, BOUGH_TEXTURE_ASTC_4X4, {1, 1, 1, 1}},
};

typedef struct compression {
    const bough_texture *plain;
    bough_texture packed;
    bough_texture_use use;
    bough_texture_family family;
} compression;

static bough_mip strip_of(const bough_texture *texture, uint32_t level, uint32_t top) {
    const bough_mip *mip = &texture->mips[level];
    uint32_t height = mip->height - top < STRIP ? mip->height - top : STRIP;
    return (bough_mip){(const uint8_t *)mip->bytes + bough_mip_size(texture->format, mip->width, top),
                       bough_mip_size(texture->format, mip->width, height), mip->width, height};
}

/* `astc` is NULL for BC. */
static bool encode_strip(const compression *job, bough_astc *astc, uint32_t level, uint32_t top) {
    bough_mip texels = strip_of(job->plain, level, top);
    bough_mip blocks = strip_of(&job->packed, level, top);
    if (astc) {
        return bough_astc_encode(astc, &texels, &blocks);
    }
    bough_bc_encode(&job->packed, job->use, &texels, &blocks);
    return true;
}

static bool encode_strips(void *user, uint32_t first, uint32_t step, bough_error *error) {
    const compression *job = user;
    bough_astc *astc = job->family == BOUGH_FAMILY_ASTC
                           ? bough_astc_create(bough_texture_block(job->packed.format).side, job->packed.srgb,
                                               recipes[job->use].astc_weights)
                           : NULL;
    bool ok = astc || job->family == BOUGH_FAMILY_BC;
    for (uint32_t level = 0; level < job->plain->mip_count; level++) {
        for (uint32_t top = first * STRIP; ok && top < job->plain->mips[level].height; top += step * STRIP) {
            ok = encode_strip(job, astc, level, top);
        }
    }
    bough_astc_destroy(astc);
    return ok || BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "the ASTC encoder failed, or ran out of memory");
}

/* Moves alpha clear of the cut-off by more than BC3 can be wrong, so that the same texels pass after it. */
static void guard_cutoff(const bough_texture *texture) {
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        uint8_t *bytes = bough_mips_level(texture, level).pixels;
        for (size_t i = 3; i < texture->mips[level].size; i += 4) {
            if (bytes[i] >= BOUGH_CUTOFF - GUARD && bytes[i] < BOUGH_CUTOFF + GUARD) {
                bytes[i] = bytes[i] < BOUGH_CUTOFF ? BOUGH_CUTOFF - GUARD - 1 : BOUGH_CUTOFF + GUARD;
            }
        }
    }
}

bool bough_texture_compress(bough_texture *texture, bough_texture_use use, bough_texture_family family,
                            bough_error *error) {
    if (family == BOUGH_FAMILY_RGBA) {
        return true;
    }
    if (use == BOUGH_USE_CUTOUT) {
        guard_cutoff(texture);
    }
    compression job = {texture, *texture, use, family};
    job.packed.format = family == BOUGH_FAMILY_BC ? recipes[use].bc : recipes[use].astc;
    job.packed.swap = family == BOUGH_FAMILY_BC ? recipes[use].bc_swap : BOUGH_SWAP_NONE;
    if (!bough_mips_allocate(&job.packed, error)) {
        return false;
    }
    bool ok = bough_workers_run(encode_strips, &job, texture->mips[0].height / STRIP, error);
    bough_mips_release(ok ? texture : &job.packed);
    *texture = ok ? job.packed : *texture;
    return ok;
}
