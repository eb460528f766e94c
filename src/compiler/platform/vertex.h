/* From what a platform's XML says about vertices and space, to a bough_layout. */
#ifndef BOUGH_PLATFORM_VERTEX_H
#define BOUGH_PLATFORM_VERTEX_H

#include "compiler/platform/platform.h"

extern const bough_section bough_attribute_section;
extern const bough_section bough_stream_section;

/* `platform` is where bough_xml_read left it. */
bool bough_platform_lay_out(bough_platform *platform, const bough_xml *xml, bough_error *error);

#endif
