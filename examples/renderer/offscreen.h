/* An antialiased target whose picture is read back to memory. */
#ifndef BOUGH_RENDERER_OFFSCREEN_H
#define BOUGH_RENDERER_OFFSCREEN_H

#include "renderer/renderer.h"

typedef struct bough_offscreen {
    bough_target target; /* to draw into */
    int supersample;
    GLuint resolved; /* framebuffers */
    GLuint finished;
    GLuint renderbuffers[3];
    GLuint resolved_texture;
    GLuint program;
    GLuint no_vertices;
} bough_offscreen;

/* The target has four samples a pixel, and is `supersample` times the picture's size each way. Destroy it
 * whether or not this succeeds. */
bool bough_offscreen_create(bough_offscreen *offscreen, int width, int height, int supersample,
                            bough_error *error);
void bough_offscreen_destroy(bough_offscreen *offscreen);

/* Averages the target's samples into `resolved`. */
void bough_offscreen_resolve(const bough_offscreen *offscreen);

/* Writes width x height pixels of sRGB with straight alpha, top row first. */
bool bough_offscreen_read(const bough_offscreen *offscreen, uint8_t *pixels, bough_error *error);

#endif
