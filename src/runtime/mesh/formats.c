#include "runtime/mesh/formats.h"

#include "runtime/dynamics/dynamics.h"

/* Rebiases the exponent and rounds. Values too small for a normal half become 0. */
BOUGH_INLINE wide_bits half_bits(wide value) {
    wide size = w_min(w_abs(value), w_set(65504));
    wide_bits bits = wb_right(wb_sub(w_bits(size), wb_set((112U << 23) - 0x1000)), 13);
    bits = wb_and(bits, w_less(w_set(6.1e-5f), size));
    return wb_or(bits, wb_and(wb_right(w_bits(value), 16), wb_set(0x8000)));
}

/* Adding 1.5 x 2^23 leaves the rounded value in the low bits, in two's complement. */
BOUGH_INLINE wide_bits normalised_bits(wide value, float lowest, float top) {
    return w_bits(w_line(w_clamp(value, lowest, 1), top, 12582912.0f));
}

BOUGH_INLINE wide over_255(wide value, wide_bits hertz, wide scale) {
    wide_bits code = wb_right(wb_sub(w_bits(value), w_bits(w_set(BOUGH_LOWEST_HERTZ))), BOUGH_HERTZ_SHIFT);
    return w_mul(w_select(hertz, w_from_signed(code), value), scale);
}

BOUGH_INLINE void encode(char *to, bough_format format, wide value) {
    if (format == BOUGH_FORMAT_FLOAT) {
        w_store(to, value);
    } else if (format == BOUGH_FORMAT_HALF) {
        wb_store_shorts(to, half_bits(value));
    } else if (format == BOUGH_FORMAT_SNORM16 || format == BOUGH_FORMAT_UNORM16) {
        wb_store_shorts(to, format == BOUGH_FORMAT_SNORM16 ? normalised_bits(value, -1, 32767)
                                                           : normalised_bits(value, 0, 65535));
    } else {
        wb_store_bytes(to, format == BOUGH_FORMAT_SNORM8 ? normalised_bits(value, -1, 127)
                                                         : normalised_bits(value, 0, 255));
    }
}

/* Each size that a vertex format has is a move of its own, rather than a call. */
BOUGH_INLINE void store_components(char *to, const char *packed, size_t size, size_t unit) {
    if (size == 4 * unit) {
        memcpy(to, packed, 4 * unit);
    } else if (size == 2 * unit) {
        memcpy(to, packed, 2 * unit);
    } else if (size == 3 * unit) {
        memcpy(to, packed, 3 * unit);
    } else {
        memcpy(to, packed, unit);
    }
}

BOUGH_INLINE wide_bits components_where(bool (*holds)(bough_attribute, int), bough_attribute attribute) {
    return wb_sub(wb_set(0), wb_make(holds(attribute, 0), holds(attribute, 1), holds(attribute, 2),
                                     holds(attribute, 3)));
}

BOUGH_INLINE void encode_rows(bough_attribute attribute, bough_format format, size_t size, bough_rows to,
                              bough_rows from, uint32_t count) {
    wide_bits own = w_less(w_make(0, 1, 2, 3), w_set((float)bough_attribute_components(attribute)));
    wide_bits hertz = components_where(bough_holds_hertz, attribute);
    wide_bits scaled = wb_or(hertz, components_where(bough_holds_whole, attribute));
    wide scale = w_select(scaled, w_set(1.0f / 255), w_set(1));
    bool coded = format >= BOUGH_FORMAT_SNORM16 && wb_any(scaled);
    for (uint32_t i = 0; i < count; i++) {
        wide value = w_keep(own, w_load(from.first + i * from.stride));
        char packed[sizeof(wide)];
        encode(packed, format, coded ? over_255(value, hertz, scale) : value);
        store_components(to.first + i * to.stride, packed, size, bough_format_size(format));
    }
}

void bough_encode_rows(bough_attribute attribute, bough_format format, size_t size, bough_rows to,
                       bough_rows from, uint32_t count) {
    /* Naming the format in each call gives each a loop of its own. */
    switch (format) {
    case BOUGH_FORMAT_FLOAT:
        encode_rows(attribute, BOUGH_FORMAT_FLOAT, size, to, from, count);
        break;
    case BOUGH_FORMAT_HALF:
        encode_rows(attribute, BOUGH_FORMAT_HALF, size, to, from, count);
        break;
    case BOUGH_FORMAT_SNORM8:
        encode_rows(attribute, BOUGH_FORMAT_SNORM8, size, to, from, count);
        break;
    case BOUGH_FORMAT_UNORM8:
        encode_rows(attribute, BOUGH_FORMAT_UNORM8, size, to, from, count);
        break;
    default:
        encode_rows(attribute, format, size, to, from, count);
    }
}
