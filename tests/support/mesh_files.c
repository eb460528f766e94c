#include "support/mesh_files.h"

#include "support/test.h"

#include <string.h>

test_mesh_file mesh_file_from_xml(const char *xml, const char *platform, uint32_t variant) {
    bough_compile_def def = {.platform = platform,
                             .mesh = true,
                             .variant = variant,
                             .far_levels = true,
                             .tree = bough_default_tree_def()};
    test_mesh_file mesh = {0};
    bough_error error;
    if (bough_compile_memory(xml, strlen(xml), "test.xml", &def, &mesh.compiled, &error)) {
        mesh.file = bough_mesh_file_open(mesh.compiled.bytes, mesh.compiled.size, NULL, NULL, &error);
    }
    if (!mesh.file) {
        fail_msg("%s", error.message);
    }
    return mesh;
}

void release_mesh_file(test_mesh_file *mesh) {
    bough_mesh_file_close(mesh->file);
    bough_compiled_release(&mesh->compiled);
}

uint32_t stored_index(const bough_stored_mesh *mesh, const bough_chunk *chunk, uint32_t index) {
    size_t at = (size_t)chunk->first_index + index;
    bool shorts = mesh->indices_size == 2 * (size_t)mesh->plan.index_count;
    return chunk->first_vertex +
           (shorts ? ((const uint16_t *)mesh->indices)[at] : ((const uint32_t *)mesh->indices)[at]);
}

void assert_stored_indices_in_range(const bough_stored_mesh *mesh) {
    for (uint32_t c = 0; c < mesh->plan.chunk_count; c++) {
        const bough_chunk *chunk = &mesh->plan.chunks[c];
        bool within = chunk->first_vertex + chunk->vertex_count <= mesh->plan.vertex_count;
        for (uint32_t i = 0; i < chunk->index_count; i++) {
            within = within && stored_index(mesh, chunk, i) - chunk->first_vertex < chunk->vertex_count;
        }
        assert_true(within);
    }
}

void assert_indices_in_range(const bough_mesh_file *file) {
    for (uint32_t lod = 0; bough_mesh_file_lod(file, lod); lod++) {
        assert_stored_indices_in_range(bough_mesh_file_lod(file, lod));
    }
}
