/* Reads vertices back from any layout. */
#ifndef BOUGH_MESH_DECODE_H
#define BOUGH_MESH_DECODE_H

#include "runtime/mesh/pack.h"

/* Whatever the format, as the full layout would hold it. Components that the element lacks are junk. */
void bough_decode_packed(const bough_layout *layout, const void *const *streams, bough_attribute attribute,
                         const uint32_t vertices[LANES], wide4 *value);

/* The same, without a call for floats. */
BOUGH_INLINE wide4 bough_decode(const bough_layout *layout, const void *const *streams,
                                bough_attribute attribute, const uint32_t vertices[LANES]) {
    const bough_element *element = &layout->elements[attribute];
    size_t stride = layout->strides[element->stream];
    if (element->format == BOUGH_FORMAT_FLOAT && element->offset + 4 * sizeof(float) <= stride) {
        return w4_gather(w_places(streams[element->stream], stride, vertices), element->offset);
    }
    wide4 value;
    bough_decode_packed(layout, streams, attribute, vertices, &value);
    return value;
}

/* Sets each of `count` marks to 1 where a vertex's shared attributes differ from those before it, and the
 * first always. */
void bough_mark_changes(const bough_packer *packer, const void *const *streams, uint32_t first,
                        uint32_t count, uint8_t *marks);

#endif
