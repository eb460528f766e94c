/* Four floats, or four 32-bit words, worked on at once. Every operation is one exactly rounded IEEE step, so
 * all three forms give the same bits. A mask has all bits of a lane set, or none. */
#ifndef BOUGH_BASE_WIDE_H
#define BOUGH_BASE_WIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define LANES 4

/* Wide values must stay in registers, which compilers' size limits on inlining would prevent. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define BOUGH_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define BOUGH_INLINE static __forceinline
#else
#define BOUGH_INLINE static inline
#endif

#if !defined(BOUGH_SCALAR) && (defined(__SSE2__) || defined(_M_X64))
#include "runtime/base/wide_sse2.h"
#elif !defined(BOUGH_SCALAR) && (defined(__aarch64__) || defined(_M_ARM64))
#include "runtime/base/wide_neon.h"
#else
#include "runtime/base/wide_scalar.h"
#endif

BOUGH_INLINE wide_bits wb_load(const void *from) {
    return w_bits(w_load(from));
}

BOUGH_INLINE void wb_store(void *to, wide_bits a) {
    w_store(to, w_from_bits(a));
}

BOUGH_INLINE wide w_scale(wide a, float factor) {
    return w_mul(a, w_set(factor));
}

BOUGH_INLINE wide w_plus(wide a, float term) {
    return w_add(a, w_set(term));
}

/* a * b + c, rounded twice. */
BOUGH_INLINE wide w_mul_add(wide a, wide b, wide c) {
    return w_add(w_mul(a, b), c);
}

/* a * factor + term */
BOUGH_INLINE wide w_line(wide a, float factor, float term) {
    return w_plus(w_scale(a, factor), term);
}

BOUGH_INLINE wide w_mix(wide from, wide to, wide share) {
    return w_mul_add(w_sub(to, from), share, from);
}

BOUGH_INLINE wide w_clamp(wide a, float low, float high) {
    return w_min(w_max(a, w_set(low)), w_set(high));
}

/* `a` where the mask is set, and 0 elsewhere. */
BOUGH_INLINE wide w_keep(wide_bits mask, wide a) {
    return w_from_bits(wb_and(mask, w_bits(a)));
}

BOUGH_INLINE wide w_select(wide_bits mask, wide if_set, wide otherwise) {
    wide_bits difference = wb_xor(w_bits(if_set), w_bits(otherwise));
    return w_from_bits(wb_xor(wb_and(difference, mask), w_bits(otherwise)));
}

/* `a`, negated where `sign` is negative. */
BOUGH_INLINE wide w_flip(wide a, wide sign) {
    return w_from_bits(wb_xor(w_bits(a), wb_and(w_bits(sign), wb_set(0x80000000U))));
}

BOUGH_INLINE wide w_abs(wide a) {
    return w_keep(wb_set(0x7fffffffU), a);
}

/* To the nearest whole number, below 2^22 in size: the sum has no bits left for a fraction. */
BOUGH_INLINE wide w_round(wide a) {
    return w_plus(w_plus(a, 12582912.0f), -12582912.0f);
}

/* The whole part, below 2^31 in size. */
BOUGH_INLINE wide w_whole(wide a) {
    return w_from_signed(w_truncate(a));
}

BOUGH_INLINE float w_lane(wide a, int lane) {
    float lanes[LANES];
    w_store(lanes, a);
    return lanes[lane];
}

BOUGH_INLINE uint32_t wb_lane(wide_bits a, int lane) {
    uint32_t lanes[LANES];
    wb_store(lanes, a);
    return lanes[lane];
}

BOUGH_INLINE float w_smallest(wide a) {
    return w_first(w_min(w_min(a, W_SPLAT(a, 1)), w_min(W_SPLAT(a, 2), W_SPLAT(a, 3))));
}

BOUGH_INLINE float w_largest(wide a) {
    return w_first(w_max(w_max(a, W_SPLAT(a, 1)), w_max(W_SPLAT(a, 2), W_SPLAT(a, 3))));
}

/* Plain comparisons; fminf and fmaxf are library calls. */
BOUGH_INLINE float bough_min(float a, float b) {
    return a < b ? a : b;
}

BOUGH_INLINE float bough_max(float a, float b) {
    return a > b ? a : b;
}

BOUGH_INLINE uint32_t bough_fewer(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

#endif
