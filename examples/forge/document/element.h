/* The elements of a document, found by the paths of compiler/xml/edit.h and described by the table. */
#ifndef BOUGH_FORGE_ELEMENT_H
#define BOUGH_FORGE_ELEMENT_H

#include "runtime/params/table.h"

#include <limits.h>

typedef struct reading reading;

typedef struct element_path {
    char text[64];
} element_path;

/* It lasts as long as its reading. A <bark> or <spray> holds what it inherits too. */
typedef struct element {
    element_path path;            /* with an index at every step */
    const bough_section *section; /* NULL if the table has no such element */
    const void *object;           /* NULL if the document has none */
    uint32_t index;
    uint32_t count;     /* of its name in its parent */
    uint32_t max_count; /* 0 for one that is always there */
} element;

element find_element(const reading *read, const char *path);
element child_element(const reading *read, const element *parent, const char *name, uint32_t index);

/* The same element of the list, at another index. */
element_path sibling_path(const element *item, uint32_t index);

/* The names of the elements that it may hold, and NULL after the last. */
const char *child_name(const element *parent, size_t index);

/* Whether the path is `name`, or leads through it. */
bool path_starts_with(const char *path, const char *name);

/* NULL if there is none. */
const bough_param *find_param(const bough_section *section, const char *name);

/* A NULL `other` stands for the defaults. */
bool param_differs(const bough_param *param, const void *object, const void *other);

/* Calls `visit` for each file that the element names, at any depth. */
typedef void file_visitor(void *user, const element *holder, const bough_param *param);
void visit_files(const reading *read, const element *top, file_visitor *visit, void *user);

/* The file that a FILE value names, as seen from the document's folder even where it is inherited. */
typedef struct file_path {
    char text[PATH_MAX];
} file_path;

file_path named_file(const reading *read, const element *holder, const bough_param *param);

/* A number that changes when one of the element's files does, and another that follows its values too. */
uint64_t stamp_files(const reading *read, const char *path);
uint64_t fingerprint(const reading *read, const char *path);

/* The same for values alone, in any struct of the table. */
uint64_t fingerprint_values(const bough_section *section, const void *object);

#endif
