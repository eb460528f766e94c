#include "renderer/material.h"

#include "renderer/fail.h"
#include "renderer/placeholder.h"

/* Linear, then sRGB. */
static const struct {
    GLenum internal[2];
    const char *extension;
} formats[BOUGH_TEXTURE_FORMAT_COUNT] = {
    {{GL_RGBA8, GL_SRGB8_ALPHA8}, NULL},
    {{GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB_S3TC_DXT1_EXT}, "GL_EXT_texture_compression_s3tc"},
    {{GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT},
     "GL_EXT_texture_compression_s3tc"},
    {{GL_COMPRESSED_RGBA_ASTC_4x4_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR},
     "GL_KHR_texture_compression_astc_ldr"},
    {{GL_COMPRESSED_RGBA_ASTC_6x6_KHR, GL_COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR},
     "GL_KHR_texture_compression_astc_ldr"},
};

static const GLint swizzles[][4] = {[BOUGH_SWAP_NONE] = {GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA},
                                    [BOUGH_SWAP_RED_ALPHA] = {GL_ALPHA, GL_GREEN, GL_BLUE, GL_RED},
                                    [BOUGH_SWAP_GREEN_ALPHA] = {GL_RED, GL_ALPHA, GL_BLUE, GL_GREEN}};

static void upload_mip(const bough_texture *texture, uint32_t level) {
    const bough_mip *mip = &texture->mips[level];
    GLenum internal = formats[texture->format].internal[texture->srgb];
    if (texture->format == BOUGH_TEXTURE_RGBA8) {
        glTexImage2D(GL_TEXTURE_2D, (GLint)level, (GLint)internal, (GLsizei)mip->width, (GLsizei)mip->height,
                     0, GL_RGBA, GL_UNSIGNED_BYTE, mip->bytes);
    } else {
        glCompressedTexImage2D(GL_TEXTURE_2D, (GLint)level, internal, (GLsizei)mip->width,
                               (GLsizei)mip->height, 0, (GLsizei)mip->size, mip->bytes);
    }
}

bool bough_gpu_texture_upload(const bough_texture *texture, bool tiles, bough_error *error) {
    const char *extension = formats[texture->format].extension;
    if (extension && !epoxy_has_gl_extension(extension)) {
        return bough_render_fail(
            error, BOUGH_ERROR_ARGUMENT,
            "this driver lacks %s, which the file's textures need; compile it for another platform",
            extension);
    }
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        upload_mip(texture, level);
    }
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, swizzles[texture->swap]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)texture->mip_count - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return true;
}

bool bough_gpu_material_create(bough_gpu_material *material, const bough_seed *seed, bough_error *error) {
    *material = (bough_gpu_material){.atlas = {.sprites = 1, .frames = 1, .columns = 1, .rows = 1}};
    bough_placeholders placeholders;
    bough_placeholders_paint(&placeholders);
    glGenTextures(BOUGH_TEXTURE_COUNT, material->textures);
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        const bough_texture *own = seed ? bough_seed_texture(seed, role) : NULL;
        bool tiles = role == BOUGH_TEXTURE_BARK_COLOR || role == BOUGH_TEXTURE_BARK_NORMAL;
        glBindTexture(GL_TEXTURE_2D, material->textures[role]);
        if (!bough_gpu_texture_upload(own ? own : &placeholders.textures[role], tiles, error)) {
            return false;
        }
    }
    material->means = placeholders.means;
    if (seed && bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_COLOR)) {
        material->atlas = bough_seed_atlas(seed);
        material->means = bough_seed_mean_colors(seed);
    }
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
    glUniform3fv(glGetUniformLocation(program, "u_bark_mean"), 1, material->means.bark);
    glUniform3fv(glGetUniformLocation(program, "u_leaf_mean"), 1, material->means.leaf);
    glUniform3fv(glGetUniformLocation(program, "u_flower_mean"), 1, material->means.flower);
}
