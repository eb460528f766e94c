#include "runtime/base/error.h"
#include "runtime/mesh/mesher.h"

bool bough_mesher_can_write(const bough_mesher *mesher, const bough_mesh_buffers *buffers,
                            bough_error *error) {
    if (!mesher->planned) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "the tree has no mesh plan; call bough_tree_plan_mesh after growing it");
    }
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        unsigned long long needed =
            (unsigned long long)mesher->plan.vertex_count * mesher->layout.strides[stream];
        unsigned long long given = buffers->streams[stream] ? buffers->stream_sizes[stream] : 0;
        if (given < needed) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                              "vertex stream %d has %llu bytes, and the mesh needs %llu", stream, given,
                              needed);
        }
    }
    unsigned long long needed = (unsigned long long)mesher->plan.index_count * mesher->layout.index_size;
    unsigned long long given = buffers->indices ? buffers->indices_size : 0;
    return given >= needed ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the index buffer has %llu bytes, and the mesh needs %llu",
                      given, needed);
}

static void write_bark(const bough_mesh_source *source, bough_block *block) {
    const bough_mesher *mesher = source->mesher;
    const bough_ring *rings = mesher->rings.items;
    for (size_t left = mesher->rings.count; left > 0;) {
        uint32_t count = 0;
        uint32_t vertices = 0;
        while (count < left && vertices + rings[count].sides < BOUGH_BLOCK_VERTICES) {
            vertices += rings[count++].sides + 1U;
        }
        bough_stage_rings(source, rings, count, block);
        if (mesher->packer.has_groups) {
            bough_stage_ring_groups(source, rings, count, block);
        }
        bough_pack_block(&mesher->packer, block, vertices, count);
        rings += count;
        left -= count;
    }
}

static void write_leaves(const bough_mesh_source *source, bough_block *block) {
    const bough_mesher *mesher = source->mesher;
    const uint32_t *kept = mesher->def.leaf_keep == 1 ? NULL : mesher->kept.items;
    uint32_t vertices = bough_card_shape_of(bough_card_layout(&mesher->def)).vertices;
    uint32_t most = BOUGH_BLOCK_VERTICES / (MOST_LANES * vertices) * MOST_LANES;
    uint32_t leaves[BOUGH_BLOCK_VERTICES / 4];
    for (uint32_t first = 0; first < mesher->leaf_count; first += most) {
        uint32_t count = bough_fewer(most, mesher->leaf_count - first);
        for (uint32_t i = 0; i < most; i++) {
            uint32_t nth = first + bough_fewer(i, count - 1);
            leaves[i] = kept ? kept[nth] : nth;
            bough_prefetch(&source->skeleton.leaves[leaves[i]], most * sizeof(bough_leaf));
        }
        const bough_clump *clumps =
            mesher->clumps.count ? (const bough_clump *)mesher->clumps.items + first : NULL;
        bough_stage_cards(source, leaves, clumps, count, block);
        if (mesher->packer.has_groups) {
            bough_stage_leaf_groups(source, leaves, clumps, count, block);
        }
        bough_pack_block(&mesher->packer, block, count * vertices, count);
    }
}

void bough_mesher_write(bough_mesher *mesher, const bough_skeleton *skeleton, const bough_wood *wood,
                        const bough_dynamics *dynamics, const bough_mesh_buffers *buffers,
                        bough_bounds *bounds) {
    bough_measure_crown(&mesher->crown, skeleton, mesher->packer.has_groups);
    bough_mesh_source source = {mesher, *skeleton, wood, dynamics, mesher->crown};
    bough_block block;
    bough_block_start(&block, &mesher->packer, buffers->streams, mesher->plan.vertex_count);
    if (mesher->plan.vertex_count > 0) {
        write_bark(&source, &block);
        write_leaves(&source, &block);
        bough_write_indices(mesher, buffers->indices);
    }
    bough_bounds box = bough_block_finish(&block);
    if (bounds) {
        *bounds = box;
    }
}
