/* What the rest of the runtime sees of an open seed. */
#ifndef BOUGH_SEED_SEED_H
#define BOUGH_SEED_SEED_H

#include "runtime/params/species.h"

const bough_species *bough_seed_species(const bough_seed *seed);

#endif
