/* The ladder as a seed holds it. */
#ifndef BOUGH_LOD_LODS_H
#define BOUGH_LOD_LODS_H

#include "runtime/seed/container.h"

#include <bough/impostor.h>
#include <bough/lod.h>

#define BOUGH_CHUNK_LOD BOUGH_TAG('L', 'O', 'D', 'M')
#define BOUGH_CHUNK_IMPOSTOR BOUGH_TAG('I', 'M', 'P', 'O')
#define BOUGH_CHUNK_IMPOSTOR_TEXTURE BOUGH_TAG('I', 'M', 'P', 'T')

#define BOUGH_LOD_FADE 0.25f
#define BOUGH_LARGEST_LEAF_SCALE 100.0f
#define BOUGH_MAX_IMPOSTOR_GRID 32

typedef struct bough_recipe {
    uint32_t budget; /* 0 for no limit */
    float pixels;
    bough_mesh_def mesh;
} bough_recipe;

typedef struct bough_lods {
    uint32_t mesh_count;
    uint32_t impostor_count;
    bough_recipe recipes[BOUGH_MAX_MESH_LODS];
    bough_impostor impostors[BOUGH_MAX_IMPOSTORS];
} bough_lods;

bool bough_is_lod_chunk(const bough_file_chunk *chunk);

/* Reads into zeroed `lods`. Chunks come in order, an impostor's textures after it. */
bool bough_lods_read(bough_lods *lods, const bough_file_chunk *chunk, bough_error *error);

/* Checks that each impostor is whole. A file without levels gets `full` as its only one. */
bool bough_lods_finish(bough_lods *lods, const bough_mesh_def *full, bough_error *error);

bough_ladder bough_lods_ladder(const bough_lods *lods, float impostor_pixels);

uint32_t bough_leaf_triangles(const bough_mesh_def *def, uint32_t leaves);

/* Replaces the tree's plan. */
bool bough_count_bark(bough_tree *tree, const bough_mesh_def *def, uint32_t *triangles, bough_error *error);

/* Adjusts a recipe until the tree is within its budget. */
bool bough_fit_recipe(bough_tree *tree, const bough_recipe *recipe, bough_mesh_def *def, bough_error *error);

bough_crown_shape bough_crown_shape_of(const bough_skeleton *skeleton);

#endif
