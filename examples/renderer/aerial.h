/* An aerial picture as the ground. */
#ifndef BOUGH_RENDERER_AERIAL_H
#define BOUGH_RENDERER_AERIAL_H

#include <bough/base.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_aerial {
    GLuint texture;
    float metres[2]; /* the caller sets how far it reaches from the origin, along X and Z */
} bough_gpu_aerial;

/* `rgba` is 8-bit sRGB, rows from the top down. Destroy it whether or not this succeeds. */
bool bough_gpu_aerial_create(bough_gpu_aerial *aerial, const uint8_t *rgba, uint32_t width, uint32_t height,
                             bough_error *error);
void bough_gpu_aerial_destroy(bough_gpu_aerial *aerial);

/* Uses a program made from aerial.frag, and gives it the picture. */
void bough_gpu_aerial_bind(const bough_gpu_aerial *aerial, GLuint program);

#endif
