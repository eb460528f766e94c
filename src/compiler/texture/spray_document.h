/* What the files behind bough_spray share. */
#ifndef BOUGH_TEXTURE_SPRAY_DOCUMENT_H
#define BOUGH_TEXTURE_SPRAY_DOCUMENT_H

#include "compiler/io/bytes.h"
#include "compiler/texture/look.h"

struct bough_spray {
    bough_xml *xml;
    bough_spray_params params;
};

/* Adds a value to `text` as an attribute holds it, whatever the host's locale. */
void bough_spray_print_value(const bough_param *param, const void *object, bough_bytes *text);

#endif
