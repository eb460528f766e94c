#ifndef BOUGH_MESH_FILE_ORDER_H
#define BOUGH_MESH_FILE_ORDER_H

#include <bough/mesh.h>

/* Reorders triangles for the vertex cache. Each stays in its chunk, and bark stays first. */
bool bough_order_triangles(const bough_mesh_plan *plan, void *indices, size_t index_size, bough_error *error);

#endif
