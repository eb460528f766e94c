#ifndef BOUGH_RUNTIME_TREE_H
#define BOUGH_RUNTIME_TREE_H

#include "runtime/params/species.h"

/* bough_tree_grow, for parameters that are not in a seed. */
bool bough_tree_grow_species(bough_tree *tree, const bough_species *species, uint32_t variant,
                             bough_error *error);

#endif
