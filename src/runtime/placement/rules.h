/* The parameter table's sections for placement, and the checks on what a host passes. */
#ifndef BOUGH_PLACEMENT_RULES_H
#define BOUGH_PLACEMENT_RULES_H

#include "runtime/params/table.h"

#include <bough/placement.h>

extern const bough_section bough_rules_section;
extern const bough_section bough_mix_section;

/* Fails with BOUGH_ERROR_ARGUMENT. */
bool bough_placer_def_check(const bough_placer_def *def, bough_error *error);

#endif
