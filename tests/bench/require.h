/* A benchmark stops at its first failure. */
#ifndef BOUGH_BENCH_REQUIRE_H
#define BOUGH_BENCH_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool ok, const char *message) {
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(EXIT_FAILURE);
    }
}

#endif
