/* Trees as glTF binary (GLB) or OBJ. Link bough::compiler. The host's locale makes no difference. */
#ifndef BOUGH_EXPORT_H
#define BOUGH_EXPORT_H

#include <bough/compiler.h>
#include <bough/impostor.h>
#include <bough/mesh_file.h>
#include <bough/wind.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A mesh in the full layout, bark first. Its vertices may be changed before it is exported. */
typedef struct bough_model {
    bough_full_vertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t bark_vertex_count;
    uint32_t bark_index_count;
    bough_bounds bounds;
    bool sways;                     /* a GLB then holds its wind data; posing clears it, and so may you */
    const bough_impostor *impostor; /* what its one quad shows, or NULL for a mesh */
} bough_model;

/* Plans and writes the tree's mesh, and fails as those two steps do, leaving `model` zeroed. */
bool bough_model_build(bough_model *model, bough_tree *tree, const bough_mesh_def *def, bough_error *error);

/* The same from one level of a .mesh file, whatever its platform. Attributes that it lacks get neutral
 * values. Fails with BOUGH_ERROR_ARGUMENT, BOUGH_ERROR_FORMAT or BOUGH_ERROR_MEMORY. */
bool bough_model_read(bough_model *model, const bough_mesh_file *file, uint32_t lod, bough_error *error);

/* A quad that faces +Z, with the impostor's view from there; fit it with bough_tree_fit_billboard. The
 * impostor must outlive the model. Fails with BOUGH_ERROR_MEMORY, leaving `model` zeroed. */
bool bough_model_build_impostor(bough_model *model, const bough_impostor *impostor,
                                const bough_impostor_fit *fit, bough_error *error);

/* Moves the vertices, and the bounds, to where the wind has them now. Call it once. Fails with
 * BOUGH_ERROR_MEMORY, changing nothing. */
bool bough_model_pose(bough_model *model, const bough_wind_block *wind, bough_error *error);

/* Frees what it holds and zeroes it. */
void bough_model_release(bough_model *model);

#define BOUGH_MAX_EXPORTED_FILES 16

/* Files in memory, for bough_write_files. The one that was asked for comes last. */
typedef struct bough_exported {
    bough_file files[BOUGH_MAX_EXPORTED_FILES];
    size_t count;
} bough_exported;

/* Makes a .glb, or a .obj with its MTL and images, by the extension of `path`; nothing is written to disk.
 * The materials, "bark" and "leaves", take the textures of `seed`, which may be NULL. Fails with
 * BOUGH_ERROR_ARGUMENT (another extension, or no triangles), BOUGH_ERROR_LIMIT (a GLB past 4 GB) or
 * BOUGH_ERROR_MEMORY, leaving `exported` zeroed. */
bool bough_export(const bough_model *model, const bough_seed *seed, const char *path,
                  bough_exported *exported, bough_error *error);

/* The same for the levels of a ladder, as meshes named NAME_LOD0, NAME_LOD1 and so on. */
bool bough_export_ladder(const bough_model *models, uint32_t count, const bough_seed *seed, const char *path,
                         bough_exported *exported, bough_error *error);

/* Frees what it holds and zeroes it. */
void bough_exported_release(bough_exported *exported);

#ifdef __cplusplus
}
#endif

#endif
