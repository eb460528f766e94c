#include "runtime/base/error.h"
#include "runtime/mesh_file/format.h"

#include <float.h>

/* Index 65,535 is left free, since engines use it to restart a strip. */
#define MOST_SHORT_VERTICES 65535U

static bool fail_damaged(const char *what, bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the mesh file is damaged: %s", what);
}

static bool is_finite(float value) {
    return value >= -FLT_MAX && value <= FLT_MAX;
}

static bool is_size(float value) {
    return value >= 0 && value <= FLT_MAX;
}

static bool take_bounds(bough_cursor *data, bough_bounds *bounds) {
    bool ok = true;
    for (int axis = 0; axis < 3; axis++) {
        bounds->min[axis] = bough_take_float(data);
        bounds->max[axis] = bough_take_float(data);
        ok = ok && is_size(bounds->max[axis] - bounds->min[axis]);
    }
    return ok;
}

static bool take_size(bough_cursor *data, float *value) {
    *value = bough_take_float(data);
    return is_size(*value);
}

static bool is_sound_capsule(const bough_capsule *capsule, uint32_t stem_count) {
    bool ok = is_size(capsule->radius) && capsule->stem < stem_count;
    for (int axis = 0; axis < 3; axis++) {
        ok = ok && is_finite(capsule->start[axis]) && is_finite(capsule->end[axis]);
    }
    return ok;
}

bool bough_read_stored_tree(bough_cursor data, bough_stored_tree *tree, bough_error *error) {
    tree->variant = bough_take_u32(&data);
    tree->stem_count = bough_take_u32(&data);
    tree->node_count = bough_take_u32(&data);
    tree->leaf_count = bough_take_u32(&data);
    bough_measures *measures = &tree->measures;
    bool ok = take_bounds(&data, &measures->bounds);
    measures->height = bough_take_float(&data);
    ok = ok && is_finite(measures->height) && take_size(&data, &measures->crown_width) &&
         take_size(&data, &measures->dbh) && take_size(&data, &tree->trunk_hertz) &&
         take_size(&data, &tree->sway_margin);
    tree->capsule_count = bough_take_u32(&data);
    tree->capsules = (const void *)bough_take(&data, (uint64_t)tree->capsule_count * sizeof(bough_capsule));
    ok = ok && bough_cursor_done(&data);
    for (uint32_t i = 0; ok && i < tree->capsule_count; i++) {
        ok = is_sound_capsule(&tree->capsules[i], tree->stem_count);
    }
    return ok || fail_damaged("its measures or capsules do not add up", error);
}

/* These two have no early exit, so that they vectorise. An index below `low` wraps round, and fails too. */
static bool shorts_within(const uint16_t *indices, size_t count, uint16_t low, uint16_t span) {
    uint16_t outside = 0;
    for (size_t i = 0; i < count; i++) {
        outside |= (uint16_t)(indices[i] - low) >= span;
    }
    return !outside;
}

static bool words_within(const uint32_t *indices, size_t count, uint32_t low, uint32_t span) {
    uint32_t outside = 0;
    for (size_t i = 0; i < count; i++) {
        outside |= indices[i] - low >= span;
    }
    return !outside;
}

static bool indices_within(const bough_stored_mesh *mesh, size_t index_size, uint32_t first, uint32_t count,
                           uint32_t low, uint32_t end) {
    return index_size == 2 ? shorts_within((const uint16_t *)mesh->indices + first, count, (uint16_t)low,
                                           (uint16_t)(end - low))
                           : words_within((const uint32_t *)mesh->indices + first, count, low, end - low);
}

/* Bark's triangles use only bark's vertices, and leaves' only leaves'. */
static bool keeps_to_its_vertices(const bough_stored_mesh *mesh, size_t index_size,
                                  const bough_chunk *chunk) {
    const bough_mesh_plan *plan = &mesh->plan;
    uint32_t bark = bough_chunk_bark(plan, chunk);
    uint32_t border =
        plan->bark_vertex_count > chunk->first_vertex ? plan->bark_vertex_count - chunk->first_vertex : 0;
    border = border < chunk->vertex_count ? border : chunk->vertex_count;
    return indices_within(mesh, index_size, chunk->first_index, bark, 0, border) &&
           indices_within(mesh, index_size, chunk->first_index + bark, chunk->index_count - bark, border,
                          chunk->vertex_count);
}

/* Chunks follow one another and take up all the indices. 32-bit indices count from the first vertex. */
static bool chunks_add_up(const bough_mesh_plan *plan, size_t index_size) {
    uint64_t next = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && i < plan->chunk_count; i++) {
        const bough_chunk *chunk = &plan->chunks[i];
        ok = chunk->first_index == next && chunk->index_count % 3 == 0 &&
             (uint64_t)chunk->first_vertex + chunk->vertex_count <= plan->vertex_count &&
             (index_size == 2 ? chunk->vertex_count <= MOST_SHORT_VERTICES : chunk->first_vertex == 0);
        next += chunk->index_count;
    }
    return ok && next == plan->index_count;
}

static void take_plan(bough_cursor *data, bough_mesh_plan *plan) {
    plan->vertex_count = bough_take_u32(data);
    plan->index_count = bough_take_u32(data);
    plan->triangle_count = bough_take_u32(data);
    plan->bark_vertex_count = bough_take_u32(data);
    plan->bark_index_count = bough_take_u32(data);
    plan->chunk_count = bough_take_u32(data);
}

static bool counts_add_up(const bough_mesh_plan *plan) {
    return plan->index_count == 3 * (uint64_t)plan->triangle_count && plan->bark_index_count % 3 == 0 &&
           plan->bark_index_count <= plan->index_count && plan->bark_vertex_count <= plan->vertex_count;
}

static const void *take_padded(bough_cursor *data, uint32_t count, uint32_t item_size, size_t *size) {
    uint64_t bytes = (uint64_t)count * item_size;
    const uint8_t *items = bough_take(data, bytes);
    bough_take(data, (0 - bytes) % BOUGH_CHUNK_ALIGNMENT);
    *size = (size_t)bytes;
    return items;
}

bool bough_read_stored_mesh(bough_cursor data, const bough_layout *layout, bough_stored_mesh *mesh,
                            bough_error *error) {
    bough_mesh_plan *plan = &mesh->plan;
    take_plan(&data, plan);
    bool ok = take_bounds(&data, &mesh->bounds);
    plan->chunks = (const void *)bough_take(&data, (uint64_t)plan->chunk_count * sizeof(bough_chunk));
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        const void *stream =
            take_padded(&data, plan->vertex_count, layout->strides[i], &mesh->stream_sizes[i]);
        mesh->streams[i] = layout->strides[i] > 0 ? stream : NULL;
    }
    mesh->indices = take_padded(&data, plan->index_count, layout->index_size, &mesh->indices_size);
    if (!ok || !bough_cursor_done(&data) || !counts_add_up(plan) ||
        !chunks_add_up(plan, layout->index_size)) {
        return fail_damaged("a level's sizes do not add up", error);
    }
    for (uint32_t i = 0; ok && i < plan->chunk_count; i++) {
        ok = keeps_to_its_vertices(mesh, layout->index_size, &plan->chunks[i]);
    }
    return ok || fail_damaged("an index is out of range", error);
}
