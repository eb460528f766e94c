/* What the files of this folder share. */
#ifndef BOUGH_XML_DOCUMENT_H
#define BOUGH_XML_DOCUMENT_H

#include "compiler/io/bytes.h"
#include "compiler/xml/xml.h"

#include <libxml/tree.h>

struct bough_xml {
    char *path;
    xmlDoc *document;
    bough_array origins; /* bough_xml_origin */
    bough_array inputs;  /* char * */
};

/* The memory that one element or attribute filled. */
typedef struct bough_xml_origin {
    uintptr_t address;
    size_t size; /* 0 for an attribute */
    int line;
} bough_xml_origin;

bool bough_xml_note_origin(bough_xml *xml, const void *address, size_t size, int line, bough_error *error);

/* The line on which an element or attribute starts, which the parser left in its `_private`. */
static inline int bough_xml_start_line(const void *private_data) {
    return (int)(intptr_t)private_data;
}

/* An element being read, and the structs that it fills. */
typedef struct bough_xml_scope {
    const bough_xml_target *targets;
    size_t count;
} bough_xml_scope;

/* Reports a name that `scope` lacks, saying what was probably meant. `root` is the whole document's. */
void bough_xml_report_unknown(const bough_xml *xml, const bough_xml_scope *root, const bough_xml_scope *scope,
                              const char *name, bool is_element, int line, bough_error *error);

/* Letter case does not count in a name. */
static inline bool bough_xml_is_named(const xmlChar *name, const char *wanted) {
    return xmlStrcasecmp(name, BAD_CAST wanted) == 0;
}

#endif
