/* A species' textures on the GPU, shared by all its variants. */
#ifndef BOUGH_RENDERER_MATERIAL_H
#define BOUGH_RENDERER_MATERIAL_H

#include <bough/texture.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_material {
    GLuint textures[BOUGH_TEXTURE_COUNT];
    bough_atlas atlas;
    bough_mean_colors means;
} bough_gpu_material;

/* Fills the bound texture, in any format that the driver has. */
bool bough_gpu_texture_upload(const bough_texture *texture, bool tiles, bough_error *error);

/* A seed without textures, or a NULL one, gets plain placeholders. The seed may be closed afterwards. */
bool bough_gpu_material_create(bough_gpu_material *material, const bough_seed *seed, bough_error *error);
void bough_gpu_material_destroy(bough_gpu_material *material);

/* Binds the textures, and sets their uniforms in the program in use. */
void bough_gpu_material_bind(const bough_gpu_material *material, GLuint program);

#endif
