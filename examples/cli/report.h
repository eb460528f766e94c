/* A subcommand's findings are one JSON object, printed as it is or as lines for people. */
#ifndef BOUGH_CLI_REPORT_H
#define BOUGH_CLI_REPORT_H

#include <bough/base.h>

#include <cJSON.h>

/* Adds a measurement with six significant digits. */
void add_measure(cJSON *object, const char *key, double value);

/* Adds an empty object to an array, and returns it. */
cJSON *add_entry(cJSON *array);

bool print_report(const cJSON *report, bool json, bough_error *error);

#endif
