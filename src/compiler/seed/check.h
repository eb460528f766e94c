/* Faults in a species that no single row of the table can see. */
#ifndef BOUGH_SEED_CHECK_H
#define BOUGH_SEED_CHECK_H

#include "compiler/xml/xml.h"
#include "runtime/params/species.h"

/* Refuses values that another value would silently override, and repeated ids. */
bool bough_check_overrides(const bough_xml *xml, const bough_species *species, bough_error *error);

/* Grows and plans the species within `limits`, and refuses ids that name no stem. `stray` gets the <stem>
 * or <edit> with such an id, or NULL. */
bool bough_check_growth(const bough_xml *xml, const bough_species *species, const bough_tree_def *limits,
                        const void **stray, bough_error *error);

#endif
