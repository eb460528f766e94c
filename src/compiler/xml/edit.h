/* Edits XML by splicing its text, so that everything else stays byte for byte: comments, order, quotes,
 * indentation, line ends and encoding. New text follows the style round it. Nothing here knows the parameter
 * table, so read the result to learn whether it is allowed.
 *
 * Elements are named by paths: "" is the outermost, "trunk" its first <trunk>, and "level[2]/leaves[0]" the
 * first <leaves> of its third <level>. Names are ASCII, and match in any letter case.
 *
 * Each function fails with BOUGH_ERROR_ARGUMENT for a path that leads nowhere, BOUGH_ERROR_FORMAT for text
 * that is not XML, or BOUGH_ERROR_MEMORY. It then leaves the text as it was. */
#ifndef BOUGH_XML_EDIT_H
#define BOUGH_XML_EDIT_H

#include "compiler/io/bytes.h"

/* `value` is UTF-8, and is escaped here; NULL removes the attribute. An element on the path that would be the
 * next of its name, such as a <mesh> that the file has left to its defaults, is added. */
bool bough_xml_set(bough_bytes *text, const char *element, const char *attribute, const char *value,
                   bough_error *error);

/* Adds an empty element that then has this path. Those from its index on move up by one. */
bool bough_xml_insert(bough_bytes *text, const char *element, bough_error *error);

/* The same with any run of elements, as UTF-8 markup whose lines end in '\n'. NULL is the empty element. */
bool bough_xml_paste(bough_bytes *text, const char *element, const char *markup, bough_error *error);

/* Removes an element and what is inside it. Comments round it stay. */
bool bough_xml_remove(bough_bytes *text, const char *element, bough_error *error);

/* The same for all of its name in its parent. */
bool bough_xml_clear(bough_bytes *text, const char *list, bough_error *error);

/* Gives an element another index among those of its name. Comments just above and beside it go along. */
bool bough_xml_move(bough_bytes *text, const char *element, uint32_t index, bough_error *error);

/* Whether the outermost element has this name, and the path leads to an element. */
bool bough_xml_holds(const bough_bytes *text, const char *root, const char *element);

/* One step of a path. */
typedef struct bough_xml_step {
    const char *name;
    size_t length;
    uint32_t index;
} bough_xml_step;

/* Takes the first step off a path that is not empty. */
bough_xml_step bough_xml_take_step(const char **path);

#endif
