#include "renderer/material.h"

#include "renderer/fail.h"
#include "renderer/placeholder.h"

#include <math.h>

/* Of the season texture. */
enum {
    LEAF_CHANNEL = 1,
    FLOWER_CHANNEL = 2
};

static void upload(const bough_texture *texture, bough_texture_role role) {
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        const bough_mip *mip = &texture->mips[level];
        glTexImage2D(GL_TEXTURE_2D, (GLint)level, texture->srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                     (GLsizei)mip->width, (GLsizei)mip->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, mip->bytes);
    }
    bool tiles = role == BOUGH_TEXTURE_BARK_COLOR || role == BOUGH_TEXTURE_BARK_NORMAL;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)texture->mip_count - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

/* The mean of an sRGB texture's solid texels; with `marks`, of those that are wholly `part`. */
static void mean_color(const bough_texture *color, const bough_texture *marks, int part, float mean[3]) {
    const uint8_t(*texels)[4] = (const uint8_t(*)[4])color->mips[0].bytes;
    size_t count = color->mips[0].size / 4;
    size_t stride = count / 32768 | 1; /* odd, so that the samples do not line up in columns */
    bool masked = marks && marks->mips[0].size == color->mips[0].size;
    float sum[4] = {0, 0, 0, 1e-6f};
    for (size_t i = 0; i < count; i += stride) {
        if (texels[i][3] > 127 && (!masked || ((const uint8_t *)marks->mips[0].bytes)[i * 4 + part] > 240)) {
            for (int c = 0; c < 3; c++) {
                sum[c] += (float)texels[i][c] / 255;
            }
            sum[3]++;
        }
    }
    for (int c = 0; c < 3; c++) {
        mean[c] = powf(sum[c] / sum[3], 2.2f);
    }
}

bool bough_gpu_material_create(bough_gpu_material *material, const bough_seed *seed, bough_error *error) {
    *material = (bough_gpu_material){.atlas = {.sprites = 1, .frames = 1, .columns = 1, .rows = 1}};
    bough_placeholders placeholders;
    bough_placeholders_paint(&placeholders);
    const bough_texture *textures[BOUGH_TEXTURE_COUNT];
    glGenTextures(BOUGH_TEXTURE_COUNT, material->textures);
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        const bough_texture *own = seed ? bough_seed_texture(seed, role) : NULL;
        textures[role] = own ? own : &placeholders.textures[role];
        glBindTexture(GL_TEXTURE_2D, material->textures[role]);
        upload(textures[role], role);
    }
    if (seed) {
        material->atlas = bough_seed_atlas(seed);
    }
    mean_color(textures[BOUGH_TEXTURE_BARK_COLOR], NULL, 0, material->bark_mean);
    const bough_texture *marks = textures[BOUGH_TEXTURE_LEAF_SEASON];
    mean_color(textures[BOUGH_TEXTURE_LEAF_COLOR], marks, LEAF_CHANNEL, material->leaf_mean);
    mean_color(textures[BOUGH_TEXTURE_LEAF_COLOR], marks, FLOWER_CHANNEL, material->flower_mean);
    return bough_render_check("load the textures", error);
}

void bough_gpu_material_destroy(bough_gpu_material *material) {
    glDeleteTextures(BOUGH_TEXTURE_COUNT, material->textures);
    *material = (bough_gpu_material){0};
}

void bough_gpu_material_bind(const bough_gpu_material *material, GLuint program) {
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        glActiveTexture(GL_TEXTURE0 + role);
        glBindTexture(GL_TEXTURE_2D, material->textures[role]);
    }
    const bough_atlas *atlas = &material->atlas;
    glUniform3f(glGetUniformLocation(program, "u_atlas_grid"), (float)atlas->columns, (float)atlas->rows,
                (float)atlas->frames);
    glUniform2fv(glGetUniformLocation(program, "u_atlas_margin"), 1, atlas->margin);
    glUniform3fv(glGetUniformLocation(program, "u_bark_mean"), 1, material->bark_mean);
    glUniform3fv(glGetUniformLocation(program, "u_leaf_mean"), 1, material->leaf_mean);
    glUniform3fv(glGetUniformLocation(program, "u_flower_mean"), 1, material->flower_mean);
}
