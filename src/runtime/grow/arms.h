/* A stem and all the forks that descend from it are its arms. Indices count from the start of their tier. */
#ifndef BOUGH_GROW_ARMS_H
#define BOUGH_GROW_ARMS_H

#include "runtime/grow/growth.h"

bool bough_list_arms(const bough_growth *growth, bough_tier tier);

/* One of the arms that a stem of the tier last listed has after so many segments. All of them in order
 * share the range of `turn`. */
uint32_t bough_pick_arm(const bough_growth *growth, uint32_t stem, float segments, uint32_t turn);

#endif
