/* Every level of detail of one tree on the GPU, and the instances that show one or blend two. */
#ifndef BOUGH_RENDERER_LADDER_H
#define BOUGH_RENDERER_LADDER_H

#include "renderer/renderer.h"

#include <bough/lod.h>

typedef struct bough_gpu_ladder {
    bough_ladder ladder;
    bough_gpu_model models[BOUGH_MAX_MESH_LODS];
    bough_gpu_impostor impostor;
    bough_impostor_fit fit;
} bough_gpu_ladder;

/* Loads the levels from `first` to `last`, or as many of those as there are. Destroy the ladder whether or
 * not this succeeds. */
bool bough_gpu_ladder_create(bough_gpu_ladder *gpu, bough_tree *tree, const bough_seed *seed,
                             const bough_layout *layout, uint32_t first, uint32_t last, bough_error *error);

/* The same from a .mesh file, which may be closed afterwards. */
bool bough_gpu_ladder_load(bough_gpu_ladder *gpu, const bough_mesh_file *file, uint32_t first, uint32_t last,
                           bough_error *error);

void bough_gpu_ladder_destroy(bough_gpu_ladder *gpu);

/* Copies `placed` once, or twice during a transition, and gives each copy its level. Returns how many. */
size_t bough_gpu_ladder_show(const bough_gpu_ladder *gpu, bough_lod_choice choice,
                             const bough_instance *placed, bough_instance shown[2]);

#endif
