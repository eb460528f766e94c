#include "runtime/mesh/pack.h"

#include "runtime/mesh/formats.h"
#include "runtime/mesh/output.h"
#include "runtime/skeleton/measure.h"

void bough_block_start(bough_block *block, const bough_packer *packer, void *const streams[BOUGH_MAX_STREAMS],
                       uint32_t vertex_count) {
    block->tangents = packer->has_tangents;
    block->stride = bough_staged_stride(packer->has_tangents);
    block->bypass_cache = (packer->is_full || packer->is_staged) &&
                          bough_bypasses_cache(streams[0], (size_t)vertex_count * packer->strides[0]);
    w_store(block->least, bough_empty_box().min);
    w_store(block->greatest, bough_empty_box().max);
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        block->streams[stream] = streams[stream];
    }
}

bough_bounds bough_block_finish(const bough_block *block) {
    if (block->bypass_cache) {
        w_finish_streaming();
    }
    return bough_box_bounds(&(bough_box){w_load(block->least), w_load(block->greatest)});
}

/* Moves x y z into the caller's axes times `scale`, and multiplies the float after them by `next`. */
static void change_space(const float axes[3][4], bough_rows rows, uint32_t count, float scale, float next) {
    wide x = w_scale(w_load(axes[0]), scale);
    wide y = w_scale(w_load(axes[1]), scale);
    wide z = w_scale(w_load(axes[2]), scale);
    wide w = w_make(0, 0, 0, next);
    for (uint32_t i = 0; i < count; i++) {
        wide4 row = w4_splat(rows.first + i * rows.stride);
        w_store(rows.first + i * rows.stride,
                w_add(w_mul_add(row.v.x, x, w_mul(row.v.y, y)), w_mul_add(row.v.z, z, w_mul(row.w, w))));
    }
}

static void change_block_space(const bough_packer *packer, bough_block *block, uint32_t vertices,
                               uint32_t groups) {
    char *first = block->vertices;
    change_space(packer->axes, (bough_rows){first, block->stride}, vertices, packer->units, 1);
    change_space(packer->axes, (bough_rows){first + offsetof(bough_full_vertex, normal), block->stride},
                 vertices, 1, 1);
    if (packer->has_tangents) {
        change_space(packer->axes, (bough_rows){first + offsetof(bough_full_vertex, tangent), block->stride},
                     vertices, 1, packer->handedness);
    }
    if (packer->has_wind) {
        change_space(packer->axes, (bough_rows){(char *)block->groups->wind[1], sizeof(bough_group)}, groups,
                     packer->units, 1 / packer->units);
        change_space(packer->axes, (bough_rows){(char *)block->groups->wind[4], sizeof(bough_group)}, groups,
                     1, 1);
        change_space(packer->axes, (bough_rows){(char *)block->groups->wind[5], sizeof(bough_group)}, groups,
                     1, 1);
    }
}

/* Copies in pieces of a fixed size, the last of which may overlap the one before. */
BOUGH_INLINE void copy_pieces(bough_rows to, bough_rows from, uint32_t count, size_t size, size_t piece) {
    for (; count > 0; count--, to.first += to.stride, from.first += from.stride) {
        for (size_t at = 0; at + piece < size; at += piece) {
            memcpy(to.first + at, from.first + at, piece);
        }
        memcpy(to.first + size - piece, from.first + size - piece, piece);
    }
}

BOUGH_INLINE void copy_rows(bough_rows to, bough_rows from, uint32_t count, size_t size) {
    if (size >= 48) {
        copy_pieces(to, from, count, size, 48);
    } else if (size >= 16) {
        copy_pieces(to, from, count, size, 16);
    } else if (size >= 8) {
        copy_pieces(to, from, count, size, 8);
    } else if (size >= 4) {
        copy_pieces(to, from, count, size, 4);
    } else {
        copy_pieces(to, from, count, size, 1);
    }
}

static void run_step(const bough_pack_step *step, bough_rows to, bough_rows from, uint32_t count) {
    to.first += step->to;
    from.first += step->from;
    if (!step->copies) {
        bough_encode_rows(step->attribute, step->format, step->size, to, from, count);

    } else {
        copy_rows(to, from, count, step->size);
    }
}

static void pack_groups(const bough_packer *packer, bough_block *block, uint32_t count) {
    bough_group packed[BOUGH_BLOCK_GROUPS];
    for (uint32_t i = 0; i < packer->group.count; i++) {
        run_step(&packer->group.steps[i], (bough_rows){(char *)packed, sizeof *packed},
                 (bough_rows){(char *)block->groups, sizeof *packed}, count);
    }
    for (uint32_t i = 0; i < packer->spread.count; i++) {
        bough_pack_step step = packer->spread.steps[i];
        bough_rows to = {block->streams[step.stream] + step.to, packer->strides[step.stream]};
        for (uint32_t group = 0; group < count; group++) {
            uint32_t size = block->group_sizes[group];
            copy_rows(to, (bough_rows){(char *)&packed[group] + step.from, 0}, size, step.size);
            to.first += size * to.stride;
        }
    }
}

/* Two boxes, one for each half of the block, keep the processor from waiting on one. */
static void enclose(bough_block *block, uint32_t count) {
    bough_box near = {w_load(block->least), w_load(block->greatest)};
    bough_box far = near;
    const char *first = block->vertices;
    const char *second = first + count / 2 * block->stride;
    for (size_t at = 0; at < (count + 1) / 2 * block->stride; at += block->stride) {
        bough_box_add(&near, w_load(first + at));
        bough_box_add(&far, w_load(second + at));
    }
    w_store(block->least, w_min(near.min, far.min));
    w_store(block->greatest, w_max(near.max, far.max));
}

static void pack_any(const bough_packer *packer, bough_block *block, uint32_t vertices, uint32_t groups) {
    for (uint32_t i = 0; i < packer->vertex.count; i++) {
        const bough_pack_step *step = &packer->vertex.steps[i];
        run_step(step, (bough_rows){block->streams[step->stream], packer->strides[step->stream]},
                 (bough_rows){block->vertices, block->stride}, vertices);
    }
    if (packer->has_groups) {
        pack_groups(packer, block, groups);
    }
}

void bough_pack_block(const bough_packer *packer, bough_block *block, uint32_t vertices, uint32_t groups) {
    if (packer->changes_space) {
        change_block_space(packer, block, vertices, groups);
    }
    enclose(block, vertices);
    if (packer->is_staged) {
        bough_put_bytes(block->streams[0], block->vertices, vertices * block->stride, block->bypass_cache);
    } else if (packer->is_full) {
        bough_pack_full(block, groups);
    } else {
        pack_any(packer, block, vertices, groups);
    }
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        if (packer->strides[stream] > 0) {
            block->streams[stream] += (size_t)vertices * packer->strides[stream];
        }
    }
}
