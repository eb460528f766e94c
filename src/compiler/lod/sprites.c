#include "compiler/lod/sprites.h"

#include "compiler/image/color.h"
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"

#include <stdlib.h>

#define PLAIN_DENSITY 0.4f

typedef struct tally {
    float leaves;
    float flowers;
    float translucency;
} tally;

/* From the first mip whose cells are under twice a sprite's side. */
static const uint8_t *texel_at(const bough_texture_set *set, bough_texture_role role, const float uv[2]) {
    const bough_mip *mip = set->textures[role].mips;
    const bough_mip *last = mip + set->textures[role].mip_count - 1;
    while (mip < last && mip->height / set->atlas.rows >= 2 * BOUGH_SPRITE_SIDE) {
        mip++;
    }
    size_t x = (size_t)(uv[0] * (float)mip->width);
    size_t y = (size_t)(uv[1] * (float)mip->height);
    return (const uint8_t *)mip->bytes + 4 * (y * mip->width + x);
}

static float centre_of(uint32_t index) {
    return ((float)(index % BOUGH_SPRITE_SIDE) + 0.5f) / BOUGH_SPRITE_SIDE;
}

static void find_in_atlas(const bough_atlas *atlas, uint32_t index, float uv[2]) {
    uint32_t cell = index / BOUGH_SPRITE_TEXELS * atlas->frames;
    uint32_t row = cell / atlas->columns;
    const float *margin = atlas->margin;
    uv[0] = ((float)(cell % atlas->columns) + margin[0] + centre_of(index) * (1 - 2 * margin[0])) /
            (float)atlas->columns;
    uv[1] = ((float)row + margin[1] + centre_of(index / BOUGH_SPRITE_SIDE) * (1 - 2 * margin[1])) /
            (float)atlas->rows;
}

/* As the shaders have it: leaves drop out one by one as their card turns edge on, and twigs do not. */
static bough_sprite_texel texel_of(bool leaf, bool twig, float random) {
    uint8_t least = leaf && !twig ? (uint8_t)(254 * (0.035f + 0.4f * random)) : 0;
    return (bough_sprite_texel){leaf || twig ? least : BOUGH_NEVER_SEEN, twig, leaf};
}

static void read_texel(bough_sprites *sprites, const bough_texture_set *set, uint32_t index, tally *sum) {
    float uv[2];
    find_in_atlas(&set->atlas, index, uv);
    const uint8_t *color = texel_at(set, BOUGH_TEXTURE_LEAF_COLOR, uv);
    const uint8_t *marks = texel_at(set, BOUGH_TEXTURE_LEAF_SEASON, uv);
    float wood = (float)(color[3] * (255 - marks[1] - marks[2])) / (255 * 255);
    bool twig = bough_hash_unit(bough_hash(index)) < bough_ramp(0, 0.55f, wood);
    bool leaf = color[3] > 127 && marks[1] > 63;
    sprites->texels[index] = texel_of(leaf, twig, (float)marks[0] / 255);
    sprites->colors[index] = bough_color_load(color);
    sum->leaves += (float)leaf;
    sum->flowers += (float)(color[3] > 127 && marks[2] > 127);
    sum->translucency += leaf ? (float)texel_at(set, BOUGH_TEXTURE_LEAF_NORMAL, uv)[2] / 255 : 0;
}

static void paint_plain_texel(bough_sprites *sprites, uint32_t index) {
    float x = centre_of(index) - 0.5f;
    float y = centre_of(index / BOUGH_SPRITE_SIDE) - 0.5f;
    uint32_t random = bough_hash(index);
    bool leaf = x * x + y * y < 0.25f && bough_hash_unit(random) < PLAIN_DENSITY;
    sprites->texels[index] = texel_of(leaf, false, bough_hash_unit(bough_hash(random)));
    sprites->colors[index] = bough_color_of(0x455E2A);
}

static vec3s mean_bark_color(const bough_texture_set *set) {
    const bough_texture *bark = set ? &set->textures[BOUGH_TEXTURE_BARK_COLOR] : NULL;
    return bark && bark->mip_count > 0 ? bough_color_load(bark->mips[bark->mip_count - 1].bytes)
                                       : bough_color_of(0x5C5044);
}

bool bough_sprites_create(bough_sprites *sprites, const bough_texture_set *textures, bough_error *error) {
    bool painted = textures && textures->textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count > 0;
    *sprites = (bough_sprites){.count = painted ? textures->atlas.sprites : 1,
                               .bark_color = mean_bark_color(textures)};
    uint32_t count = sprites->count * BOUGH_SPRITE_TEXELS;
    sprites->texels = bough_allocate(NULL, count, sizeof *sprites->texels, error);
    sprites->colors = bough_allocate(NULL, count, sizeof *sprites->colors, error);
    if (!sprites->texels || !sprites->colors) {
        return false;
    }
    tally sum = {.leaves = 1};
    for (uint32_t i = 0; i < count; i++) {
        if (painted) {
            read_texel(sprites, textures, i, &sum);
        } else {
            paint_plain_texel(sprites, i);
        }
    }
    sprites->translucency = sum.translucency / sum.leaves;
    sprites->blossom = sum.flowers / sum.leaves;
    return true;
}

void bough_sprites_release(bough_sprites *sprites) {
    free(sprites->texels);
    free(sprites->colors);
    *sprites = (bough_sprites){0};
}
