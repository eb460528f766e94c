/* The libFuzzer program, which run.sh starts. libFuzzer passes over arguments that start with two dashes. */
#include "fuzz/mutate.h"
#include "fuzz/samples.h"
#include "fuzz/sandbox.h"
#include "fuzz/target.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* libFuzzer's own timeout goes by the clock on the wall, which a busy machine makes useless for this. */
#define MOST_CPU_SECONDS 5

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static const fuzz_target *target;

static const char *option(char **arguments, const char *prefix) {
    while (*arguments && strncmp(*arguments, prefix, strlen(prefix)) != 0) {
        arguments++;
    }
    return *arguments ? *arguments + strlen(prefix) : NULL;
}

static void prepare(const char *folder) {
    bough_bytes words = {0};
    write_dictionary(&words);
    assert_true(bough_write_file(in_sandbox("dictionary"), words.data, words.size, NULL));
    bough_bytes_release(&words);
    target->save_samples(folder);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is libFuzzer's
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count;
    const char *name = option(*arguments, "--target=");
    const char *sandbox = option(*arguments, "--sandbox=");
    const char *samples = option(*arguments, "--samples=");
    for (const fuzz_target *const *each = fuzz_targets; name && *each; each++) {
        target = strcmp(name, (*each)->name) == 0 ? *each : target;
    }
    if (!target || !sandbox) {
        fputs("usage: fuzz --target=NAME --sandbox=FOLDER [--samples=FOLDER] ...\n", stderr);
        exit(2);
    }
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    furnish_sandbox(sandbox);
    if (samples) {
        prepare(samples);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    clock_t start = clock();
    target->run(data, size);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    assert_between(seconds, 0, MOST_CPU_SECONDS);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    uint32_t dice = seed;
    bough_bytes changed = {0};
    /* Bytes changed at random mostly break XML, which then costs next to nothing to refuse. */
    if (pick(&dice, target->reads_xml ? 2 : 8) > 0) {
        (target->reads_xml ? mutate_xml : mutate_container)(data, size, &dice, &changed);
    }
    bool fits = changed.size > 0 && changed.size <= max_size;
    size = fits ? changed.size : LLVMFuzzerMutate(data, size, max_size);
    if (fits) {
        memcpy(data, changed.data, size);
    }
    bough_bytes_release(&changed);
    return size;
}
