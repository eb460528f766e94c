/* Converts staged attributes to the caller's space and number formats, several vertices or groups at once. */
#define BOUGH_ANY_LANES
#include "runtime/mesh/convert.h"

#include "runtime/dynamics/dynamics.h"
#include "runtime/mesh/formats.h"

/* Moves x y z into the caller's axes times `scale`, and multiplies w by `next`. */
BOUGH_INLINE wide4 in_space(const bough_packer *packer, wide4 value, float scale, float next) {
    return (wide4){bough_in_axes(packer->axes, value.v, scale), w_scale(value.w, next)};
}

BOUGH_INLINE wide4 clamped(wide4 value, float lowest) {
    return (wide4){
        {w_clamp(value.v.x, lowest, 1), w_clamp(value.v.y, lowest, 1), w_clamp(value.v.z, lowest, 1)},
        w_clamp(value.w, lowest, 1)};
}

/* Writes up to four words, each `step` after the last. */
BOUGH_INLINE void encode(wide4 value, bough_format format, uint32_t *words, size_t step) {
    if (format == BOUGH_FORMAT_UNORM8) {
        value = clamped(value, 0);
        wb_store(words, bough_byte_word(value.v, value.w, 255));
    } else if (format == BOUGH_FORMAT_SNORM8) {
        value = clamped(value, -1);
        wb_store(words, bough_byte_word(value.v, value.w, 127));
    } else if (format == BOUGH_FORMAT_HALF) {
        wb_store(words, bough_half_word(value.v.x, value.v.y));
        wb_store(words + step, bough_half_word(value.v.z, value.w));
    } else if (format == BOUGH_FORMAT_FLOAT) {
        w_store(words, value.v.x);
        w_store(words + step, value.v.y);
        w_store(words + 2 * step, value.v.z);
        w_store(words + 3 * step, value.w);
    } else {
        float top = format == BOUGH_FORMAT_SNORM16 ? 32767 : 65535;
        value = clamped(value, format == BOUGH_FORMAT_SNORM16 ? -1 : 0);
        wb_store(words, bough_short_word(value.v.x, value.v.y, top));
        wb_store(words + step, bough_short_word(value.v.z, value.w, top));
    }
}

BOUGH_INLINE void encode_vertices(const bough_pack_step *step, const bough_block *block, uint32_t count,
                                  uint32_t *words, bough_format format) {
    uint32_t components = bough_attribute_components(step->attribute);
    wide_bits has_z = wb_set(components > 2 ? UINT32_MAX : 0);
    wide_bits has_w = wb_set(components > 3 ? UINT32_MAX : 0);
    const size_t stride = block->stride;
    wide_places rows = w_run(block->vertices + step->from, stride);
    for (uint32_t first = 0; first < count; first += LANES, rows.base += LANES * stride) {
        wide4 value = w4_gather(rows, 0);
        value.v.z = w_keep(has_z, value.v.z);
        value.w = w_keep(has_w, value.w);
        encode(value, format, words + first, BOUGH_BLOCK_ROOM);
    }
}

/* The usual formats get loops of their own. */
void bough_encode_vertices(const bough_pack_step *step, const bough_block *block, uint32_t count,
                           uint32_t words[4][BOUGH_BLOCK_ROOM]) {
    if (step->format == BOUGH_FORMAT_HALF) {
        encode_vertices(step, block, count, words[0], BOUGH_FORMAT_HALF);
    } else if (step->format == BOUGH_FORMAT_SNORM8) {
        encode_vertices(step, block, count, words[0], BOUGH_FORMAT_SNORM8);
    } else {
        encode_vertices(step, block, count, words[0], step->format);
    }
}

BOUGH_INLINE wide over_255(wide value, bough_attribute attribute, int component) {
    if (bough_holds_hertz(attribute, component)) {
        value = w_from_signed(
            wb_right(wb_sub(w_bits(value), w_bits(w_set(BOUGH_LOWEST_HERTZ))), BOUGH_HERTZ_SHIFT));
    } else if (!bough_holds_whole(attribute, component)) {
        return value;
    }
    return w_scale(value, 1.0f / 255);
}

/* With the attribute known when it is compiled, only its own components are touched. */
BOUGH_INLINE void code_counts(const bough_packer *packer, bough_shared *shared, bough_attribute attribute) {
    if (packer->formats[attribute] >= BOUGH_FORMAT_SNORM16) {
        wide4 *value = bough_shared_value(shared, attribute);
        *value = (wide4){{over_255(value->v.x, attribute, 0), over_255(value->v.y, attribute, 1),
                          over_255(value->v.z, attribute, 2)},
                         over_255(value->w, attribute, 3)};
    }
}

static void change_shared_space(const bough_packer *packer, bough_shared *shared) {
    wide4 *pivot = bough_shared_value(shared, BOUGH_WIND1);
    *pivot = in_space(packer, *pivot, packer->units, 1 / packer->units);
    for (int lever = BOUGH_WIND4; lever <= BOUGH_WIND5; lever++) {
        *bough_shared_value(shared, lever) = in_space(packer, *bough_shared_value(shared, lever), 1, 1);
    }
}

void bough_encode_groups(const bough_packer *packer, bough_shared *shared, bough_group *groups) {
    if (packer->changes_space && packer->has_wind) {
        change_shared_space(packer, shared);
    }
    code_counts(packer, shared, BOUGH_LEAF);
    code_counts(packer, shared, BOUGH_WIND0);
    code_counts(packer, shared, BOUGH_WIND3);
    code_counts(packer, shared, BOUGH_WIND6);
    _Alignas(32) uint32_t words[sizeof(bough_group) / sizeof(uint32_t)][LANES];
    for (uint32_t i = 0; i < packer->group.count; i++) {
        const bough_pack_step *step = &packer->group.steps[i];
        encode(*bough_shared_value(shared, step->attribute), step->format, words[step->to / 4], LANES);
    }
    wide_places to = w_run(groups, sizeof *groups);
    for (size_t word = 0; word < packer->group_words; word += 4) {
        w4_scatter(to, 4 * word,
                   (wide3){w_load(words[word]), w_load(words[word + 1]), w_load(words[word + 2])},
                   w_load(words[word + 3]));
    }
}
