/* From a species' texture parameters to the textures in its seed. */
#ifndef BOUGH_TEXTURE_LOOK_H
#define BOUGH_TEXTURE_LOOK_H

#include "compiler/bark/bark.h"
#include "compiler/painter/spray.h"
#include "compiler/platform/platform.h"
#include "compiler/seed/garden.h"

#include <bough/painter.h>

typedef struct bough_look {
    bough_bark_params bark;
    bough_spray_params spray;
    bough_list garden; /* at most one bough_garden_params */
} bough_look;

/* Its children stand directly under <tree>. */
extern const bough_section bough_look_section;

/* `look` is where bough_xml_read left it; the files read become inputs of `xml`. `set` is zeroed on
 * failure. */
bool bough_look_bake(const bough_look *look, const bough_platform *platform, bough_xml *xml,
                     bough_texture_set *set, bough_error *error);

/* The same for one <bark> or <spray> at its own size, into a set that the caller has zeroed and releases. */
bool bough_look_bake_part(const bough_section *section, const void *element, bough_xml *xml,
                          bough_texture_set *set, bough_error *error);

/* The section of a document whose root is <bark> or <spray>, or else NULL. */
const bough_section *bough_look_document_kind(const bough_xml *xml);

/* Reads and bakes such a document, into a set that the caller has zeroed and releases. */
bool bough_look_bake_document(bough_xml *xml, bough_texture_set *set, bough_error *error);

#endif
