/* The leaf sprites, small and in the form that drawing on the CPU needs. */
#ifndef BOUGH_LOD_SPRITES_H
#define BOUGH_LOD_SPRITES_H

#include <bough/painter.h>
#include <cglm/struct/vec3.h>

#define BOUGH_SPRITE_SIDE 32
#define BOUGH_SPRITE_TEXELS (BOUGH_SPRITE_SIDE * BOUGH_SPRITE_SIDE)

/* In summer, without flowers. */
typedef struct bough_sprite_texel {
    uint8_t alpha;
    uint8_t twig;         /* the alpha that stays when the leaves have gone */
    uint8_t shadow;       /* the alpha in a shadow map, which reads a sharper mip */
    uint8_t least_facing; /* a leaf shows once the card's cosine to the eye, out of 254, is above this */
} bough_sprite_texel;

typedef struct bough_sprite_look {
    vec3s color; /* linear */
    float leaf;  /* the share of it that is not twig */
} bough_sprite_look;

typedef struct bough_sprites {
    uint32_t count;
    bough_sprite_texel *texels; /* BOUGH_SPRITE_TEXELS for each sprite, row by row */
    bough_sprite_look *looks;   /* likewise */
    vec3s bark_color;
    float bark_roughness;
    float translucency;
    float blossom; /* the flowers' area over the leaves' */
} bough_sprites;

/* As the shaders show them on a card `pixels` long, and `shadow_pixels` long in a shadow map. Without
 * `textures` there is one sprite: a round spray, about as dense as most. Release them whether or not it
 * succeeds. */
bool bough_sprites_create(bough_sprites *sprites, const bough_texture_set *textures, float pixels,
                          float shadow_pixels, bough_error *error);
void bough_sprites_release(bough_sprites *sprites);

#endif
