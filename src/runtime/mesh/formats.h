/* The size and place of each attribute, and how it is stored in each number format. */
#ifndef BOUGH_MESH_FORMATS_H
#define BOUGH_MESH_FORMATS_H

#include "runtime/base/wide.h"

#include <bough/layout.h>

static inline uint32_t bough_attribute_components(bough_attribute attribute) {
    if (attribute == BOUGH_TEXCOORD) {
        return 2;
    }
    return attribute == BOUGH_POSITION || attribute == BOUGH_NORMAL ? 3 : 4;
}

/* In a bough_full_vertex. */
static inline uint32_t bough_attribute_offset(bough_attribute attribute) {
    uint32_t floats = attribute < BOUGH_TANGENT ? 3 * (uint32_t)attribute : 4 * ((uint32_t)attribute - 1);
    return floats * (uint32_t)sizeof(float);
}

static inline uint32_t bough_format_size(bough_format format) {
    if (format == BOUGH_FORMAT_FLOAT) {
        return 4;
    }
    return format >= BOUGH_FORMAT_SNORM8 ? 1 : 2;
}

/* The components that the normalised formats store over 255: whole numbers, and frequencies' codes. */
static inline bool bough_holds_hertz(bough_attribute attribute, int component) {
    return attribute == BOUGH_WIND3 || (attribute == BOUGH_WIND6 && component == 3);
}

static inline bool bough_holds_whole(bough_attribute attribute, int component) {
    return (attribute == BOUGH_LEAF && component > 0) || (attribute == BOUGH_WIND0 && component == 3);
}

#endif
