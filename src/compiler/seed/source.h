/* The sections that share a species' root element. */
#ifndef BOUGH_SEED_SOURCE_H
#define BOUGH_SEED_SOURCE_H

#include "runtime/params/table.h"

#define BOUGH_SOURCE_PARTS 2

extern const bough_section *const bough_source_sections[BOUGH_SOURCE_PARTS];

#endif
