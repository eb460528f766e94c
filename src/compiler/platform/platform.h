/* What a file is compiled for: a built-in platform, or a studio's own. */
#ifndef BOUGH_PLATFORM_PLATFORM_H
#define BOUGH_PLATFORM_PLATFORM_H

#include "compiler/xml/xml.h"

#include <bough/layout.h>

/* In the order of the `textures` row. */
typedef enum bough_texture_family {
    BOUGH_FAMILY_BC,
    BOUGH_FAMILY_ASTC,
    BOUGH_FAMILY_RGBA
} bough_texture_family;

/* Once read it owns no memory, and may be copied. */
typedef struct bough_platform {
#define ROW BOUGH_ROW_FIELD
#include "compiler/platform/platform.def"
#undef ROW
    bough_list attributes; /* these two are emptied into `layout` */
    bough_list streams;
    bough_layout layout;
} bough_platform;

extern const bough_section bough_platform_section;

/* Whether `name` is "desktop", "mobile" or "web" in any letter case, or the path of an XML file. */
bool bough_platform_is_named(const char *name);

/* A file becomes an input of `species`, which may be NULL. */
bool bough_platform_read(bough_platform *platform, const char *name, bough_xml *species, bough_error *error);

#endif
