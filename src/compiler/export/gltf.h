/* Builds a GLB of any number of meshes and nodes. */
#ifndef BOUGH_EXPORT_GLTF_H
#define BOUGH_EXPORT_GLTF_H

#include "compiler/export/sheet.h"

#include <cJSON.h>

typedef struct bough_gltf {
    cJSON *root;
    bough_bytes binary;
    int node_count;
    bool uses_specular;
} bough_gltf;

/* The materials that one seed's meshes share. It starts zeroed. */
typedef struct bough_gltf_materials {
    int numbers[BOUGH_MATERIAL_KINDS]; /* counting from 1 */
} bough_gltf_materials;

bough_gltf bough_gltf_begin(void);

/* The scene must have a part. Returns the mesh's index. A lack of memory shows at the end. */
int bough_gltf_add_mesh(bough_gltf *gltf, const bough_scene *scene, const bough_sheet *sheet,
                        bough_gltf_materials *materials);

cJSON *bough_gltf_add_node(bough_gltf *gltf, const char *name, int mesh);
void bough_gltf_add_floats(cJSON *object, const char *key, const float *values, int count);

/* Fills an empty `file`, which the caller releases, and frees the rest. Fails with BOUGH_ERROR_LIMIT. */
bool bough_gltf_end(bough_gltf *gltf, bough_bytes *file, bough_error *error);

#endif
