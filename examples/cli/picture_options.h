/* Options that the subcommands which draw have in common. Each exits on bad usage. */
#ifndef BOUGH_CLI_PICTURE_OPTIONS_H
#define BOUGH_CLI_PICTURE_OPTIONS_H

#include "common/options.h"

/* Reads exactly `count` numbers, with one of `separators` between each two. */
bool read_numbers(const char *text, const char *separators, double *numbers, int count);

/* Reads the value of --size, for so many frames. */
void parse_size(const cli_usage *usage, const char *text, int supersample, uint32_t frames, int *width,
                int *height);

#endif
