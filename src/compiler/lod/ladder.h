/* Works out a species' levels of detail, and writes them into a file. */
#ifndef BOUGH_LOD_LADDER_H
#define BOUGH_LOD_LADDER_H

#include "compiler/io/bytes.h"
#include "runtime/lod/lods.h"
#include "runtime/params/species.h"

#include <bough/painter.h>

typedef struct bough_ladder_job {
    const bough_species *species;
    const bough_texture_set *textures; /* RGBA8; without them there are no impostors */
    bough_tree_def tree;
    float budget_scale;     /* the platform's: it multiplies every budget */
    uint32_t impostor_size; /* the side of an impostor's textures, a multiple of 128; 0 for no impostors */
    const uint32_t *sole_variant; /* unless NULL, there is one impostor, and it shows this variant */
    bool far_levels;              /* whether levels past LOD 0 are drawn and matched to it */
} bough_ladder_job;

/* The same job gives the same bytes. Release `lods` whether or not it succeeds. */
bool bough_lods_build(const bough_ladder_job *job, bough_lods *lods, bough_error *error);
void bough_lods_release(bough_lods *lods);

/* Adds the chunks that bough_lods_read reads. */
void bough_write_lods(bough_bytes *file, const bough_lods *lods);
void bough_write_impostor(bough_bytes *file, uint32_t index, const bough_impostor *impostor);

#endif
