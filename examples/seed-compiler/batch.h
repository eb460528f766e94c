/* Compiles many species at once. */
#ifndef BOUGH_SEED_COMPILER_BATCH_H
#define BOUGH_SEED_COMPILER_BATCH_H

#include "compiler/io/file.h"

typedef struct batch_item {
    const char *input;
    bough_bytes output;
    bough_compiled compiled; /* its bytes are freed once written */
    bool ok;
    bough_error error;
} batch_item;

typedef struct batch_job {
    bough_compile_def def;
    const char *depfile; /* may be NULL */
    batch_item *items;
    uint32_t count;
} batch_job;

/* Writes each output that compiles, and prints the others' errors in the order of the inputs. Returns the
 * exit status. */
int run_batch(batch_job *job);

#endif
