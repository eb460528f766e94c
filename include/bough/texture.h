/* The textures that travel in a seed. */
#ifndef BOUGH_TEXTURE_H
#define BOUGH_TEXTURE_H

#include <bough/seed.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rows run from the top down. A normal's x (right) and y (up) are stored as n / 2 + 1 / 2. */
typedef enum bough_texture_role {
    BOUGH_TEXTURE_BARK_COLOR,  /* sRGB, opaque; tiles both ways */
    BOUGH_TEXTURE_BARK_NORMAL, /* r g: normal; b: roughness */
    BOUGH_TEXTURE_LEAF_COLOR,  /* sRGB, and straight alpha to cut at one half */
    BOUGH_TEXTURE_LEAF_NORMAL, /* r g: normal; b: translucency */
    /* r: one random value for each leaf or flower; g: 1 on a leaf; b: 1 on a flower (twigs have neither);
     * a: distance from that leaf's base, 0 to 1 */
    BOUGH_TEXTURE_LEAF_SEASON,
    BOUGH_TEXTURE_COUNT
} bough_texture_role;

typedef enum bough_texture_format {
    BOUGH_TEXTURE_RGBA8,
    BOUGH_TEXTURE_BC1, /* opaque */
    BOUGH_TEXTURE_BC3,
    BOUGH_TEXTURE_ASTC_4X4,
    BOUGH_TEXTURE_ASTC_6X6,
    BOUGH_TEXTURE_FORMAT_COUNT
} bough_texture_format;

/* A mip is rows of square blocks, with no padding; those at its right and bottom may hang over. */
typedef struct bough_block_shape {
    uint32_t side; /* in texels */
    uint32_t size; /* in bytes */
} bough_block_shape;

bough_block_shape bough_texture_block(bough_texture_format format);

/* BC3 keeps alpha best, so a texture may store another channel there. Swap the two back with the texture's
 * swizzle, or in the shader. */
typedef enum bough_channel_swap {
    BOUGH_SWAP_NONE,
    BOUGH_SWAP_RED_ALPHA,  /* read it as .agbr */
    BOUGH_SWAP_GREEN_ALPHA /* read it as .rabg */
} bough_channel_swap;

#define BOUGH_MAX_MIPS 14

typedef struct bough_mip {
    const void *bytes;
    size_t size;
    uint32_t width;
    uint32_t height;
} bough_mip;

/* Ready to upload. An atlas stops short of 1 x 1, so set the sampler's last level from `mip_count`. */
typedef struct bough_texture {
    bough_texture_format format;
    bough_channel_swap swap;
    bool srgb;
    uint32_t mip_count;
    bough_mip mips[BOUGH_MAX_MIPS];
} bough_texture;

/* The leaf textures are a grid of equal cells, filled row by row. Frame f of sprite s is cell
 * s * frames + f, and frame 0 is the sprite at rest. A card's UV maps to the atlas as
 * (cell + margin + fract(uv) * (1 - 2 * margin)) / (columns, rows). */
typedef struct bough_atlas {
    uint32_t sprites;
    uint32_t frames;
    uint32_t columns;
    uint32_t rows;
    float margin[2];
} bough_atlas;

/* Linear RGB, for shaders that recolour or unmix texels. */
typedef struct bough_mean_colors {
    float bark[3];
    float leaf[3];
    float flower[3]; /* black if there are none */
} bough_mean_colors;

/* Owned by the seed; NULL if it was compiled without textures. */
const bough_texture *bough_seed_texture(const bough_seed *seed, bough_texture_role role);

/* One cell without margin if the seed has no textures. */
bough_atlas bough_seed_atlas(const bough_seed *seed);

/* Black if the seed has no textures. */
bough_mean_colors bough_seed_mean_colors(const bough_seed *seed);

#ifdef __cplusplus
}
#endif

#endif
