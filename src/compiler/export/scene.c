#include "compiler/export/scene.h"

#include "compiler/image/image.h"

#include <math.h>
#include <stdlib.h>

static bool repeats_sprites(const bough_part *part) {
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        const float *uv = part->vertices[i].texcoord;
        if (fabsf(uv[0] - 0.5f) > 0.501f || fabsf(uv[1] - 0.5f) > 0.501f) {
            return true;
        }
    }
    return false;
}

static void take_textures(bough_part *part, const bough_seed *seed) {
    part->color_texture =
        bough_seed_texture(seed, part->is_leaves ? BOUGH_TEXTURE_LEAF_COLOR : BOUGH_TEXTURE_BARK_COLOR);
    part->normal_texture =
        bough_seed_texture(seed, part->is_leaves ? BOUGH_TEXTURE_LEAF_NORMAL : BOUGH_TEXTURE_BARK_NORMAL);
    part->atlas = bough_seed_atlas(seed);
}

/* Its normals are in the tree's space, which other programs' materials cannot read. */
static bough_part impostor_part(const bough_model *model) {
    return (bough_part){.material = "impostor",
                        .is_leaves = true,
                        .is_impostor = true,
                        .vertices = model->vertices,
                        .indices = model->indices,
                        .vertex_count = model->vertex_count,
                        .index_count = model->index_count,
                        .roughness = 1,
                        .color_texture = &model->impostor->textures[BOUGH_IMPOSTOR_COLOR],
                        .atlas = {.sprites = 1, .frames = 1, .columns = 1, .rows = 1}};
}

bough_scene bough_scene_of(const bough_model *model, const bough_seed *seed) {
    bough_scene scene = {.name = seed && *bough_seed_name(seed) ? bough_seed_name(seed) : "tree"};
    if (model->impostor) {
        scene.parts[scene.part_count++] = impostor_part(model);
        return scene;
    }
    if (model->bark_index_count > 0) {
        scene.parts[scene.part_count++] = (bough_part){.material = "bark",
                                                       .vertices = model->vertices,
                                                       .indices = model->indices,
                                                       .vertex_count = model->bark_vertex_count,
                                                       .index_count = model->bark_index_count,
                                                       .color = {0.16f, 0.11f, 0.07f},
                                                       .roughness = 0.9f};
    }
    if (model->index_count > model->bark_index_count) {
        bough_part *leaves = &scene.parts[scene.part_count++];
        *leaves = (bough_part){.material = "leaves",
                               .is_leaves = true,
                               .vertices = model->vertices + model->bark_vertex_count,
                               .indices = model->indices + model->bark_index_count,
                               .first_vertex = model->bark_vertex_count,
                               .vertex_count = model->vertex_count - model->bark_vertex_count,
                               .index_count = model->index_count - model->bark_index_count,
                               .color = {0.08f, 0.2f, 0.04f},
                               .roughness = 0.7f};
        leaves->tiled = repeats_sprites(leaves);
    }
    for (size_t i = 0; seed && i < scene.part_count; i++) {
        take_textures(&scene.parts[i], seed);
    }
    return scene;
}

void bough_part_uv(const bough_part *part, const bough_full_vertex *vertex, float uv[2]) {
    uv[0] = vertex->texcoord[0];
    uv[1] = vertex->texcoord[1];
    if (!part->is_leaves || part->tiled || !part->color_texture) {
        return;
    }
    const bough_atlas *atlas = &part->atlas;
    uint32_t cell = (uint32_t)vertex->leaf[2] % atlas->sprites * atlas->frames;
    const uint32_t place[2] = {cell % atlas->columns, cell / atlas->columns};
    const uint32_t cells[2] = {atlas->columns, atlas->rows};
    for (int axis = 0; axis < 2; axis++) {
        float margin = atlas->margin[axis];
        uv[axis] = ((float)place[axis] + margin + uv[axis] * (1 - 2 * margin)) / (float)cells[axis];
    }
}

static const bough_texture *source_of(const bough_part *part, bough_map map) {
    return map == BOUGH_MAP_COLOR || map == BOUGH_MAP_OPACITY ? part->color_texture : part->normal_texture;
}

bool bough_part_has_map(const bough_part *part, bough_map map) {
    return source_of(part, map) && map != (part->is_leaves ? BOUGH_MAP_ROUGHNESS : BOUGH_MAP_OPACITY);
}

static void convert_texel(bough_map map, const uint8_t *from, uint8_t *to, uint32_t channels) {
    for (uint32_t channel = 0; channel < channels; channel++) {
        to[channel] = from[map == BOUGH_MAP_ROUGHNESS ? 2 : map == BOUGH_MAP_OPACITY ? 3 : channel];
    }
    if (map == BOUGH_MAP_NORMAL) {
        float x = (float)from[0] / 127.5f - 1;
        float y = (float)from[1] / 127.5f - 1;
        to[2] = (uint8_t)(128 + 127.49f * sqrtf(fmaxf(0, 1 - x * x - y * y)));
    }
}

/* Along one axis, the texels to keep: all of them, or those inside the margin of the first cell. */
static uint32_t kept_span(const bough_part *part, int axis, uint32_t side, uint32_t *first) {
    uint32_t cell = side / (axis == 0 ? part->atlas.columns : part->atlas.rows);
    *first = 0;
    if (!part->tiled || cell == 0) {
        return side;
    }
    *first = (uint32_t)((float)cell * part->atlas.margin[axis]);
    return cell - 2 * *first;
}

void bough_part_add_png(const bough_part *part, bough_map map, bough_bytes *png) {
    const bough_mip *mip = &source_of(part, map)->mips[0];
    uint32_t channels = map >= BOUGH_MAP_ROUGHNESS ? 1 : map == BOUGH_MAP_COLOR && part->is_leaves ? 4 : 3;
    uint32_t left, top;
    uint32_t width = kept_span(part, 0, mip->width, &left);
    uint32_t height = kept_span(part, 1, mip->height, &top);
    uint8_t *texels = bough_texture_decode(source_of(part, map), 0, NULL);
    uint8_t *pixels = texels ? malloc((size_t)width * height * channels) : NULL;
    for (size_t y = 0; pixels && y < height; y++) {
        const uint8_t *row = texels + ((top + y) * mip->width + left) * 4;
        for (size_t x = 0; x < width; x++) {
            convert_texel(map, row + x * 4, pixels + (y * width + x) * channels, channels);
        }
    }
    size_t size = 0;
    uint8_t *encoded = pixels ? bough_image_encode_png(pixels, width, height, channels, &size, NULL) : NULL;
    png->failed = png->failed || !encoded;
    bough_bytes_add(png, encoded, size);
    free(encoded);
    free(pixels);
    free(texels);
}
