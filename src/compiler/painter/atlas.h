/* Paints a spray's sprites and frames into the three leaf textures. */
#ifndef BOUGH_PAINTER_ATLAS_H
#define BOUGH_PAINTER_ATLAS_H

#include "compiler/image/source.h"
#include "compiler/painter/spray.h"

#include <bough/texture.h>

/* The caller releases the textures, even after a failure. */
bool bough_atlas_paint(const bough_source *source, bough_texture textures[BOUGH_TEXTURE_COUNT],
                       bough_atlas *atlas, bough_error *error);

/* Lowers the resolution, as far as it goes, until the atlas holds no more texels than a square of `side`. */
void bough_atlas_shrink(bough_spray_params *spray, uint32_t side);

#endif
