#include "compiler/mesh_file/write.h"

#include "compiler/mesh_file/order.h"
#include "compiler/seed/write.h"
#include "runtime/mesh_file/format.h"

#include <bough/bough.h>

#include <math.h>

/* A limb gets capsules where its radius is at least this share of the trunk's diameter. */
#define MAIN_LIMB 0.15f

typedef struct mesh_writer {
    bough_bytes *file;
    const bough_seed *seed;
    bough_layout layout;
    bough_tree *tree;
    bough_mesh_def defs[BOUGH_MAX_MESH_LODS];
    uint32_t mesh_count;
    float sway_margin; /* the widest of any level, in metres */
} mesh_writer;

static void add_words(bough_bytes *file, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bough_bytes_add_number(file, words[i], 4);
    }
}

static void add_bounds(bough_bytes *file, const bough_bounds *bounds) {
    for (int axis = 0; axis < 3; axis++) {
        bough_bytes_add_float(file, bounds->min[axis]);
        bough_bytes_add_float(file, bounds->max[axis]);
    }
}

static void add_point(bough_bytes *file, const bough_space *space, const float point[3]) {
    for (int axis = 0; axis < 3; axis++) {
        float sign = space->axes[axis] < BOUGH_AXIS_MINUS_X ? 1 : -1;
        bough_bytes_add_float(file, sign * point[space->axes[axis] % 3] * space->units_per_metre);
    }
}

static bool add_capsules(const mesh_writer *writer, float min_radius, bough_error *error) {
    const bough_space *space = &writer->layout.space;
    uint32_t count = bough_tree_capsules(writer->tree, &writer->defs[0], min_radius, 1, NULL, 0);
    bough_capsule *capsules = bough_allocate(NULL, count, sizeof *capsules, error);
    if (!capsules) {
        return false;
    }
    bough_tree_capsules(writer->tree, &writer->defs[0], min_radius, 1, capsules, count);
    add_words(writer->file, &count, 1);
    for (const bough_capsule *capsule = capsules; capsule < capsules + count; capsule++) {
        add_point(writer->file, space, capsule->start);
        add_point(writer->file, space, capsule->end);
        bough_bytes_add_float(writer->file, capsule->radius * space->units_per_metre);
        add_words(writer->file, &capsule->stem, 1);
    }
    bough_release(NULL, capsules);
    return true;
}

static bool write_tree(const mesh_writer *writer, uint32_t variant, bough_error *error) {
    const float *hertz = NULL;
    if (!bough_tree_frequencies(writer->tree, &hertz, error)) {
        return false;
    }
    bough_skeleton skeleton = bough_tree_skeleton(writer->tree);
    bough_measures measures = bough_tree_measure(writer->tree);
    const float sizes[] = {measures.height, measures.crown_width, measures.dbh,
                           skeleton.stem_count > 0 ? hertz[0] : 0,
                           writer->sway_margin * writer->layout.space.units_per_metre};
    size_t mark = bough_chunk_begin(writer->file, BOUGH_CHUNK_TREE, 0);
    add_words(writer->file,
              (uint32_t[]){variant, skeleton.stem_count, skeleton.node_count, skeleton.leaf_count}, 4);
    add_bounds(writer->file, &measures.bounds);
    for (size_t i = 0; i < BOUGH_COUNT_OF(sizes); i++) {
        bough_bytes_add_float(writer->file, sizes[i]);
    }
    bool ok = add_capsules(writer, MAIN_LIMB * measures.dbh, error);
    bough_chunk_end(writer->file, mark);
    return ok;
}

static size_t padded(size_t size) {
    return size + (0 - size) % BOUGH_CHUNK_ALIGNMENT;
}

/* Zeroed, so that bytes which no attribute covers are the same every time. */
static bool lay_out_buffers(const bough_layout *layout, const bough_mesh_plan *plan, bough_bytes *block,
                            bough_mesh_buffers *buffers, bough_error *error) {
    *buffers = bough_mesh_buffers_for(plan, layout);
    size_t total = padded(buffers->indices_size);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        total += padded(buffers->stream_sizes[i]);
    }
    uint8_t *at = bough_bytes_extend(block, total);
    if (!at) {
        return bough_bytes_check(block, error);
    }
    memset(at, 0, total);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        buffers->streams[i] = at;
        at += padded(buffers->stream_sizes[i]);
    }
    buffers->indices = at;
    return true;
}

