/* One reader of files, as libFuzzer and test_findings see it. docs/testing.md says how to run them. */
#ifndef BOUGH_FUZZ_TARGET_H
#define BOUGH_FUZZ_TARGET_H

#include "compiler/io/bytes.h"
#include "support/trees.h"

typedef struct fuzz_target {
    const char *name;
    /* Reads the bytes and uses all that they hold; returns false if they were refused. It fails the test, or
     * aborts outside one, when a promise is broken. The sandbox must be open. */
    bool (*run)(const uint8_t *data, size_t size);
    /* Saves valid files to start from. */
    void (*save_samples)(const char *folder);
    bool reads_xml;
} fuzz_target;

extern const fuzz_target seed_target;
extern const fuzz_target mesh_target;
extern const fuzz_target forest_target;
extern const fuzz_target weights_target;
extern const fuzz_target xml_target;
extern const fuzz_target arbaro_target;
extern const fuzz_target editor_target;

/* Ends in NULL. */
extern const fuzz_target *const fuzz_targets[];

/* A copy of exactly `size` bytes, with the size and checksum in its header put right. The caller frees it. */
uint8_t *sealed_copy(const uint8_t *data, size_t size);

/* Checks that a call which returned `ok` either succeeded or said why not. `error` began zeroed. */
bool accepted(bool ok, const bough_error *error);

/* The same for a call that may be refused for its size, but for nothing else. */
bool within_limits(bool ok, const bough_error *error);

void assert_finite(const void *floats, size_t size);

/* Small enough that an input takes milliseconds. */
bough_tree_def small_limits(void);

/* Each asks for everything that a game would, and checks the answers. */
void use_seed(const bough_seed *seed);
void use_seed_data(const bough_seed *seed); /* all but growing */
void use_texture(const bough_texture *texture);

#endif
