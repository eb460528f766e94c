/* From a species' texture parameters to the textures in its seed. */
#ifndef BOUGH_TEXTURE_LOOK_H
#define BOUGH_TEXTURE_LOOK_H

#include <bough/texture.h>

/* Each texture's mips lie one after another in one block of malloc's, which starts at mips[0].bytes. */
typedef struct bough_texture_set {
    bough_texture textures[BOUGH_TEXTURE_COUNT];
    bough_atlas atlas;
} bough_texture_set;

#endif
