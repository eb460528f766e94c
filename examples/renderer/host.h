/* A wall, a ruin or anything else that ivy grows on, drawn as plain masonry. */
#ifndef BOUGH_RENDERER_HOST_H
#define BOUGH_RENDERER_HOST_H

#include <bough/surface.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_host {
    GLuint vertex_array;
    GLuint buffers[2];
    GLsizei index_count;
    /* The caller sets the rest. */
    float position[3];
    bough_bounds shaded; /* the part that needs shadows, in the mesh's own space */
    float scale;         /* the ivy's: it sizes the stones, and the shade between leaves */
} bough_gpu_host;

/* The list must have indices. Destroy the host whether or not this succeeds. */
bool bough_gpu_host_create(bough_gpu_host *host, const bough_triangle_list *triangles, bough_error *error);
void bough_gpu_host_destroy(bough_gpu_host *host);

/* Uses a program made from host.vert, and draws it. Accepts a NULL host. */
void bough_gpu_host_draw(const bough_gpu_host *host, GLuint program);

#endif
