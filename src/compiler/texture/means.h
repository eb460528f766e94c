#ifndef BOUGH_TEXTURE_MEANS_H
#define BOUGH_TEXTURE_MEANS_H

#include <bough/texture.h>

/* Of all the roles' textures, as they were baked. */
bough_mean_colors bough_mean_colors_of(const bough_texture textures[BOUGH_TEXTURE_COUNT]);

#endif
