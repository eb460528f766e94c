/* Writes what src/runtime/mesh_file reads. */
#ifndef BOUGH_MESH_FILE_WRITE_H
#define BOUGH_MESH_FILE_WRITE_H

#include "compiler/io/bytes.h"

#include <bough/tree.h>

/* Grows and meshes one variant of a compiled seed, into empty `file`. Fails as growing and meshing do. */
bool bough_write_mesh_file(bough_bytes *file, const bough_bytes *seed, uint32_t variant,
                           const bough_tree_def *limits, bough_error *error);

#endif
