/* Levels of detail: a ladder of meshes from one skeleton, which may end in an impostor. */
#ifndef BOUGH_LOD_H
#define BOUGH_LOD_H

#include <bough/mesh.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_MESH_LODS 7
#define BOUGH_MAX_LODS (BOUGH_MAX_MESH_LODS + 1)

/* All that picking a level needs. It is plain data: copy it, store it or change it. */
typedef struct bough_ladder {
    uint32_t count;      /* levels, from 1 to BOUGH_MAX_LODS */
    uint32_t mesh_count; /* the same, or one fewer when the last level is an impostor */
    /* Level k has taken over once the tree is pixels[k] tall on screen. They fall; the first is not read. */
    float pixels[BOUGH_MAX_LODS];
    float fade; /* a level starts to show at 1 + fade times that size; 0 switches at once */
} bough_ladder;

/* Draw level `lod` and, if `blend` is above 0, level `lod + 1` over that share of its pixels. */
typedef struct bough_lod_choice {
    uint32_t lod;
    float blend; /* 0 up to 1 */
} bough_lod_choice;

/* A seed without textures has no impostor. */
bough_ladder bough_seed_ladder(const bough_seed *seed);

/* The most triangles that any variant has at a level; 0 where there is no such level or no limit. */
uint32_t bough_seed_lod_budget(const bough_seed *seed, uint32_t lod);

/* A level's options before they are fitted to a tree. Past the last mesh, they are the last mesh's. */
bough_mesh_def bough_seed_lod_def(const bough_seed *seed, uint32_t lod);

/* The options that mesh the tree at a level below `mesh_count`, within that level's budget. It only counts,
 * and replaces the tree's plan: pass `def` to bough_tree_plan_mesh next. Fails with BOUGH_ERROR_ARGUMENT for
 * another level, BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY. */
bool bough_tree_fit_lod(bough_tree *tree, const bough_seed *seed, uint32_t lod, bough_mesh_def *def,
                        bough_error *error);

/* How many pixels tall a tree looks. `focal_pixels` is the picture's height over 2 tan(vertical field of
 * view / 2); scale it to trade detail for speed. */
float bough_screen_size(float height, float distance, float focal_pixels);

/* A size that is not a number gets level 0. */
bough_lod_choice bough_pick_lod(const bough_ladder *ladder, float pixels);

#ifdef __cplusplus
}
#endif

#endif
