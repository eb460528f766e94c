/* Draws a sketch's leaf meshes over their canvas. Every call needs a current context. */
#ifndef BOUGH_FORGE_LEAVES_EASEL_H
#define BOUGH_FORGE_LEAVES_EASEL_H

#include "compiler/painter/spray.h"
#include "forge/leaves/choice.h"
#include "forge/view/studio.h"

typedef struct leaf_easel {
    GLuint program;
    GLuint vertex_array;
    GLuint buffer;
    GLuint brushes[BOUGH_MAX_BRUSHES]; /* textures in sRGB, tip first, that a widget may show too */
    float aspects[BOUGH_MAX_BRUSHES];
    uint64_t brush_keys[BOUGH_MAX_BRUSHES];
    GLsizei
        ends[BOUGH_MAX_BRUSHES + 2]; /* of the vertices of the canvas, the twigs and each brush's leaves */
} leaf_easel;

/* Starts zeroed, and may be loaded again and again. */
bool load_easel(leaf_easel *easel, const spray_sketch *sketch, bough_error *error);
void release_easel(leaf_easel *easel);

/* `chosen` is the index of the leaf to light up, or -1. */
void draw_easel(const leaf_easel *easel, const view *eye, int chosen, bough_target target);

#endif