static void add_plan(bough_bytes *file, const bough_mesh_plan *plan, const bough_bounds *bounds) {
    add_words(file,
              (uint32_t[]){plan->vertex_count, plan->index_count, plan->triangle_count,
                           plan->bark_vertex_count, plan->bark_index_count, plan->chunk_count},
              6);
    add_bounds(file, bounds);
    for (uint32_t i = 0; i < plan->chunk_count; i++) {
        const bough_chunk *chunk = &plan->chunks[i];
        add_words(
            file,
            (uint32_t[]){chunk->first_index, chunk->index_count, chunk->first_vertex, chunk->vertex_count},
            4);
    }
}

static bool write_level(const mesh_writer *writer, uint32_t lod, bough_error *error) {
    bough_mesh_plan plan;
    bough_mesh_buffers buffers = {0};
    bough_bounds bounds;
    bough_bytes block = {0};
    bool ok = bough_tree_plan_mesh(writer->tree, &writer->defs[lod], &writer->layout, &plan, error) &&
              lay_out_buffers(&writer->layout, &plan, &block, &buffers, error) &&
              bough_tree_write_mesh(writer->tree, &buffers, &bounds, error) &&
              bough_order_triangles(&plan, buffers.indices, writer->layout.index_size, error);
    if (ok) {
        size_t mark = bough_chunk_begin(writer->file, BOUGH_CHUNK_GEOMETRY, lod);
        add_plan(writer->file, &plan, &bounds);
        bough_bytes_add(writer->file, block.data, block.size);
        bough_chunk_end(writer->file, mark);
    }
    bough_bytes_release(&block);
    return ok;
}

static bool fit_levels(mesh_writer *writer, bough_error *error) {
    bool ok = true;
    for (uint32_t lod = 0; ok && lod < writer->mesh_count; lod++) {
        float margin = 0;
        ok = bough_tree_fit_lod(writer->tree, writer->seed, lod, &writer->defs[lod], error) &&
             bough_tree_sway_margin(writer->tree, &writer->defs[lod], &margin, error);
        writer->sway_margin = fmaxf(writer->sway_margin, margin);
    }
    return ok;
}

static bool write_chunks(mesh_writer *writer, const bough_bytes *seed, uint32_t variant, bough_error *error) {
    bough_container_begin(writer->file, &bough_mesh_file_kind, bough_seed_platform(writer->seed));
    size_t mark = bough_chunk_begin(writer->file, BOUGH_CHUNK_SEED, 0);
    bough_bytes_add(writer->file, seed->data + BOUGH_HEADER_SIZE, seed->size - BOUGH_HEADER_SIZE);
    bough_chunk_end(writer->file, mark);
    bool ok = write_tree(writer, variant, error);
    for (uint32_t lod = 0; ok && lod < writer->mesh_count; lod++) {
        ok = write_level(writer, lod, error);
    }
    bough_container_end(writer->file);
    return ok && bough_bytes_check(writer->file, error);
}

bool bough_write_mesh_file(bough_bytes *file, const bough_bytes *seed, uint32_t variant,
                           const bough_tree_def *limits, bough_error *error) {
    bough_seed *opened = bough_seed_open(seed->data, seed->size, NULL, error);
    if (!opened) {
        return false;
    }
    mesh_writer writer = {.file = file,
                          .seed = opened,
                          .layout = bough_seed_layout(opened),
                          .tree = bough_tree_create(limits, error),
                          .mesh_count = bough_seed_ladder(opened).mesh_count};
    bool ok = writer.tree && bough_tree_grow(writer.tree, opened, variant, error) &&
              fit_levels(&writer, error) && write_chunks(&writer, seed, variant, error);
    bough_tree_destroy(writer.tree);
    bough_seed_close(opened);
    return ok;
}
