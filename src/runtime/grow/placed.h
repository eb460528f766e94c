#ifndef BOUGH_GROW_PLACED_H
#define BOUGH_GROW_PLACED_H

#include "runtime/grow/shoots.h"

/* Adds the level's stems that were placed by hand. One whose parent this variant lacks is left out. */
bool bough_grow_placed(const bough_course *course, bough_tier parents);

#endif
