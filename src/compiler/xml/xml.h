/* Reads XML into the structs that sections of the parameter table describe. */
#ifndef BOUGH_XML_XML_H
#define BOUGH_XML_XML_H

#include "runtime/base/error.h"
#include "runtime/params/table.h"

#define BOUGH_XML_MAX_BYTES ((size_t)4 << 20)

/* A parsed document. After bough_xml_read it also knows the line that each value came from. */
typedef struct bough_xml bough_xml;

/* Both return NULL unless the XML is well formed. `path` is copied; bough_xml_parse does not open it. */
bough_xml *bough_xml_load(const char *path, bough_error *error);
bough_xml *bough_xml_parse(const void *bytes, size_t size, const char *path, bough_error *error);

/* Accepts NULL. */
void bough_xml_close(bough_xml *xml);

const char *bough_xml_path(const bough_xml *xml);

typedef struct bough_xml_target {
    const bough_section *section;
    void *object;
} bough_xml_target;

/* Reads the root element, which the first target's section names. Its attributes and children are shared out
 * among all the targets. The objects are given their defaults first; whatever the result, the caller frees
 * each with bough_section_release and a NULL allocator. */
bool bough_xml_read(bough_xml *xml, const bough_xml_target *targets, size_t count, bough_error *error);

/* These take the address of a field or struct where bough_xml_read left it, not of a copy. */

/* Whether an attribute set the field. */
bool bough_xml_has(const bough_xml *xml, const void *field);

/* The line of the attribute that set the field, or else of the nearest element round it. */
int bough_xml_line(const bough_xml *xml, const void *field);

/* The line of the nearest element round `object`. */
int bough_xml_element_line(const bough_xml *xml, const void *object);

/* Reports BOUGH_ERROR_FORMAT as "file:line: message". */
void bough_xml_report(const bough_xml *xml, int line, bough_error *error, const char *format, ...)
    BOUGH_PRINTF(4);
#define BOUGH_XML_FAIL(...) (bough_xml_report(__VA_ARGS__), false)

/* The path of a file that the document names, which is also noted as one of its inputs. The document owns
 * the result. Returns NULL with BOUGH_ERROR_MEMORY. */
const char *bough_xml_resolve(bough_xml *xml, const char *name, bough_error *error);

/* Notes a path, as it stands, as one of the document's inputs. Fails with BOUGH_ERROR_MEMORY. */
bool bough_xml_add_input(bough_xml *xml, const char *path, bough_error *error);

/* Hands over the inputs: the document itself if it was loaded, and each path resolved. All is malloc's. */
char **bough_xml_take_inputs(bough_xml *xml, size_t *count);

#endif
