/* Where a <bark> or <spray> came from: its element, and the document that its `file` attribute names. This
 * finds its images and puts the right file and line on its errors. */
#ifndef BOUGH_IMAGE_SOURCE_H
#define BOUGH_IMAGE_SOURCE_H

#include "compiler/image/image.h"
#include "compiler/xml/xml.h"

typedef struct bough_source {
    const bough_section *section; /* its first row is `file` */
    bough_xml *xml;
    const void *element;
    bough_xml *base_xml; /* NULL without `file` */
    void *base;
    void *merged; /* the values to use; it borrows the lists of the other two */
} bough_source;

/* `element` is where bough_xml_read left it. Close the source even after a failure. */
bool bough_source_open(bough_source *source, const bough_section *section, bough_xml *xml,
                       const void *element, bough_error *error);
void bough_source_close(bough_source *source);

/* `field` is a FILE inside `merged` or its lists. */
bool bough_source_image(const bough_source *source, const char *field, bough_image *image,
                        bough_error *error);

/* Puts the file and line of a field or struct before the message in `error`. Returns false. */
bool bough_source_blame(const bough_source *source, const void *culprit, bough_error *error);

#endif
