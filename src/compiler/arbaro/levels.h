/* Writes the trunk, the levels and the leaves. */
#ifndef BOUGH_ARBARO_LEVELS_H
#define BOUGH_ARBARO_LEVELS_H

#include "compiler/arbaro/model.h"

/* What an average tree comes to. */
typedef struct arbaro_size {
    double stems;
    double segments;
    double leaves;
} arbaro_size;

arbaro_size bough_arbaro_write_levels(const arbaro_tag *tree);

/* Fewer leaves are larger, so that they cover as much. */
double bough_arbaro_leaf_length(const arbaro_species *species);

/* Width over length, within what a spray's canvas allows. */
double bough_arbaro_card_aspect(const arbaro_species *species);

#endif
