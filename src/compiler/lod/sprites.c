#include "compiler/lod/sprites.h"

#include "compiler/image/color.h"
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

#define PLAIN_DENSITY 0.4f
/* The shaders read a sharper mip than the GPU would choose. */
#define TEXELS_PER_PIXEL 1.8f
#define FEWEST_PIXELS 2.7f

typedef struct tally {
    float leaves;
    float flowers;
    float translucency;
} tally;

typedef struct reading {
    const bough_texture_set *set;
    float pixels;
} reading;

static float centre_of(uint32_t index) {
    return ((float)(index % BOUGH_SPRITE_SIDE) + 0.5f) / BOUGH_SPRITE_SIDE;
}

static float blend_at(const bough_mip *mip, float u, float v, int channel) {
    float x = glm_clamp(u * (float)mip->width - 0.5f, 0, (float)mip->width - 1);
    float y = glm_clamp(v * (float)mip->height - 0.5f, 0, (float)mip->height - 1);
    const uint8_t *first = (const uint8_t *)mip->bytes + 4 * ((size_t)y * mip->width + (size_t)x) + channel;
    size_t right = x > floorf(x) ? 4 : 0;
    size_t below = y > floorf(y) ? (size_t)4 * mip->width : 0;
    return glm_lerp(glm_lerp(first[0], first[right], x - floorf(x)),
                    glm_lerp(first[below], first[below + right], x - floorf(x)), y - floorf(y)) /
           255;
}

/* One channel, filtered, `shift` sprites right and down from a texel. */
static float read_at(const reading *from, bough_texture_role role, int channel, uint32_t index,
                     const float shift[2]) {
    const bough_atlas *atlas = &from->set->atlas;
    const bough_mip *mip = from->set->textures[role].mips;
    const bough_mip *last = mip + from->set->textures[role].mip_count - 1;
    while (mip < last && (float)mip->height > TEXELS_PER_PIXEL * from->pixels * (float)atlas->rows) {
        mip++;
    }
    uint32_t cell = index / BOUGH_SPRITE_TEXELS * atlas->frames;
    const uint32_t corner[2] = {cell % atlas->columns, cell / atlas->columns};
    float place[2] = {centre_of(index) + shift[0], centre_of(index / BOUGH_SPRITE_SIDE) + shift[1]};
    for (int axis = 0; axis < 2; axis++) {
        float margin = atlas->margin[axis];
        place[axis] = (float)corner[axis] + margin + (place[axis] - floorf(place[axis])) * (1 - 2 * margin);
    }
    return blend_at(mip, place[0] / (float)atlas->columns, place[1] / (float)atlas->rows, channel);
}

static bough_sprite_texel texel_of(float alpha, float twig, float random) {
    return (bough_sprite_texel){bough_unit_byte(alpha), bough_unit_byte(twig),
                                bough_unit_byte(fmaxf(alpha, twig)),
                                (uint8_t)(254 * (0.035f + 0.4f * random))};
}

/* The cut-off at one half, softened by how fast alpha changes from pixel to pixel. */
static float edge_at(const reading *from, uint32_t index, float alpha) {
    float step = (index % 2 ? 1.0f : -1.0f) / fmaxf(from->pixels, FEWEST_PIXELS);
    float change = fabsf(read_at(from, BOUGH_TEXTURE_LEAF_COLOR, 3, index, (float[]){step, 0}) - alpha) +
                   fabsf(read_at(from, BOUGH_TEXTURE_LEAF_COLOR, 3, index, (float[]){0, step}) - alpha);
    return glm_clamp_zo((alpha - 0.5f) / fmaxf(change, 1e-3f) + 0.5f);
}

/* This follows coverage() in cutout.glsl. */
static void read_texel(bough_sprites *sprites, const reading *from, uint32_t index, tally *sum) {
    static const float here[2] = {0, 0};
    float color[4];
    float marks[3];
    for (int i = 0; i < 4; i++) {
        color[i] = read_at(from, BOUGH_TEXTURE_LEAF_COLOR, i, index, here);
    }
    for (int i = 0; i < 3; i++) {
        marks[i] = read_at(from, BOUGH_TEXTURE_LEAF_SEASON, i, index, here);
    }
    float edge = edge_at(from, index, color[3]);
    float leaf = edge * fminf(2 * marks[1], 1);
    float twig = bough_ramp(0, 0.55f, color[3] * (1 - marks[1] - marks[2]));
    sprites->texels[index] = texel_of(leaf, twig, marks[0] * marks[1]);
    vec3s own = bough_color_load(
        (uint8_t[]){bough_unit_byte(color[0]), bough_unit_byte(color[1]), bough_unit_byte(color[2])});
    own = glms_vec3_lerp(own, v3_load(from->set->means.leaf), bough_ramp(0, 0.1f, marks[2]));
    float share = fminf(marks[1] / fmaxf(1 - marks[2], 0.01f), 1);
    /* tree.frag darkens the leaves that lie deep in a spray. */
    float tone = 0.55f + 0.7f * marks[0];
    sprites->looks[index] = (bough_sprite_look){glms_vec3_scale(own, glm_lerp(1, tone, share)), share};
    sum->leaves += leaf;
    sum->flowers += edge * marks[2];
    sum->translucency += leaf * read_at(from, BOUGH_TEXTURE_LEAF_NORMAL, 2, index, here);
}

static void paint_plain_texel(bough_sprites *sprites, uint32_t index) {
    float x = centre_of(index) - 0.5f;
    float y = centre_of(index / BOUGH_SPRITE_SIDE) - 0.5f;
    uint32_t random = bough_hash(index);
    bool leaf = x * x + y * y < 0.25f && bough_hash_unit(random) < PLAIN_DENSITY;
    sprites->texels[index] = texel_of(leaf, 0, bough_hash_unit(bough_hash(random)));
    sprites->looks[index] = (bough_sprite_look){bough_color_of(0x455E2A), 1};
}

static float mean_roughness(const bough_texture *relief) {
    return relief->mip_count > 0 ? blend_at(&relief->mips[relief->mip_count - 1], 0.5f, 0.5f, 2) : 1;
}

bool bough_sprites_create(bough_sprites *sprites, const bough_texture_set *textures, float pixels,
                          float shadow_pixels, bough_error *error) {
    bool painted = textures && textures->textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count > 0;
    *sprites =
        (bough_sprites){.count = painted ? textures->atlas.sprites : 1,
                        .bark_color = painted ? v3_load(textures->means.bark) : bough_color_of(0x5C5044)};
    sprites->bark_roughness = textures ? mean_roughness(&textures->textures[BOUGH_TEXTURE_BARK_NORMAL]) : 1;
    uint32_t count = sprites->count * BOUGH_SPRITE_TEXELS;
    sprites->texels = bough_allocate(NULL, count, sizeof *sprites->texels, error);
    sprites->looks = bough_allocate(NULL, count, sizeof *sprites->looks, error);
    if (!sprites->texels || !sprites->looks) {
        return false;
    }
    tally sum = {.leaves = 1};
    for (uint32_t i = 0; i < count; i++) {
        if (painted) {
            read_texel(sprites, &(reading){textures, shadow_pixels}, i, &(tally){0});
            uint8_t shadow = sprites->texels[i].shadow;
            read_texel(sprites, &(reading){textures, pixels}, i, &sum);
            sprites->texels[i].shadow = shadow;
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
    free(sprites->looks);
    *sprites = (bough_sprites){0};
}
