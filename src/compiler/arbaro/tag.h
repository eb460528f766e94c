/* Writes the attributes of one element by the parameter table, so that each is in range and none repeats a
 * default. A value that has to be brought into range is noted. */
#ifndef BOUGH_ARBARO_TAG_H
#define BOUGH_ARBARO_TAG_H

#include "compiler/arbaro/arbaro.h"

typedef struct arbaro_tag {
    arbaro_species *species;
    bough_bytes *xml;
    const bough_section *section;
    size_t line_start;
    int indent;
} arbaro_tag;

/* A function from 0 to 1, at even steps. */
#define ARBARO_SAMPLES (BOUGH_CURVE_STEPS + 1)

/* Starts an element inside `parent`, whose tag the caller has ended. */
arbaro_tag bough_tag_open(const arbaro_tag *parent, const char *name);
void bough_tag_end(const arbaro_tag *tag, const char *ending);

/* `from` is the value that a note points to, and may be NULL. */
void bough_tag_number(arbaro_tag *tag, const char *name, double value, const arbaro_value *from);

/* Writes as few points as follow the samples closely. */
void bough_tag_curve(arbaro_tag *tag, const char *name, const double samples[ARBARO_SAMPLES],
                     const arbaro_value *from);

#endif
