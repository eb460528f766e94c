/* The plain C form of the wide types; include wide.h instead. */
#ifndef BOUGH_BASE_WIDE_SCALAR_H
#define BOUGH_BASE_WIDE_SCALAR_H

#include <math.h>

typedef struct wide {
    float lane[4];
} wide;

typedef struct wide_bits {
    uint32_t lane[4];
} wide_bits;

#define RETURN_LANEWISE(type, expression)                                                                    \
    type result;                                                                                             \
    for (int i = 0; i < 4; i++) {                                                                            \
        result.lane[i] = (expression);                                                                       \
    }                                                                                                        \
    return result

#define W_SPLAT(a, index) w_set((a).lane[index])

BOUGH_INLINE wide w_set(float x) {
    return (wide){{x, x, x, x}};
}

BOUGH_INLINE wide w_make(float a, float b, float c, float d) {
    return (wide){{a, b, c, d}};
}

BOUGH_INLINE wide w_load(const void *from) {
    wide a;
    memcpy(&a, from, sizeof a);
    return a;
}

BOUGH_INLINE void w_store(void *to, wide a) {
    memcpy(to, &a, sizeof a);
}

BOUGH_INLINE float w_first(wide a) {
    return a.lane[0];
}

BOUGH_INLINE wide w_add(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] + b.lane[i]);
}

BOUGH_INLINE wide w_sub(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] - b.lane[i]);
}

BOUGH_INLINE wide w_mul(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] * b.lane[i]);
}

BOUGH_INLINE wide w_div(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] / b.lane[i]);
}

BOUGH_INLINE wide w_sqrt(wide a) {
    RETURN_LANEWISE(wide, sqrtf(a.lane[i]));
}

BOUGH_INLINE wide w_min(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] < b.lane[i] ? a.lane[i] : b.lane[i]);
}

BOUGH_INLINE wide w_max(wide a, wide b) {
    RETURN_LANEWISE(wide, a.lane[i] > b.lane[i] ? a.lane[i] : b.lane[i]);
}

BOUGH_INLINE wide_bits w_less(wide a, wide b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] < b.lane[i] ? UINT32_MAX : 0);
}

BOUGH_INLINE wide_bits w_truncate(wide a) {
    RETURN_LANEWISE(wide_bits, (uint32_t)(int32_t)a.lane[i]);
}

BOUGH_INLINE wide w_from_signed(wide_bits a) {
    RETURN_LANEWISE(wide, (float)(int32_t)a.lane[i]);
}

BOUGH_INLINE wide_bits w_bits(wide a) {
    wide_bits bits;
    memcpy(&bits, &a, sizeof a);
    return bits;
}

BOUGH_INLINE wide w_from_bits(wide_bits a) {
    return w_load(&a);
}

BOUGH_INLINE wide_bits wb_set(uint32_t x) {
    return (wide_bits){{x, x, x, x}};
}

BOUGH_INLINE wide_bits wb_make(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    return (wide_bits){{a, b, c, d}};
}

BOUGH_INLINE wide_bits wb_add(wide_bits a, wide_bits b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] + b.lane[i]);
}

BOUGH_INLINE wide_bits wb_sub(wide_bits a, wide_bits b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] - b.lane[i]);
}

BOUGH_INLINE wide_bits wb_scale(wide_bits a, uint32_t factor) {
    RETURN_LANEWISE(wide_bits, a.lane[i] * factor);
}

BOUGH_INLINE wide_bits wb_and(wide_bits a, wide_bits b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] & b.lane[i]);
}

BOUGH_INLINE wide_bits wb_or(wide_bits a, wide_bits b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] | b.lane[i]);
}

BOUGH_INLINE wide_bits wb_xor(wide_bits a, wide_bits b) {
    RETURN_LANEWISE(wide_bits, a.lane[i] ^ b.lane[i]);
}

BOUGH_INLINE wide_bits wb_left(wide_bits a, int count) {
    RETURN_LANEWISE(wide_bits, a.lane[i] << count);
}

BOUGH_INLINE wide_bits wb_right(wide_bits a, int count) {
    RETURN_LANEWISE(wide_bits, a.lane[i] >> count);
}

BOUGH_INLINE bool wb_any(wide_bits mask) {
    return (mask.lane[0] | mask.lane[1] | mask.lane[2] | mask.lane[3]) != 0;
}

BOUGH_INLINE void wb_store_shorts(void *to, wide_bits a) {
    uint16_t shorts[] = {(uint16_t)a.lane[0], (uint16_t)a.lane[1], (uint16_t)a.lane[2], (uint16_t)a.lane[3]};
    memcpy(to, shorts, sizeof shorts);
}

BOUGH_INLINE wide w_zip_low(wide a, wide b) {
    return w_make(a.lane[0], b.lane[0], a.lane[1], b.lane[1]);
}

BOUGH_INLINE wide w_zip_high(wide a, wide b) {
    return w_make(a.lane[2], b.lane[2], a.lane[3], b.lane[3]);
}

BOUGH_INLINE void w_stream(void *to, wide a) {
    w_store(to, a);
}

BOUGH_INLINE void w_finish_streaming(void) {
}

#endif
