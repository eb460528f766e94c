/* One impostor on the GPU, shared by all the trees that borrow it. */
#ifndef BOUGH_RENDERER_IMPOSTOR_H
#define BOUGH_RENDERER_IMPOSTOR_H

#include "renderer/model.h"

#include <bough/impostor.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_impostor {
    GLuint textures[BOUGH_IMPOSTOR_TEXTURE_COUNT];
    GLuint vertex_array; /* it has no buffers */
    bough_impostor_info info;
} bough_gpu_impostor;

/* Destroy it whether or not this succeeds. The file may be closed afterwards. */
bool bough_gpu_impostor_create(bough_gpu_impostor *gpu, const bough_impostor *impostor, bough_error *error);
void bough_gpu_impostor_destroy(bough_gpu_impostor *gpu);

/* A box round the tree that it shows, once fitted. */
bough_bounds bough_gpu_impostor_bounds(const bough_gpu_impostor *gpu, const bough_impostor_fit *fit);

/* Draws it as bough_gpu_model_draw_copies draws a mesh. Its textures take the place of a material's. */
void bough_gpu_impostor_draw(const bough_gpu_impostor *gpu, const bough_impostor_fit *fit,
                             bough_gpu_copies copies, GLuint program);

#endif
