#include "runtime/base/error.h"
#include "runtime/mesh/mesher.h"
#include "runtime/params/species.h"

/* Index 65,535 is left free, since engines use it to restart a strip. */
#define CHUNK_VERTICES 65535U
#define MOST_SPRITES 255

static bool plan_leaves(bough_mesher *mesher, const bough_store *store, bough_error *error) {
    mesher->leaf_count = bough_kept_leaves(&mesher->def, (uint32_t)store->leaves.count);
    mesher->clumps.count = 0;
    return mesher->def.leaf_keep == 1 || bough_clump_leaves(mesher, store, error);
}

/* The bark's options lie together, from edge_length up to leaf_layout. */
static bool has_same_bark(const bough_mesh_def *one, const bough_mesh_def *other) {
    size_t first = offsetof(bough_mesh_def, edge_length);
    return one->bark == other->bark && memcmp((const char *)one + first, (const char *)other + first,
                                              offsetof(bough_mesh_def, leaf_layout) - first) == 0;
}

static bool plan_bark(bough_mesher *mesher, const bough_store *store, uint64_t *vertices, uint64_t *indices,
                      bough_error *error) {
    bough_skeleton skeleton = bough_store_skeleton(store);
    mesher->rings.count = 0;
    if (!mesher->def.bark || skeleton.stem_count == 0) {
        return true;
    }
    if (!bough_array_reserve(&mesher->node_v, skeleton.node_count, sizeof(float), &store->allocator, error) ||
        !bough_array_reserve(&mesher->rings, skeleton.node_count + 2 * (size_t)skeleton.stem_count,
                             sizeof(bough_ring), &store->allocator, error)) {
        return false;
    }
    bough_plan_rings(mesher, &skeleton, vertices, indices);
    if (mesher->def.ring_tolerance > 0 || mesher->def.least_radius > 0) {
        bough_thin_rings(mesher, skeleton.nodes, vertices, indices);
    }
    return true;
}

/* Adds vertices and their indices to the last chunk or, if they do not fit, to a new one that starts
 * `shared` vertices back, with the ring that they join. */
static bough_chunk *extend(bough_chunk *chunk, uint32_t vertices, uint32_t indices, uint32_t shared) {
    if (chunk->vertex_count + vertices > CHUNK_VERTICES) {
        chunk[1] = (bough_chunk){chunk->first_index + chunk->index_count, 0,
                                 chunk->first_vertex + chunk->vertex_count - shared, shared};
        chunk++;
    }
    chunk->vertex_count += vertices;
    chunk->index_count += indices;
    return chunk;
}

static bough_chunk *split_into_chunks(const bough_mesher *mesher, bough_chunk *chunk) {
    const bough_ring *rings = mesher->rings.items;
    *chunk = (bough_chunk){0};
    for (size_t i = 0; i < mesher->rings.count; i++) {
        uint32_t before = rings[i].previous_sides;
        chunk = extend(chunk, rings[i].sides + 1U, before ? 3 * (before + rings[i].sides) : 0,
                       before ? before + 1 : 0);
    }
    bough_card_shape shape = bough_card_shape_of(bough_card_layout(&mesher->def));
    for (uint32_t left = mesher->leaf_count; left > 0;) {
        uint32_t room = (CHUNK_VERTICES - chunk->vertex_count) / shape.vertices;
        uint32_t count = bough_fewer(left, room > 0 ? room : 1);
        chunk = extend(chunk, count * shape.vertices, count * shape.indices, 0);
        left -= count;
    }
    return chunk;
}

static bool plan_chunks(bough_mesher *mesher, const bough_allocator *allocator, bough_error *error) {
    bough_mesh_plan *plan = &mesher->plan;
    if (!bough_array_reserve(&mesher->chunks, plan->vertex_count / (CHUNK_VERTICES / 2) + 2,
                             sizeof(bough_chunk), allocator, error)) {
        return false;
    }
    bough_chunk *first = mesher->chunks.items;
    *first = (bough_chunk){0, plan->index_count, 0, plan->vertex_count};
    bool whole = mesher->layout.index_size == 4 || plan->vertex_count <= CHUNK_VERTICES;
    plan->chunk_count =
        whole ? plan->index_count > 0 : (uint32_t)(split_into_chunks(mesher, first) - first) + 1;
    plan->chunks = first;
    return true;
}

static bool take_options(bough_mesher *mesher, const bough_mesh_def *def, const bough_layout *layout,
                         bough_error *error) {
    if (def->sprites < 1 || def->sprites > MOST_SPRITES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "mesh: sprites is %ld, allowed is 1 to %d",
                          (long)def->sprites, MOST_SPRITES);
    }
    mesher->def = *def;
    mesher->layout = *layout;
    return bough_section_check(&bough_mesh_section, def, error) &&
           bough_packer_make(&mesher->packer, layout, error);
}

bool bough_mesher_plan(bough_mesher *mesher, const bough_store *store, const bough_mesh_def *def,
                       const bough_layout *layout, uint32_t max_triangles, bough_error *error) {
    /* Fitting a level of detail plans its bark, and the plan that follows need not do so again. */
    bool has_bark = mesher->planned && has_same_bark(&mesher->def, def);
    uint64_t bark_vertices = has_bark ? mesher->plan.bark_vertex_count : 0;
    uint64_t bark_indices = has_bark ? mesher->plan.bark_index_count : 0;
    if (!mesher->planned) {
        mesher->crown = (bough_crown){0};
    }
    mesher->planned = false;
    if (!take_options(mesher, def, layout, error) ||
        !(has_bark || plan_bark(mesher, store, &bark_vertices, &bark_indices, error)) ||
        !plan_leaves(mesher, store, error)) {
        return false;
    }
    bough_card_shape shape = bough_card_shape_of(bough_card_layout(def));
    uint64_t indices = bark_indices + (uint64_t)mesher->leaf_count * shape.indices;
    uint32_t limit = bough_fewer(max_triangles, UINT32_MAX / 4);
    if (indices / 3 > limit) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the mesh would have %llu triangles; the limit, max_triangles, is %lu. Raise "
                          "edge_length, or lower max_sides, min_sides or the number of stems",
                          (unsigned long long)(indices / 3), (unsigned long)limit);
    }
    mesher->plan =
        (bough_mesh_plan){.vertex_count = (uint32_t)bark_vertices + mesher->leaf_count * shape.vertices,
                          .index_count = (uint32_t)indices,
                          .triangle_count = (uint32_t)(indices / 3),
                          .bark_vertex_count = (uint32_t)bark_vertices,
                          .bark_index_count = (uint32_t)bark_indices};
    mesher->planned = plan_chunks(mesher, &store->allocator, error);
    return mesher->planned;
}

void bough_mesher_release(bough_mesher *mesher, const bough_allocator *allocator) {
    bough_array_release(&mesher->rings, allocator);
    bough_array_release(&mesher->node_v, allocator);
    bough_array_release(&mesher->kept, allocator);
    bough_array_release(&mesher->clumps, allocator);
    bough_array_release(&mesher->samples, allocator);
    bough_array_release(&mesher->cells, allocator);
    bough_array_release(&mesher->chunks, allocator);
}
