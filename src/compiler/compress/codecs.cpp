#include "compiler/compress/codecs.h"

#include <astcenc.h>
#include <squish.h>

static constexpr astcenc_swizzle unchanged = {ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

bough_astc *bough_astc_create(uint32_t block_side, bool srgb, const float weights[4]) {
    astcenc_config config;
    if (astcenc_config_init(srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, block_side, block_side, 1,
                            ASTCENC_PRE_FASTEST,
                            weights ? ASTCENC_FLG_SELF_DECOMPRESS_ONLY : ASTCENC_FLG_DECOMPRESS_ONLY,
                            &config) != ASTCENC_SUCCESS) {
        return nullptr;
    }
    if (weights) {
        config.cw_r_weight = weights[0];
        config.cw_g_weight = weights[1];
        config.cw_b_weight = weights[2];
        config.cw_a_weight = weights[3];
    }
    bough_astc *astc = nullptr;
    return astcenc_context_alloc(&config, 1, &astc) == ASTCENC_SUCCESS ? astc : nullptr;
}

void bough_astc_destroy(bough_astc *astc) {
    astcenc_context_free(astc);
}

bool bough_astc_encode(bough_astc *astc, const bough_mip *texels, const bough_mip *blocks) {
    void *slice = const_cast<void *>(texels->bytes);
    astcenc_image image = {texels->width, texels->height, 1, ASTCENC_TYPE_U8, &slice};
    auto *out = static_cast<uint8_t *>(const_cast<void *>(blocks->bytes));
    return astcenc_compress_image(astc, &image, &unchanged, out, blocks->size, 0) == ASTCENC_SUCCESS &&
           astcenc_compress_reset(astc) == ASTCENC_SUCCESS;
}

bool bough_astc_decode(bough_astc *astc, const bough_mip *blocks, uint8_t *texels) {
    void *slice = texels;
    astcenc_image image = {blocks->width, blocks->height, 1, ASTCENC_TYPE_U8, &slice};
    return astcenc_decompress_image(astc, static_cast<const uint8_t *>(blocks->bytes), blocks->size, &image,
                                    &unchanged, 0) == ASTCENC_SUCCESS &&
           astcenc_decompress_reset(astc) == ASTCENC_SUCCESS;
}

void bough_bc_decode(bough_texture_format format, const bough_mip *blocks, uint8_t *texels) {
    squish::DecompressImage(texels, static_cast<int>(blocks->width), static_cast<int>(blocks->height),
                            blocks->bytes, format == BOUGH_TEXTURE_BC1 ? squish::kDxt1 : squish::kDxt5);
}
