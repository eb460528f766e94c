/* Turns a species' XML into a seed or a .mesh file. Link bough::compiler. The host's locale makes no
 * difference. */
#ifndef BOUGH_COMPILER_H
#define BOUGH_COMPILER_H

#include <bough/texture.h>
#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_compile_def {
    const char *platform; /* "desktop" (the default), "mobile", "web", or the path of a <platform> file */
    bool textures;        /* true by default; without them no image is read */
    bool
        compress; /* true by default; false is quicker, and leaves the textures as RGBA, as they were baked */
    bool mesh;    /* makes a .mesh file of `variant`, in place of a seed */
    uint32_t variant;
    bool
        far_levels; /* true by default; false is quicker, and levels past LOD 0 then keep only their counts */
    bool impostors; /* true by default; false is quicker, and the ladder then ends in a mesh */
    /* A species whose first variant passes these limits is refused. Fitting the levels of detail runs on
     * several threads, and does not use the allocator. */
    bough_tree_def tree;
} bough_compile_def;

typedef struct bough_compiled {
    void *bytes; /* for bough_seed_open or bough_mesh_file_open, or to save */
    size_t size;
    char **inputs; /* the path of each file that was read */
    size_t input_count;
} bough_compiled;

bough_compile_def bough_default_compile_def(void);

/* `def` may be NULL. A fault in the XML fails with BOUGH_ERROR_FORMAT and "file:line: what is wrong, what is
 * allowed". May also fail with BOUGH_ERROR_ARGUMENT, BOUGH_ERROR_IO, BOUGH_ERROR_LIMIT or
 * BOUGH_ERROR_MEMORY. `compiled` is zeroed on failure. */
bool bough_compile_file(const char *path, const bough_compile_def *def, bough_compiled *compiled,
                        bough_error *error);

/* The same for XML in memory. `path` is not opened: errors name it, and images are found relative to it. */
bool bough_compile_memory(const void *xml, size_t size, const char *path, const bough_compile_def *def,
                          bough_compiled *compiled, bough_error *error);

/* Frees what it holds and zeroes it. */
void bough_compiled_release(bough_compiled *compiled);

/* One mip of a texture in any format, as RGBA with its channels in their places. The caller frees it. Returns
 * NULL with BOUGH_ERROR_ARGUMENT or BOUGH_ERROR_MEMORY. */
uint8_t *bough_texture_decode(const bough_texture *texture, uint32_t level, bough_error *error);

typedef struct bough_file {
    const char *path;
    const void *bytes;
    size_t size;
} bough_file;

/* Writes to a temporary name and renames, so that a failure (BOUGH_ERROR_IO) leaves the old file whole. */
bool bough_write_file(const char *path, const void *bytes, size_t size, bough_error *error);

/* The same for files that belong together: none is renamed until all are written. */
bool bough_write_files(const bough_file *files, size_t count, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
