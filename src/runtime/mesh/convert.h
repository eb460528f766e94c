#ifndef BOUGH_MESH_CONVERT_H
#define BOUGH_MESH_CONVERT_H

#include "runtime/mesh/pack.h"

/* The attributes from BOUGH_COLOR on, of a ring or a leaf in each lane. */
typedef struct bough_shared {
    wide4 values[BOUGH_ATTRIBUTE_COUNT - BOUGH_COLOR];
} bough_shared;

BOUGH_INLINE wide4 *bough_shared_value(bough_shared *shared, bough_attribute attribute) {
    return &shared->values[attribute - BOUGH_COLOR];
}

/* Fills `words` with the first, second, third and fourth word of the step's attribute in each vertex. */
void bough_encode_vertices(const bough_pack_step *step, const bough_block *block, uint32_t count,
                           uint32_t words[4][BOUGH_BLOCK_ROOM]);

/* Packs a group for each lane, and spoils `shared`. Only for files with BOUGH_ANY_LANES. */
void bough_encode_groups(const bough_packer *packer, bough_shared *shared, bough_group *groups);

#endif
