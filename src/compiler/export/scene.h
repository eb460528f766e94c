/* A model as other programs want it: one part for each material. */
#ifndef BOUGH_EXPORT_SCENE_H
#define BOUGH_EXPORT_SCENE_H

#include "compiler/io/bytes.h"

#include <bough/export.h>

typedef enum bough_material_kind {
    BOUGH_MATERIAL_BARK,
    BOUGH_MATERIAL_LEAVES,
    BOUGH_MATERIAL_IMPOSTOR,
    BOUGH_MATERIAL_KINDS
} bough_material_kind;

typedef struct bough_part {
    bough_material_kind kind;
    const bough_model *model;
    const bough_full_vertex *vertices;
    const uint32_t *indices; /* they count from `first_vertex` vertices before this part's */
    uint32_t first_vertex;
    uint32_t vertex_count;
    uint32_t index_count;
} bough_part;

typedef struct bough_scene {
    const char *name;
    bough_part parts[2]; /* none is empty */
    size_t part_count;
} bough_scene;

typedef struct bough_sheet bough_sheet;

/* Release the model whether or not it succeeds. */
bool bough_model_allocate(bough_model *model, const bough_mesh_plan *plan, bough_error *error);

bough_scene bough_scene_of(const bough_model *model, const bough_seed *seed);

/* Takes over the path and the content. */
bool bough_exported_add(bough_exported *exported, bough_bytes *path, bough_bytes *content,
                        bough_error *error);

/* Each fills `file`. OBJ also adds the files that go beside `path`. */
bool bough_export_glb(const bough_scene *scenes, uint32_t count, const bough_sheet *sheet, bough_bytes *file,
                      bough_error *error);
bool bough_export_obj(const bough_scene *scenes, uint32_t count, const bough_sheet *sheet, const char *path,
                      bough_bytes *file, bough_exported *exported, bough_error *error);

#endif
