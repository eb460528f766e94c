/* What the rest of the runtime sees of an open seed. */
#ifndef BOUGH_SEED_SEED_H
#define BOUGH_SEED_SEED_H

#include "runtime/lod/lods.h"
#include "runtime/params/species.h"

/* From a seed's chunks, in a file that has been verified. Fails as bough_seed_open does. */
bough_seed *bough_seed_read(bough_container container, const bough_allocator *allocator, bough_error *error);

const bough_species *bough_seed_species(const bough_seed *seed);
const bough_lods *bough_seed_lods(const bough_seed *seed);

#endif
