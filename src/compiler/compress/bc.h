#ifndef BOUGH_COMPRESS_BC_H
#define BOUGH_COMPRESS_BC_H

#include "compiler/compress/compress.h"

/* Encodes `texels` into `blocks`, which have the format and the swap of `like`. */
void bough_bc_encode(const bough_texture *like, bough_texture_use use, const bough_mip *texels,
                     const bough_mip *blocks);

#endif
