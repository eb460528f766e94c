#ifndef BOUGH_GROW_LEAVES_H
#define BOUGH_GROW_LEAVES_H

#include "runtime/grow/growth.h"

/* Adds a list of bough_leaves_params to one level's stems. */
bool bough_grow_leaves(const bough_growth *growth, bough_tier stems, bough_list leaves);

#endif
