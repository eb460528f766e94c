#include "renderer/placeholder.h"

#include <cglm/util.h>
#include <math.h>
#include <string.h>

#define SIZE BOUGH_PLACEHOLDER_SIZE
#define LEAVES 7
#define LEAF_LENGTH 0.42f
#define TWIG_TOP 0.44f

static const uint8_t bark_color[4] = {92, 80, 68, 255};
static const uint8_t bark_normal[4] = {128, 128, 230, 255};
static const uint8_t leaf_normal[4] = {128, 128, 170, 255};

static uint8_t to_byte(float value) {
    return (uint8_t)lroundf(glm_clamp_zo(value) * 255);
}

/* Alpha for a point `inside` an outline by that share of the sprite. */
static uint8_t edge_alpha(float inside) {
    return to_byte(0.5f + inside * SIZE / 2);
}

/* Leaf 0 ends the twig, and the others pair off down it. `x` is from the twig and `y` from the top. */
static void paint_leaf(int leaf, float x, float y, uint8_t color[4], uint8_t marks[4]) {
    int pair = (leaf + 1) / 2;
    float angle = (leaf % 2 ? 1.0f : -1.0f) * 0.72f * sqrtf((float)pair);
    float rise = TWIG_TOP + 0.14f * (float)pair - y;
    float along = (x * sinf(angle) + rise * cosf(angle)) / LEAF_LENGTH;
    float aside = fabsf(x * cosf(angle) - rise * sinf(angle));
    uint8_t alpha = edge_alpha(0.36f * along * (1 - along) - aside);
    if (alpha > color[3]) {
        float random = (float)(leaf * 3 % LEAVES) / (LEAVES - 1);
        memcpy(color,
               (uint8_t[]){to_byte(0.24f + 0.06f * random), to_byte(0.35f + 0.04f * random), 42, alpha}, 4);
        memcpy(marks, (uint8_t[]){to_byte(random), 255, 0, to_byte(along)}, 4);
    }
}

static void paint_texel(float x, float y, uint8_t color[4], uint8_t marks[4]) {
    memcpy(color, (uint8_t[]){69, 94, 42, 0}, 4);
    memcpy(marks, (uint8_t[]){128, 255, 0, 255}, 4);
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        paint_leaf(leaf, x, y, color, marks);
    }
    if (y > TWIG_TOP && fabsf(x) < 1.0f / SIZE) {
        memcpy(color, bark_color, 4);
        memset(marks, 0, 4);
    }
}

static bough_texture square(const void *bytes, uint32_t size, bool srgb) {
    return (bough_texture){
        .srgb = srgb, .mip_count = 1, .mips = {{bytes, (size_t)size * size * 4, size, size}}};
}

void bough_placeholders_paint(bough_placeholders *placeholders) {
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            paint_texel(((float)x + 0.5f) / SIZE - 0.5f, ((float)y + 0.5f) / SIZE, placeholders->color[y][x],
                        placeholders->marks[y][x]);
        }
    }
    placeholders->means =
        (bough_mean_colors){.bark = {0.106f, 0.078f, 0.055f}, .leaf = {0.056f, 0.112f, 0.019f}};
    bough_texture *textures = placeholders->textures;
    textures[BOUGH_TEXTURE_BARK_COLOR] = square(bark_color, 1, true);
    textures[BOUGH_TEXTURE_BARK_NORMAL] = square(bark_normal, 1, false);
    textures[BOUGH_TEXTURE_LEAF_COLOR] = square(placeholders->color, SIZE, true);
    textures[BOUGH_TEXTURE_LEAF_NORMAL] = square(leaf_normal, 1, false);
    textures[BOUGH_TEXTURE_LEAF_SEASON] = square(placeholders->marks, SIZE, false);
}
