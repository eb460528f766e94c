#include "compiler/mesh_file/order.h"

#include "runtime/base/memory.h"
#include "runtime/mesh_file/format.h"

#include <meshoptimizer.h>

static void order_words(const bough_mesh_plan *plan, uint32_t *indices) {
    for (const bough_chunk *chunk = plan->chunks; chunk < plan->chunks + plan->chunk_count; chunk++) {
        uint32_t *bark = indices + chunk->first_index;
        uint32_t count = bough_chunk_bark(plan, chunk);
        meshopt_optimizeVertexCache(bark, bark, count, chunk->vertex_count);
        meshopt_optimizeVertexCache(bark + count, bark + count, chunk->index_count - count,
                                    chunk->vertex_count);
    }
}

bool bough_order_triangles(const bough_mesh_plan *plan, void *indices, size_t index_size,
                           bough_error *error) {
    if (index_size == sizeof(uint32_t)) {
        order_words(plan, indices);
        return true;
    }
    uint16_t *shorts = indices;
    uint32_t *words = bough_allocate(NULL, plan->index_count, sizeof *words, error);
    if (!words) {
        return false;
    }
    for (uint32_t i = 0; i < plan->index_count; i++) {
        words[i] = shorts[i];
    }
    order_words(plan, words);
    for (uint32_t i = 0; i < plan->index_count; i++) {
        shorts[i] = (uint16_t)words[i];
    }
    bough_release(NULL, words);
    return true;
}
