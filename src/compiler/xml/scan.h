/* Finds where things stand in XML's text, which libxml2 does not tell. Positions count code units. */
#ifndef BOUGH_XML_SCAN_H
#define BOUGH_XML_SCAN_H

#include "compiler/xml/edit.h"

/* Markup is ASCII in every encoding that is read, so one byte for each code unit is enough to find it. */
typedef struct bough_scan {
    bough_bytes flat;
    size_t width;    /* bytes in a code unit */
    size_t low_byte; /* which of them holds an ASCII character */
    bool utf8;
} bough_scan;

typedef struct bough_span {
    size_t lead;     /* the comments on the lines just above it, or else `start` */
    size_t start;    /* its '<' */
    size_t name_end; /* after its name */
    size_t tag_end;  /* after the start tag */
    size_t close;    /* the end tag's '<'; `end` if there is none */
    size_t end;      /* after the element */
    size_t trail;    /* after the comments that follow on its last line, or else `end` */
} bough_span;

typedef struct bough_attribute_span {
    size_t space; /* the white space before it */
    size_t name;
    size_t name_end;
    size_t value; /* after the opening quote */
    size_t end;   /* after the closing quote */
} bough_attribute_span;

/* Release `flat` whatever the result. */
bool bough_scan_open(bough_scan *scan, const bough_bytes *text, bough_span *root, bough_error *error);

/* The first element from `from` on, unless an end tag comes first. */
bool bough_scan_element(const bough_scan *scan, size_t from, bough_span *element);

/* The child of `parent` that the step names. Otherwise `count` gets how many of that name there are. */
bool bough_scan_child(const bough_scan *scan, const bough_span *parent, bough_xml_step step,
                      bough_span *child, uint32_t *count);

bool bough_scan_is_named(const bough_scan *scan, const bough_span *element, const char *name, size_t length);

/* The attribute that follows `from`, inside a start tag. */
bool bough_scan_attribute(const bough_scan *scan, size_t from, bough_attribute_span *attribute);

size_t bough_scan_line_start(const bough_scan *scan, size_t at);

/* Whether only spaces and tabs stand before `at` on its line. */
bool bough_scan_starts_line(const bough_scan *scan, size_t at);

#endif
