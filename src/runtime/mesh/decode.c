#define BOUGH_ANY_LANES
#include "runtime/mesh/decode.h"

#include "runtime/dynamics/dynamics.h"
#include "runtime/mesh/formats.h"

/* The element's bytes as up to four words in each lane. Near a vertex's end, the words before it are read. */
BOUGH_INLINE void read_words(const char *stream, size_t stride, const bough_element *element,
                             const uint32_t *vertices, wide_bits words[4]) {
    size_t size = (size_t)element->components * bough_format_size(element->format);
    size_t start = element->offset + 16U <= stride ? element->offset : stride - 16;
    size_t skipped = element->offset - start;
    char rows[LANES][16];
    wide4 value;
    if (stride >= 16 && skipped % 4 == 0) {
        value = w4_gather(w_places(stream, stride, vertices), start);
    } else {
        memset(rows, 0, sizeof rows);
        for (int lane = 0; lane < LANES; lane++) {
            memcpy(rows[lane], stream + vertices[lane] * stride + element->offset, size);
        }
        value = w4_gather(w_run(rows, sizeof *rows), 0);
        skipped = 0;
    }
    wide all[4] = {value.v.x, value.v.y, value.v.z, value.w};
    for (size_t i = 0; i < 4; i++) {
        words[i] = w_bits(all[(i + skipped / 4) % 4]);
    }
}

/* `bits` holds the component at the top of each lane. */
BOUGH_INLINE wide component_value(wide_bits bits, bough_format format) {
    wide_bits size = wb_and(bits, wb_set(0x7fff0000));
    switch (format) {
    case BOUGH_FORMAT_HALF:
        return w_flip(w_keep(w_less(w_set(0), w_from_signed(size)),
                             w_from_bits(wb_add(wb_right(size, 3), wb_set(112U << 23)))),
                      w_from_bits(bits));
    case BOUGH_FORMAT_SNORM16:
        return w_scale(w_from_signed(wb_and(bits, wb_set(0xffff0000))), 1.0f / 32767 / 65536);
    case BOUGH_FORMAT_UNORM16:
        return w_scale(w_from_signed(wb_right(bits, 16)), 1.0f / 65535);
    case BOUGH_FORMAT_SNORM8:
        return w_scale(w_from_signed(wb_and(bits, wb_set(0xff000000))), 1.0f / 127 / 16777216);
    case BOUGH_FORMAT_UNORM8:
        return w_scale(w_from_signed(wb_right(bits, 24)), 1.0f / 255);
    default:
        return w_from_bits(bits);
    }
}

BOUGH_INLINE wide undo_over_255(wide value, bough_attribute attribute, int component) {
    wide whole = w_round(w_scale(value, 255));
    if (bough_holds_hertz(attribute, component)) {
        return w_from_bits(
            wb_add(wb_left(w_truncate(whole), BOUGH_HERTZ_SHIFT), w_bits(w_set(BOUGH_LOWEST_HERTZ))));
    }
    return bough_holds_whole(attribute, component) ? whole : value;
}

BOUGH_INLINE void split_words(const wide_bits words[4], bough_attribute attribute, bough_format format,
                              wide4 *value) {
    int size = (int)bough_format_size(format);
    wide parts[4];
    for (int i = 0; i < 4; i++) {
        parts[i] = component_value(wb_left(words[i * size / 4], 8 * (4 - size - i * size % 4)), format);
        parts[i] = format >= BOUGH_FORMAT_SNORM16 ? undo_over_255(parts[i], attribute, i) : parts[i];
    }
    *value = (wide4){{parts[0], parts[1], parts[2]}, parts[3]};
}

void bough_decode_packed(const bough_layout *layout, const void *const *streams, bough_attribute attribute,
                         const uint32_t vertices[LANES], wide4 *value) {
    const bough_element *element = &layout->elements[attribute];
    wide_bits words[4];
    read_words(streams[element->stream], layout->strides[element->stream], element, vertices, words);
    /* Naming the commonest formats gives each code of its own. */
    if (element->format == BOUGH_FORMAT_SNORM8) {
        split_words(words, attribute, BOUGH_FORMAT_SNORM8, value);
    } else if (element->format == BOUGH_FORMAT_UNORM8) {
        split_words(words, attribute, BOUGH_FORMAT_UNORM8, value);
    } else {
        split_words(words, attribute, element->format, value);
    }
}

BOUGH_INLINE wide_bits difference_at(const char *a, const char *b, size_t at) {
    return wb_xor(wb_load(a + at), wb_load(b + at));
}

BOUGH_INLINE bool differ(const char *a, const char *b, size_t size) {
    if (size < sizeof(wide)) {
        return memcmp(a, b, size) != 0;
    }
    wide_bits difference = difference_at(a, b, size - sizeof(wide));
    for (size_t at = 0; at + sizeof(wide) < size; at += sizeof(wide)) {
        difference = wb_or(difference, difference_at(a, b, at));
    }
    return wb_any(difference);
}

BOUGH_INLINE void mark_run(const char *vertex, size_t stride, size_t size, uint32_t count, uint8_t *marks) {
    for (uint32_t i = 1; i < count; i++, vertex += stride) {

        marks[i] |= differ(vertex + stride, vertex, size);
    }
}

void bough_mark_changes(const bough_packer *packer, const void *const *streams, uint32_t first,
                        uint32_t count, uint8_t *marks) {
    memset(marks, 0, count);
    marks[0] = 1;
    for (uint32_t run = 0; run < packer->spread.count; run++) {
        bough_pack_step step = packer->spread.steps[run];
        size_t stride = packer->strides[step.stream];
        if (!streams[step.stream]) {
            continue;
        }
        const char *vertex = (const char *)streams[step.stream] + first * stride + step.to;
        /* The full layout's size is named, which unrolls its comparison. */
        if (step.size == sizeof(bough_group)) {
            mark_run(vertex, stride, sizeof(bough_group), count, marks);
        } else {
            mark_run(vertex, stride, step.size, count, marks);
        }
    }
}
