/* One mesh on the GPU, in any vertex layout. */
#ifndef BOUGH_RENDERER_MODEL_H
#define BOUGH_RENDERER_MODEL_H

#include <bough/forest.h>
#include <bough/mesh_file.h>
#include <epoxy/gl.h>

typedef struct bough_gpu_model {
    GLuint vertex_array;
    GLuint buffers[BOUGH_MAX_STREAMS + 1]; /* the streams, then the indices */
    bough_layout layout;
    bough_bounds bounds; /* in Bough's own space */
    bough_chunk *chunks;
    uint32_t chunk_count;
    uint32_t bark_index_count;
    bough_mesh_def def;
} bough_gpu_model;

/* Meshes the tree straight into GPU buffers. Destroy the model whether or not this succeeds. */
bool bough_gpu_model_create(bough_gpu_model *model, bough_tree *tree, const bough_mesh_def *def,
                            const bough_layout *layout, bough_error *error);

/* The same from one level of a .mesh file, which may be closed afterwards. */
bool bough_gpu_model_load(bough_gpu_model *model, const bough_mesh_file *file, uint32_t lod,
                          bough_error *error);

void bough_gpu_model_destroy(bough_gpu_model *model);

/* Draws it with the program in use: one call, unless it has several 16-bit chunks or lacks BOUGH_LEAF. */
void bough_gpu_model_draw(const bough_gpu_model *model, GLuint program);

/* A run of bough_drawn_tree in a buffer. */
typedef struct bough_gpu_copies {
    GLuint buffer;
    uint32_t first;
    uint32_t count;
} bough_gpu_copies;

/* Points the bound vertex array's instance attributes at them. */
void bough_gpu_copies_bind(bough_gpu_copies copies);

/* The same, instanced. With no copies it is drawn once, where the instance's attributes were last set. */
void bough_gpu_model_draw_copies(const bough_gpu_model *model, bough_gpu_copies copies, GLuint program);

#endif
