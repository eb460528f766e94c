/* Turns an attribute, one in each lane, into the words of a number format. */
#ifndef BOUGH_MESH_ENCODE_H
#define BOUGH_MESH_ENCODE_H

#include "runtime/base/wide_vector.h"

#include <bough/layout.h>

/* Rebiases the exponent and rounds. Values too small for a normal half become 0. */
BOUGH_INLINE wide_bits bough_half_bits(wide value) {
    wide size = w_min(w_abs(value), w_set(65504));
    wide_bits bits = wb_right(wb_sub(w_bits(size), wb_set((112U << 23) - 0x1000)), 13);
    bits = wb_and(bits, w_less(w_set(6.1e-5f), size));
    return wb_or(bits, wb_and(wb_right(w_bits(value), 16), wb_set(0x8000)));
}

BOUGH_INLINE wide_bits bough_half_word(wide low, wide high) {
    return wb_or(bough_half_bits(low), wb_left(bough_half_bits(high), 16));
}

/* Adding 1.5 x 2^23 leaves the rounded value in the low 16 bits, in two's complement. */
BOUGH_INLINE wide_bits bough_rounded_bits(wide value, float top) {
    return w_bits(w_line(value, top, 12582912.0f));
}

BOUGH_INLINE wide_bits bough_short_word(wide low, wide high, float top) {
    return wb_or(wb_and(bough_rounded_bits(low, top), wb_set(0xffff)),
                 wb_left(bough_rounded_bits(high, top), 16));
}

/* For values within the format's range: `top` is 255 from 0 to 1, and 127 from -1 to 1. */
BOUGH_INLINE wide_bits bough_byte_word(wide3 v, wide w, float top) {
    wide_bits even = bough_short_word(v.x, v.z, top);
    wide_bits odd = bough_short_word(v.y, w, top);
    return wb_or(wb_and(even, wb_set(0x00ff00ff)), wb_left(wb_and(odd, wb_set(0x00ff00ff)), 8));
}

#endif
