/* Species drawn from the parameter table, for property tests. */
#ifndef BOUGH_TESTS_RANDOM_SPECIES_H
#define BOUGH_TESTS_RANDOM_SPECIES_H

#include "runtime/params/species.h"
#include "support/trees.h"

/* Default values, with two levels, leaves, roots, an envelope, a placed stem and an edit. */
void start_species(bough_species *species);

/* The same, but with a small colonized crown in place of the first level and the placed stem. */
void start_colonized_species(bough_species *species);
void release_species(bough_species *species);

/* Changes about a third of the values. `wild` draws from their whole ranges, and otherwise from near their
 * defaults, as an artist would. */
void randomize_species(bough_species *species, uint32_t seed, bool wild);

/* Whether no element's values conflict, as the XML reader and the seed loader demand. */
bool species_is_valid(const bough_species *species);

/* False if the tree or its mesh would pass the tests' small limits; any other failure fails the test. */
bool try_growing(const bough_species *species, uint32_t variant, test_tree *tree, bough_error *error);

typedef void section_visitor(const bough_section *section, void *object, void *context);
void visit_sections(const bough_section *section, void *object, section_visitor *visit, void *context);

#endif
