/* The <garden> of an ivy species: vines that someone has planted on a mesh. Seeds leave it out. */
#ifndef BOUGH_SEED_GARDEN_H
#define BOUGH_SEED_GARDEN_H

#include "runtime/params/table.h"

#define ROW BOUGH_ROW_FIELD

typedef struct bough_vine_params {
#include "compiler/seed/vine.def"
} bough_vine_params;

typedef struct bough_garden_params {
#include "compiler/seed/garden.def"
    bough_list vines;
} bough_garden_params;

#undef ROW

extern const bough_section bough_garden_section;
extern const bough_section bough_vine_section;

#endif
