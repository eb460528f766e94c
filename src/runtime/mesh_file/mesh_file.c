#include "runtime/base/error.h"
#include "runtime/mesh_file/format.h"
#include "runtime/seed/format.h"
#include "runtime/seed/seed.h"

struct bough_mesh_file {
    bough_allocator allocator;
    void *owned_bytes;
    bough_seed *seed;
    bough_stored_tree tree;
    uint32_t mesh_count;
    bough_stored_mesh meshes[BOUGH_MAX_MESH_LODS];
};

const bough_file_kind bough_mesh_file_kind = {"mesh file", BOUGH_TAG('M', 'E', 'S', 'H'), 1};

static bool fail_unknown(bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_VERSION, "the mesh file has an unknown part" BOUGH_NEWER_ADVICE);
}

/* The chunks come in a fixed order. */
static bool expect(bough_container *container, uint32_t tag, bough_file_chunk *chunk, bough_error *error) {
    if (!bough_container_next(container, chunk)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the mesh file is damaged: a part is missing");
    }
    return chunk->tag == tag || fail_unknown(error);
}

static bool read_chunks(bough_mesh_file *file, bough_container *container, bough_error *error) {
    bough_file_chunk chunk;
    if (!expect(container, BOUGH_CHUNK_SEED, &chunk, error)) {
        return false;
    }
    file->seed = bough_seed_read((bough_container){container->platform, chunk.data}, &file->allocator, error);
    if (!file->seed || !expect(container, BOUGH_CHUNK_TREE, &chunk, error) ||
        !bough_read_stored_tree(chunk.data, &file->tree, error)) {
        return false;
    }
    bough_layout layout = bough_seed_layout(file->seed);
    for (; file->mesh_count < bough_seed_lods(file->seed)->mesh_count; file->mesh_count++) {
        if (!expect(container, BOUGH_CHUNK_GEOMETRY, &chunk, error) ||
            !bough_read_stored_mesh(chunk.data, &layout, &file->meshes[file->mesh_count], error)) {
            return false;
        }
    }
    return bough_cursor_done(&container->chunks) || fail_unknown(error);
}

bough_mesh_file *bough_mesh_file_open(const void *bytes, size_t size, const char *platform,
                                      const bough_allocator *allocator, bough_error *error) {
    if ((uintptr_t)bytes % sizeof(uint32_t) != 0) {
        bough_report(error, BOUGH_ERROR_ARGUMENT, "a mesh file's bytes must be aligned to 4");
        return NULL;
    }
    bough_container container;
    if (!bough_container_open(&container, &bough_mesh_file_kind, bytes, bytes ? size : 0, error) ||
        !bough_container_is_for(&container, platform, error)) {
        return NULL;
    }
    bough_mesh_file *file = bough_allocate(allocator, 1, sizeof *file, error);
    if (!file) {
        return NULL;
    }
    *file = (bough_mesh_file){.allocator = allocator ? *allocator : (bough_allocator){0}};
    if (!read_chunks(file, &container, error)) {
        bough_mesh_file_close(file);
        return NULL;
    }
    return file;
}

bough_mesh_file *bough_mesh_file_load(const char *path, const char *platform,
                                      const bough_allocator *allocator, bough_error *error) {
    bough_error cause;
    size_t size = 0;
    void *bytes = bough_container_read_file(path, &bough_mesh_file_kind, allocator, &size, &cause);
    bough_mesh_file *file = bytes ? bough_mesh_file_open(bytes, size, platform, allocator, &cause) : NULL;
    if (file) {
        file->owned_bytes = bytes;
    } else {
        bough_release(allocator, bytes);
        bough_report(error, cause.status, "%s: %s", path, cause.message);
    }
    return file;
}

void bough_mesh_file_close(bough_mesh_file *file) {
    if (file) {
        bough_allocator allocator = file->allocator;
        bough_seed_close(file->seed);
        bough_release(&allocator, file->owned_bytes);
        bough_release(&allocator, file);
    }
}

const bough_seed *bough_mesh_file_seed(const bough_mesh_file *file) {
    return file->seed;
}

const bough_stored_tree *bough_mesh_file_tree(const bough_mesh_file *file) {
    return &file->tree;
}

const bough_stored_mesh *bough_mesh_file_lod(const bough_mesh_file *file, uint32_t lod) {
    return lod < file->mesh_count ? &file->meshes[lod] : NULL;
}
