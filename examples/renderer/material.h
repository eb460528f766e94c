/* A species' textures on the GPU, shared by all its variants. */
#ifndef BOUGH_RENDERER_MATERIAL_H
#define BOUGH_RENDERER_MATERIAL_H

#include <bough/texture.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_material {
    GLuint textures[BOUGH_TEXTURE_COUNT];
    bough_atlas atlas;
    float bark_mean[3]; /* linear colours */
    float leaf_mean[3];
    float flower_mean[3];
} bough_gpu_material;

/* A seed without textures, or a NULL one, gets plain placeholders. The seed may be closed afterwards. */
bool bough_gpu_material_create(bough_gpu_material *material, const bough_seed *seed, bough_error *error);
void bough_gpu_material_destroy(bough_gpu_material *material);

/* Binds the textures, and sets their uniforms in the program in use. */
void bough_gpu_material_bind(const bough_gpu_material *material, GLuint program);

#endif
