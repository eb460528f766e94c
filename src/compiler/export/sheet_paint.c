/* Paints the sheet's cells from the seed's atlas, as it looks at midsummer. */
#include "compiler/export/sheet.h"

#include "compiler/image/color.h"
#include "compiler/lod/clump.h"
#include "runtime/base/hash.h"

#include <bough/season.h>

#include <math.h>
#include <string.h>

#define MIDSUMMER 0.5f

/* One mip of the atlas. */
typedef struct source {
    bough_atlas atlas;
    bough_image color;
    bough_image normal;
} source;

static bool drop_flowers(const bough_seed *seed, uint32_t level, const bough_image *color,
                         bough_error *error) {
    bough_season_state season = bough_seed_season(seed, MIDSUMMER);
    bough_mean_colors means = bough_seed_mean_colors(seed);
    bool in_bloom = season.blossom_opened > 0 && season.blossom_fallen < 1;
    if (in_bloom || means.flower[0] + means.flower[1] + means.flower[2] == 0) {
        return true;
    }
    bough_image marks = bough_decoded(bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_SEASON), level, error);
    for (uint32_t y = 0; marks.pixels && y < color->height; y++) {
        for (uint32_t x = 0; x < color->width; x++) {
            if (bough_texel_at(&marks, ((float)x + 0.5f) / (float)color->width,
                               ((float)y + 0.5f) / (float)color->height)[2] > 127) {
                uint8_t *texel = bough_image_at(color, x, y);
                bough_color_store(texel, bough_xyz(means.leaf[0], means.leaf[1], means.leaf[2]));
                texel[3] = 0;
            }
        }
    }
    bool ok = marks.pixels != NULL;
    bough_image_release(&marks);
    return ok;
}

/* The seed's mips keep the leaves' coverage, which filtering them here would not. */
static bool open_source(source *from, const bough_seed *seed, const bough_pattern *pattern,
                        bough_error *error) {
    uint32_t level = (uint32_t)log2f(fminf(pattern->repeats[0], pattern->repeats[1]));
    *from = (source){bough_seed_atlas(seed),
                     bough_decoded(bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_COLOR), level, error),
                     bough_decoded(bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_NORMAL), level, error)};
    return from->color.pixels && from->normal.pixels && drop_flowers(seed, level, &from->color, error);
}

typedef struct texel {
    uint8_t color[4];
    uint8_t normal[4];
} texel;

/* `place` runs from 0 to 1 across the sprite, and further in its margin. */
static texel read_sprite(const source *from, uint32_t sprite, const float place[2]) {
    const bough_atlas *atlas = &from->atlas;
    uint32_t cell = sprite * atlas->frames;
    const uint32_t corner[2] = {cell % atlas->columns, cell / atlas->columns};
    float u =
        ((float)corner[0] + atlas->margin[0] + place[0] * (1 - 2 * atlas->margin[0])) / (float)atlas->columns;
    float v =
        ((float)corner[1] + atlas->margin[1] + place[1] * (1 - 2 * atlas->margin[1])) / (float)atlas->rows;
    texel read;
    memcpy(read.color, bough_texel_at(&from->color, u, v), 4);
    memcpy(read.normal, bough_texel_at(&from->normal, u, v), 4);
    return read;
}

/* One of the grids of sprites that lie over each other, each sprite chosen and mirrored at random. It is
 * clear where no whole sprite fits. */
static texel read_layer(const source *from, const bough_pattern *pattern, uint32_t layer, const float card[2],
                        uint32_t *random) {
    float place[2];
    float corner[2];
    *random = layer;
    for (uint32_t axis = 0; axis < 2; axis++) {
        float shift = layer >> axis & 1 ? 0.5f : 0;
        float along = card[axis] * pattern->repeats[axis] - shift;
        float index = floorf(along);
        corner[axis] = index + shift;
        place[axis] = along - index;
        *random = bough_hash_pair(*random, (uint32_t)(int32_t)index);
    }
    for (uint32_t axis = 0; axis < 2; axis++) {
        place[axis] = *random >> axis & 1 ? 1 - place[axis] : place[axis];
    }
    texel read = read_sprite(from, (*random >> 2) % from->atlas.sprites, place);
    for (uint32_t axis = 0; axis < 2; axis++) {
        read.normal[axis] = *random >> axis & 1 ? 255 - read.normal[axis] : read.normal[axis];
    }
    read.color[3] =
        !pattern->clump || bough_clump_has_sprite(corner, pattern->repeats[0]) ? read.color[3] : 0;
    return read;
}

static texel read_pattern(const source *from, const bough_pattern *pattern, const float card[2]) {
    texel top = {0};
    uint32_t top_rank = 0;
    for (uint32_t layer = 0; layer < (pattern->clump ? 4U : 1U); layer++) {
        uint32_t random;
        texel read = read_layer(from, pattern, layer, card, &random);
        uint32_t rank = read.color[3] + (random >> 28) + 1;
        top = rank > top_rank ? read : top;
        top_rank = rank > top_rank ? rank : top_rank;
    }
    return top;
}

static void paint_cell(const source *from, const bough_pattern *pattern, uint32_t cell,
                       const uint32_t grid[2], const bough_image *color, const bough_image *normal) {
    const uint32_t size[2] = {color->width / grid[0], color->height / grid[1]};
    const float *margin = from->atlas.margin;
    for (uint32_t y = 0; y < size[1]; y++) {
        for (uint32_t x = 0; x < size[0]; x++) {
            const float card[2] = {(((float)x + 0.5f) / (float)size[0] - margin[0]) / (1 - 2 * margin[0]),
                                   (((float)y + 0.5f) / (float)size[1] - margin[1]) / (1 - 2 * margin[1])};
            texel read = bough_pattern_is_plain(pattern)
                             ? read_sprite(from, (cell - pattern->first_cell) % from->atlas.sprites, card)
                             : read_pattern(from, pattern, card);
            uint32_t left = cell % grid[0] * size[0];
            uint32_t top = cell / grid[0] * size[1];
            memcpy(bough_image_at(color, left + x, top + y), read.color, 4);
            memcpy(bough_image_at(normal, left + x, top + y), read.normal, 4);
        }
    }
}

/* The last pattern also fills the grid's spare cells, so that no black seeps into small mips. */
bool bough_sheet_paint(const bough_sheet *sheet, bough_image *color, bough_image *normal,
                       bough_error *error) {
    const bough_mip *mip = bough_seed_texture(sheet->seed, BOUGH_TEXTURE_LEAF_COLOR)->mips;
    bough_atlas atlas = bough_seed_atlas(sheet->seed);
    uint32_t grid[2];
    bough_sheet_grid(sheet, grid);
    uint32_t width = (mip->width + atlas.columns - 1) / atlas.columns * grid[0];
    uint32_t height = (mip->height + atlas.rows - 1) / atlas.rows * grid[1];
    bool ok =
        bough_image_create(color, width, height, error) && bough_image_create(normal, width, height, error);
    for (uint32_t i = 0; ok && i < sheet->pattern_count; i++) {
        const bough_pattern *pattern = &sheet->patterns[i];
        uint32_t end = i + 1 < sheet->pattern_count ? pattern[1].first_cell : grid[0] * grid[1];
        source from;
        ok = open_source(&from, sheet->seed, pattern, error);
        for (uint32_t cell = pattern->first_cell; ok && cell < end; cell++) {
            paint_cell(&from, pattern, cell, grid, color, normal);
        }
        bough_image_release(&from.color);
        bough_image_release(&from.normal);
    }
    return ok;
}
