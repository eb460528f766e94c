/* The chunks of a .mesh file, and their readers. docs/file-formats.md lays them out. */
#ifndef BOUGH_MESH_FILE_FORMAT_H
#define BOUGH_MESH_FILE_FORMAT_H

#include "runtime/seed/container.h"

#include <bough/mesh_file.h>

#define BOUGH_CHUNK_SEED BOUGH_TAG('S', 'E', 'E', 'D')
#define BOUGH_CHUNK_TREE BOUGH_TAG('T', 'R', 'E', 'E')
#define BOUGH_CHUNK_GEOMETRY BOUGH_TAG('G', 'E', 'O', 'M')

extern const bough_file_kind bough_mesh_file_kind;

/* `data` is aligned to 4, and the results point into it. */
bool bough_read_stored_tree(bough_cursor data, bough_stored_tree *tree, bough_error *error);
bool bough_read_stored_mesh(bough_cursor data, const bough_layout *layout, bough_stored_mesh *mesh,
                            bough_error *error);

/* How many of a chunk's indices are bark, which comes first. */
static inline uint32_t bough_chunk_bark(const bough_mesh_plan *plan, const bough_chunk *chunk) {
    uint32_t left =
        plan->bark_index_count > chunk->first_index ? plan->bark_index_count - chunk->first_index : 0;
    return left < chunk->index_count ? left : chunk->index_count;
}

#endif
