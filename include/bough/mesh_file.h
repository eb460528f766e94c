/* A .mesh file holds one finished tree, for games that grow none at run time. Once open it never changes, so
 * all threads may use it at once. */
#ifndef BOUGH_MESH_FILE_H
#define BOUGH_MESH_FILE_H

#include <bough/mesh.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_mesh_file bough_mesh_file;

/* One level of detail, ready to upload, in the layout that bough_seed_layout gives. The pointers lead into
 * the file's bytes, at multiples of 16 from their start. Every index lies within its chunk. */
typedef struct bough_stored_mesh {
    bough_mesh_plan plan;
    const void *streams[BOUGH_MAX_STREAMS];
    size_t stream_sizes[BOUGH_MAX_STREAMS];
    const void *indices;
    size_t indices_size;
    bough_bounds bounds; /* at rest, in the layout's space */
} bough_stored_mesh;

typedef struct bough_stored_tree {
    uint32_t variant;
    uint32_t stem_count;
    uint32_t node_count;
    uint32_t leaf_count;
    bough_measures measures; /* in metres, with Y up */
    float trunk_hertz;
    /* The rest is in the layout's space and units. */
    float sway_margin; /* widens the bounds of any level, so that they hold it in any wind */
    uint32_t capsule_count;
    const bough_capsule *capsules; /* round the trunks and main limbs; in the file's bytes */
} bough_stored_tree;

/* Verifies `size` bytes and reads them in place: they must outlive the file, and be aligned to 4. Unless
 * `platform` is NULL, a file for any other is refused. Returns NULL with BOUGH_ERROR_FORMAT,
 * BOUGH_ERROR_VERSION, BOUGH_ERROR_PLATFORM, BOUGH_ERROR_ARGUMENT or BOUGH_ERROR_MEMORY. */
bough_mesh_file *bough_mesh_file_open(const void *bytes, size_t size, const char *platform,
                                      const bough_allocator *allocator, bough_error *error);

/* The same for a path; the file then owns its bytes. May also fail with BOUGH_ERROR_IO. */
bough_mesh_file *bough_mesh_file_load(const char *path, const char *platform,
                                      const bough_allocator *allocator, bough_error *error);

/* Accepts NULL. */
void bough_mesh_file_close(bough_mesh_file *file);

/* The file owns what these three return. */

/* Answers for the name, platform, layout, textures, seasons and ladder. Its one impostor shows this tree. */
const bough_seed *bough_mesh_file_seed(const bough_mesh_file *file);

/* The file's, until it is closed. */
const bough_stored_tree *bough_mesh_file_tree(const bough_mesh_file *file);

/* NULL past the last level that is a mesh. */
const bough_stored_mesh *bough_mesh_file_lod(const bough_mesh_file *file, uint32_t lod);

#ifdef __cplusplus
}
#endif

#endif
