/* Every XML element once, for the reference page and the schema. */
#ifndef BOUGH_CLI_ELEMENTS_H
#define BOUGH_CLI_ELEMENTS_H

#include "compiler/io/bytes.h"
#include "compiler/seed/source.h"

#define MAX_ELEMENTS 64

/* A species' root is made of several sections; every other element is one. */
typedef struct xml_element {
    const bough_section *parts[BOUGH_SOURCE_PARTS + 1]; /* ends in NULL */
} xml_element;

/* Each comes before those that it holds. */
typedef struct element_list {
    xml_element items[MAX_ELEMENTS];
    size_t count;
} element_list;

void print_schema(const element_list *elements, bough_bytes *text);

#endif
