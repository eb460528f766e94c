/* The libraries whose headers are C++: astcenc, and libsquish for reading BC. */
#ifndef BOUGH_COMPRESS_CODECS_H
#define BOUGH_COMPRESS_CODECS_H

#include <bough/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For one thread at a time. Making one takes milliseconds, so it is worth keeping for a whole texture. */
typedef struct astcenc_context bough_astc;

/* `weights` says how much an error in each channel matters; NULL makes a coder that only decodes. Returns
 * NULL on failure. */
bough_astc *bough_astc_create(uint32_t block_side, bool srgb, const float weights[4]);

/* Accepts NULL. */
void bough_astc_destroy(bough_astc *astc);

bool bough_astc_encode(bough_astc *astc, const bough_mip *texels, const bough_mip *blocks);
bool bough_astc_decode(bough_astc *astc, const bough_mip *blocks, uint8_t *texels);

void bough_bc_decode(bough_texture_format format, const bough_mip *blocks, uint8_t *texels);

#ifdef __cplusplus
}
#endif

#endif
