/* Files and programs for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_PROGRAMS_H
#define BOUGH_TESTS_PROGRAMS_H

#include "compiler/io/bytes.h"

/* A cmocka set-up and tear-down: the test runs in an empty folder of its own. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
#define scratch_test(function)                                                                               \
    cmocka_unit_test_setup_teardown(function, enter_scratch_folder, leave_scratch_folder)

void save_text(const char *path, const char *text);

/* The caller releases the bytes. */
bough_bytes load_bytes(const char *path);

void assert_file_holds(const char *path, const char *text);

/* What is in the current folder, hidden files included. */
int count_files(void);

typedef struct program_result {
    int status;
    char out[262144];
    char err[4096];
} program_result;

/* Runs a program in the build's bin/ with no shell between. The result lasts until the next run. */
const program_result *run_arguments(int expected_status, const char *const *arguments);
#define run_program(expected_status, ...)                                                                    \
    run_arguments(expected_status, (const char *const[]){__VA_ARGS__, NULL})

/* Switches the process to a locale that writes 1,5 and back to C. */
void use_decimal_comma(bool comma);

#endif
