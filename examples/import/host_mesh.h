/* Reads a mesh for plants to grow on. */
#ifndef BOUGH_IMPORT_HOST_MESH_H
#define BOUGH_IMPORT_HOST_MESH_H

#include <bough/surface.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_host_mesh {
    bough_triangle_list triangles; /* with packed positions, and indices */
    bough_bvh *bvh;
    bough_bounds bounds;
    float area;
} bough_host_mesh;

/* Reads OBJ, glTF, GLB or FBX as one list of triangles, with node transforms applied. An FBX's unit is turned
 * into metres, unless that leaves it under half a metre across, as when a converter wrote metres and called
 * them centimetres. Messages name the file. Release the mesh whether or not this succeeds. */
bool bough_host_mesh_load(bough_host_mesh *mesh, const char *path, bough_error *error);

/* The same from boxes, which may touch. */
bool bough_host_mesh_of_boxes(bough_host_mesh *mesh, const bough_bounds *boxes, uint32_t count,
                              bough_error *error);

void bough_host_mesh_release(bough_host_mesh *mesh);

/* The longest side of its box. */
float bough_host_mesh_size(const bough_host_mesh *mesh);

#ifdef __cplusplus
}
#endif

#endif
