#ifndef BOUGH_BASE_ERROR_H
#define BOUGH_BASE_ERROR_H

#include <bough/base.h>

#ifdef __GNUC__
#define BOUGH_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define BOUGH_PRINTF(format_index)
#endif

/* Fills in `error`, if there is one. */
void bough_report(bough_error *error, bough_status status, const char *format, ...) BOUGH_PRINTF(3);

/* For `return BOUGH_FAIL(...)`. A macro, so that compilers and analysers see the false. */
#define BOUGH_FAIL(...) (bough_report(__VA_ARGS__), false)

#endif
