/* Faults in a species that no single row of the table can see. */
#ifndef BOUGH_SEED_CHECK_H
#define BOUGH_SEED_CHECK_H

#include "compiler/xml/xml.h"
#include "runtime/params/species.h"

/* Refuses values that another value would silently override, and repeated ids. */
bool bough_check_overrides(const bough_xml *xml, const bough_species *species, bough_error *error);

#endif
