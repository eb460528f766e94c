/* The model rounds its splits and children at each segment, and carries the remainder on to the next. What
 * that comes to can be far from the product of the rates, so it is counted out. */
#ifndef BOUGH_ARBARO_CENSUS_H
#define BOUGH_ARBARO_CENSUS_H

#include "compiler/arbaro/arbaro.h"

/* Of a level that has about so many stems, before they fork. */
arbaro_census bough_arbaro_census(const arbaro_species *species, int level, double stems);

#endif
