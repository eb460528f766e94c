/* The leaf sprites, small and in the form that drawing on the CPU needs. */
#ifndef BOUGH_LOD_SPRITES_H
#define BOUGH_LOD_SPRITES_H

#include <bough/painter.h>
#include <cglm/struct/vec3.h>

#define BOUGH_SPRITE_SIDE 32
#define BOUGH_SPRITE_TEXELS (BOUGH_SPRITE_SIDE * BOUGH_SPRITE_SIDE)
#define BOUGH_NEVER_SEEN 255

/* In summer, without flowers. */
typedef struct bough_sprite_texel {
    uint8_t least_facing; /* it shows once the card's cosine to the eye, out of 254, is above this */
    bool twig;            /* it stays when the leaves have gone */
    bool leaf;
} bough_sprite_texel;

typedef struct bough_sprites {
    uint32_t count;
    bough_sprite_texel *texels; /* BOUGH_SPRITE_TEXELS for each sprite, row by row */
    vec3s *colors;              /* linear, likewise */
    vec3s bark_color;
    float translucency;
    float blossom; /* the flowers' area over the leaves' */
} bough_sprites;

/* Without `textures` there is one sprite: a round spray, about as dense as most. Release them whether or not
 * it succeeds. */
bool bough_sprites_create(bough_sprites *sprites, const bough_texture_set *textures, bough_error *error);
void bough_sprites_release(bough_sprites *sprites);

#endif
