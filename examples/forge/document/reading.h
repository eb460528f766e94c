/* What a document's text says, as the structs of the parameter table. */
#ifndef BOUGH_FORGE_READING_H
#define BOUGH_FORGE_READING_H

#include "compiler/forest/source.h"
#include "compiler/io/bytes.h"
#include "compiler/painter/kit.h"
#include "compiler/texture/look.h"
#include "forge/document/element.h"
#include "runtime/params/species.h"

struct reading {
    bough_xml *xml;
    bool is_forest;
    bough_forest_source forest;
    bough_species species;
    bough_look look;
    bough_source bark_source;
    bough_source spray_source;
    bough_spray_params spray; /* as it is painted: with what it inherits from its `file`, and stand-ins */
    bough_stand_ins spare;
};

/* Reads a <tree> or a <forest>. `path` is not opened: errors name it, and files are found relative to it. */
reading *read_text(const bough_bytes *text, const char *path, bough_error *error);

/* Accepts NULL. */
void close_reading(reading *read);

/* A species' <garden>, or one of defaults. */
bough_garden_params garden_of(const reading *read);

#endif
