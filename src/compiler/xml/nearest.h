/* Finds the name that a misspelt word was meant to be. */
#ifndef BOUGH_XML_NEAREST_H
#define BOUGH_XML_NEAREST_H

#include <stddef.h>

/* Set `word`, zero the rest, and offer each candidate. `name` stays NULL while none is near enough. */
typedef struct bough_nearest {
    const char *word;
    const char *name;
    int length; /* of `name`, which need not end in a NUL */
    size_t distance;
} bough_nearest;

void bough_nearest_offer(bough_nearest *nearest, const char *name, size_t length);

#endif
