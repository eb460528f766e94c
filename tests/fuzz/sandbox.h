/* XML can name any file. While the sandbox is shut, the libraries can read only those in its own folder. */
#ifndef BOUGH_FUZZ_SANDBOX_H
#define BOUGH_FUZZ_SANDBOX_H

#include <stdbool.h>

/* Fills a folder, which must exist, with files worth naming: barks, sprays, species and images. */
void furnish_sandbox(const char *folder);

void shut_sandbox(bool shut);

/* The result lasts until the next call. */
const char *in_sandbox(const char *name);

#endif
