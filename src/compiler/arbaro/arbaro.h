/* The parameters of Weber and Penn's model ("Creation and Rendering of Realistic Trees", 1995), as an Arbaro
 * file gives them. */
#ifndef BOUGH_ARBARO_ARBARO_H
#define BOUGH_ARBARO_ARBARO_H

#include "compiler/io/bytes.h"
#include "compiler/xml/xml.h"

/* Deeper levels reuse the last. */
#define ARBARO_LEVELS 4

typedef struct arbaro_value {
    double number;
    int line; /* 0 for a default */
    char name[16];
} arbaro_value;

/* Of one stem with all its forks, on average. */
typedef struct arbaro_census {
    double arms;
    double segments;
    /* For trunks: how many branches, and the shares of the length at which the first and last stand. */
    double branches;
    double start;
    double end;
} arbaro_census;

#define ROW(field, name, type, min, max, ...) arbaro_value field;

typedef struct arbaro_level {
#include "compiler/arbaro/level.def"
} arbaro_level;

typedef struct arbaro_species {
#include "compiler/arbaro/general.def"
    arbaro_level level[ARBARO_LEVELS];
    arbaro_census trunk; /* filled by bough_arbaro_convert */
    char name[128];
    char leaf_shape[32];
    int leaf_shape_line;
    const bough_xml *xml;
    bough_bytes notes;
} arbaro_species;

#undef ROW

static inline const arbaro_level *arbaro_level_at(const arbaro_species *species, int level) {
    return &species->level[level < ARBARO_LEVELS ? level : ARBARO_LEVELS - 1];
}

/* The caller is in the C locale, and releases the notes whatever the result. */
bool bough_arbaro_read(const bough_xml *xml, arbaro_species *species, bough_error *error);

/* Adds a line to the notes. Line 0 stands for the whole file. */
void bough_arbaro_note(arbaro_species *species, int line, const char *format, ...) BOUGH_PRINTF(3);

/* Writes the <tree>. */
void bough_arbaro_convert(arbaro_species *species, bough_bytes *xml);

#endif
