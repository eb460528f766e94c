#include "runtime/mesh/pack.h"

#include "runtime/mesh/convert.h"
#include "runtime/skeleton/measure.h"

/* A buffer this large pushes the tree out of the cache, and is written twice as fast if it is not read in
 * first. */
#define LARGEST_CACHED ((size_t)16 << 20)

/* Rows of one attribute in memory. */
typedef struct rows {
    char *first;
    size_t stride;
} rows;

void bough_block_start(bough_block *block, const bough_packer *packer, void *const streams[BOUGH_MAX_STREAMS],
                       uint32_t vertex_count) {
    block->head = packer->head;
    block->stride = bough_staged_stride(packer->head);
    block->bypass_cache = packer->is_whole && (size_t)vertex_count * packer->strides[0] > LARGEST_CACHED &&
                          (uintptr_t)streams[0] % 16 == 0;
    for (int lane = 0; lane < MOST_LANES; lane += LANES) {
        w_store(block->least + lane, bough_empty_box().min);
        w_store(block->greatest + lane, bough_empty_box().max);
    }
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

#define LONGEST_PIECE ((size_t)32)

/* Rows to copy. Each goes to as many rows as `repeats` says, or to one if that is NULL. */
typedef struct copy {
    rows to;
    rows from;
    const uint8_t *repeats;
    uint32_t count;
} copy;

/* Copies a row as its first and its last `piece` bytes, which may overlap or be the same. */
BOUGH_INLINE void copy_ends(copy job, size_t size, size_t piece) {
    BOUGH_UNROLLED
    for (uint32_t row = 0; row < job.count; row++, job.from.first += job.from.stride) {
        char first[LONGEST_PIECE];
        char last[LONGEST_PIECE];
        memcpy(first, job.from.first, piece);
        memcpy(last, job.from.first + size - piece, piece);
        for (uint32_t left = job.repeats ? job.repeats[row] : 1; left > 0; left--) {
            memcpy(job.to.first, first, piece);
            memcpy(job.to.first + size - piece, last, piece);
            job.to.first += job.to.stride;
        }
    }
}

BOUGH_INLINE void copy_short_rows(copy job, size_t size) {
    if (size > LONGEST_PIECE) {
        copy_ends(job, size, LONGEST_PIECE);
    } else if (size > 16) {
        copy_ends(job, size, 16);
    } else if (size >= 8) {
        copy_ends(job, size, 8);
    } else if (size > 4) {
        copy_ends(job, size, 4);
    } else if (size == 4) {
        copy_ends(job, 4, 4);
    } else if (size >= 2) {
        copy_ends(job, size, 2);
    } else {
        copy_ends(job, 1, 1);
    }
}

static void copy_rows(rows to, rows from, uint32_t count, size_t size) {
    copy_short_rows((copy){to, from, NULL, count}, size);
}

static void pack_vertices(const bough_packer *packer, const bough_pack_step *step, bough_block *block,
                          uint32_t count) {
    rows to = {block->streams[step->stream] + step->to, packer->strides[step->stream]};
    if (step->copies) {
        copy_rows(to, (rows){block->vertices + step->from, block->stride}, count, step->size);
        return;
    }
    uint32_t words[4][BOUGH_BLOCK_ROOM];
    bough_encode_vertices(step, block, count, words);
    for (uint32_t at = 0; at < step->size; at += 4, to.first += 4) {
        copy_rows(to, (rows){(char *)words[at / 4], 4}, count, bough_fewer(step->size - at, 4));
    }
}

static void spread_groups(const bough_packer *packer, bough_pack_step step, bough_block *block,
                          uint32_t count) {
    const uint32_t most = 2 * LONGEST_PIECE;
    for (uint32_t at = 0; at < step.size; at += most) {
        rows to = {block->streams[step.stream] + step.to + at, packer->strides[step.stream]};
        rows from = {block->groups->bytes + step.from + at, sizeof(bough_group)};
        copy_short_rows((copy){to, from, block->group_sizes, count}, bough_fewer(step.size - at, most));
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
    enclose(block, vertices);
    for (uint32_t i = 0; i < packer->vertex.count; i++) {
        pack_vertices(packer, &packer->vertex.steps[i], block, vertices);
    }
    for (uint32_t i = 0; i < packer->spread.count; i++) {
        spread_groups(packer, packer->spread.steps[i], block, groups);
    }
}

void bough_pack_block(const bough_packer *packer, bough_block *block, uint32_t vertices, uint32_t groups) {
    if (packer->is_whole) {
        bough_pack_whole(block, vertices, groups);
    } else {
        pack_any(packer, block, vertices, groups);
    }
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        if (packer->strides[stream] > 0) {
            block->streams[stream] += (size_t)vertices * packer->strides[stream];
        }
    }
}
