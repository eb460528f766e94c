#ifndef BOUGH_SEED_COMPILER_DEPFILE_H
#define BOUGH_SEED_COMPILER_DEPFILE_H

#include "compiler/io/file.h"

/* Adds a rule for Make or Ninja: `output` depends on all that was read to compile it. */
bool add_rule(bough_bytes *rules, const char *output, const bough_compiled *compiled, bough_error *error);

#endif
