/* Seeds for tests. Each function fails the test, with the compiler's message, rather than return nothing. */
#ifndef BOUGH_TESTS_SEEDS_H
#define BOUGH_TESTS_SEEDS_H

#include <bough/bough.h>
#include <bough/compiler.h>

#include <string.h>

typedef struct test_seed {
    bough_seed *seed;
    bough_compiled compiled;
} test_seed;

/* Without textures. Errors call the file test.xml. */
test_seed seed_from_xml(const char *xml);

/* data/species/NAME.xml. */
test_seed seed_from_species(const char *name, bool textures);

void release_seed(test_seed *seed);

/* Compiles without textures, and returns the error that it must give. */
bough_error refusal_of_xml(const char *xml);

#define assert_contains(text, part)                                                                          \
    do {                                                                                                     \
        if (!strstr((text), (part))) {                                                                       \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part));                                                 \
        }                                                                                                    \
    } while (0)

#endif
