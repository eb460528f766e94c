/* Leaf Painter: paints sprays of leaves into the textures that cards wear. Link bough::compiler. */
#ifndef BOUGH_PAINTER_H
#define BOUGH_PAINTER_H

#include <bough/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A role that was not painted has no mips. Each texture's mips lie one after another. */
typedef struct bough_texture_set {
    bough_texture textures[BOUGH_TEXTURE_COUNT];
    bough_atlas atlas;
} bough_texture_set;

/* Frees what it holds and zeroes it. */
void bough_texture_set_release(bough_texture_set *set);

#ifdef __cplusplus
}
#endif

#endif
