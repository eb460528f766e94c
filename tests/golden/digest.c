#include "digest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool open_digest(digest *sum, bool use_avx2) {
    bough_tree_def def = bough_default_tree_def();
    def.use_avx2 = use_avx2;
    *sum = (digest){.hash = 1, .use_avx2 = use_avx2};
    sum->tree = bough_tree_create(&def, &sum->error);
    return sum->tree != NULL;
}

void close_digest(digest *sum) {
    bough_tree_destroy(sum->tree);
}

void digest_bytes(digest *sum, const void *bytes, size_t size) {
    uint64_t hash = sum->hash + size;
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    sum->hash = hash;
}

void trace_digest(const digest *sum, const char *step) {
    if (sum->trace) {
        fprintf(stderr, "%016llx %s\n", (unsigned long long)sum->hash, step);
    }
}

bool fail_digest(digest *sum, const char *message) {
    snprintf(sum->error.message, sizeof sum->error.message, "%s", message);
    return false;
}

bool digest_skeleton(digest *sum) {
    bough_skeleton skeleton = bough_tree_skeleton(sum->tree);
    if (skeleton.stem_count == 0) {
        return fail_digest(sum, "nothing has grown");
    }
    digest_bytes(sum, skeleton.stems, skeleton.stem_count * sizeof(bough_stem));
    for (const bough_stem *stem = skeleton.stems; stem < skeleton.stems + skeleton.stem_count; stem++) {
        digest_bytes(sum, skeleton.nodes + stem->first_node, stem->node_count * sizeof(bough_node));
    }
    digest_bytes(sum, skeleton.leaves, skeleton.leaf_count * sizeof(bough_leaf));
    bough_measures measures = bough_tree_measure(sum->tree);
    digest_bytes(sum, &measures, sizeof measures);
    trace_digest(sum, "skeleton");
    const float *hertz = NULL;
    if (!bough_tree_frequencies(sum->tree, &hertz, &sum->error)) {
        return false;
    }
    digest_bytes(sum, hertz, skeleton.stem_count * sizeof *hertz);
    trace_digest(sum, "frequencies");
    return true;
}

static bool digest_pose(digest *sum, const bough_layout *layout, const void *vertices, uint32_t count) {
    bough_wind wind;
    bough_pose_def def = {{30, 0, -7}, 1.25f, BOUGH_WIND_LEAVES, false, sum->use_avx2};
    if (!bough_wind_start(&wind, &(bough_weather){9, {3, 4}, 0.5f}, 100, &sum->error) ||
        !bough_wind_add_blast(&wind, &(bough_wind_source){{20, 0, 0}, 40, 25}, &sum->error)) {
        return false;
    }
    bough_wind_update(&wind, 101.5);
    bough_posed_vertex *posed = calloc(count + 1, sizeof *posed);
    bool ok = posed ? bough_wind_pose(&wind.block, &def, layout, (const void *[BOUGH_MAX_STREAMS]){vertices},
                                      count, posed, &sum->error)
                    : fail_digest(sum, "out of memory");
    digest_bytes(sum, posed, ok ? count * sizeof *posed : 0);
    trace_digest(sum, "pose");
    free(posed);
    return ok;
}

bool digest_mesh(digest *sum, const bough_mesh_def *def, const bough_layout *layout) {
    bough_mesh_plan plan;
    if (!bough_tree_plan_mesh(sum->tree, def, layout, &plan, &sum->error)) {
        return false;
    }
    size_t vertices = (size_t)plan.vertex_count * layout->strides[0];
    size_t indices = (size_t)plan.index_count * layout->index_size;
    size_t size = (vertices + indices) / 4 * 4 + 4;
    char *bytes = calloc(size, 1);
    if (!bytes) {
        return fail_digest(sum, "out of memory");
    }
    bough_bounds bounds = {0};
    bough_mesh_buffers buffers = {{bytes}, {vertices}, bytes + vertices, indices};
    bool ok = bough_tree_write_mesh(sum->tree, &buffers, &bounds, &sum->error);
    digest_bytes(sum, bytes, size);
    digest_bytes(sum, &bounds, sizeof bounds);
    digest_bytes(sum, plan.chunks, plan.chunk_count * sizeof *plan.chunks);
    trace_digest(sum, "mesh");
    if (ok && sum->wind && layout->elements[BOUGH_WIND0].format != BOUGH_FORMAT_NONE) {
        ok = digest_pose(sum, layout, bytes, plan.vertex_count < 1001 ? plan.vertex_count : 1001);
    }
    free(bytes);
    return ok;
}
