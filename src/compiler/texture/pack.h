/* The last step for a seed's textures: the sizes and formats in which a platform stores them. */
#ifndef BOUGH_TEXTURE_PACK_H
#define BOUGH_TEXTURE_PACK_H

#include "compiler/platform/platform.h"

#include <bough/impostor.h>
#include <bough/painter.h>

/* The caller releases the textures, even after a failure. */
bool bough_pack_textures(bough_texture_set *set, const bough_platform *platform, bough_error *error);
bool bough_pack_impostor(bough_impostor *impostor, const bough_platform *platform, bough_error *error);

#endif
