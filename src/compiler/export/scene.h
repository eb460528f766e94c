/* A model as other programs want it: one part for each material, with plain UVs and PNG images. */
#ifndef BOUGH_EXPORT_SCENE_H
#define BOUGH_EXPORT_SCENE_H

#include "compiler/io/bytes.h"

#include <bough/export.h>
#include <bough/texture.h>

typedef enum bough_map {
    BOUGH_MAP_COLOR,
    BOUGH_MAP_NORMAL,
    BOUGH_MAP_ROUGHNESS, /* bark only; grey */
    BOUGH_MAP_OPACITY,   /* leaves only; grey */
    BOUGH_MAP_COUNT
} bough_map;

/* Bark, leaves, tiled leaves and an impostor. */
#define BOUGH_MATERIAL_KINDS 4

typedef struct bough_part {
    const char *material;
    bool is_leaves;
    bool is_impostor; /* which is cut out as leaves are */
    bool tiled;       /* its cards repeat their sprite, so its images hold one sprite and not the atlas */
    const bough_full_vertex *vertices;
    const uint32_t *indices; /* they count from `first_vertex` vertices before this part's */
    uint32_t first_vertex;
    uint32_t vertex_count;
    uint32_t index_count;
    float color[3]; /* linear; these two stand in where there is no image */
    float roughness;
    const bough_texture *color_texture;
    const bough_texture *normal_texture;
    bough_atlas atlas;
} bough_part;

typedef struct bough_scene {
    const char *name;
    bough_part parts[2]; /* none is empty */
    size_t part_count;
} bough_scene;

/* Release the model whether or not it succeeds. */
bool bough_model_allocate(bough_model *model, const bough_mesh_plan *plan, bough_error *error);

bough_scene bough_scene_of(const bough_model *model, const bough_seed *seed);

/* Parts of one kind, from one seed, share a material. */
static inline int bough_material_kind(const bough_part *part) {
    return part->is_impostor ? BOUGH_MATERIAL_KINDS - 1 : part->is_leaves + part->tiled;
}

/* The vertex's UV in the part's images. */
void bough_part_uv(const bough_part *part, const bough_full_vertex *vertex, float uv[2]);

bool bough_part_has_map(const bough_part *part, bough_map map);

/* Adds the PNG of a map that the part has. */
void bough_part_add_png(const bough_part *part, bough_map map, bough_bytes *png);

/* Takes over the path and the content. */
bool bough_exported_add(bough_exported *exported, bough_bytes *path, bough_bytes *content,
                        bough_error *error);

/* Each fills `file`. OBJ also adds the files that go beside `path`. */
bool bough_export_glb(const bough_scene *scenes, uint32_t count, bough_bytes *file, bough_error *error);
bool bough_export_obj(const bough_scene *scenes, uint32_t count, const char *path, bough_bytes *file,
                      bough_exported *exported, bough_error *error);

#endif
