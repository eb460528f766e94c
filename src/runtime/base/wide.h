/* Several floats, or 32-bit words, worked on at once. Every operation is one exactly rounded IEEE step, so
 * all forms give the same bits. A mask has all bits of a lane set, or none.
 *
 * There are four lanes, unless a file defines BOUGH_ANY_LANES before its includes and is being compiled for
 * AVX2 (see kernels.h), when there are eight. Only such files may pass wide values to each other. */
#ifndef BOUGH_BASE_WIDE_H
#define BOUGH_BASE_WIDE_H

#include "runtime/base/exact.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(BOUGH_AVX2) && defined(BOUGH_ANY_LANES)
#define LANES 8
#else
#define LANES 4
#endif
#define MOST_LANES 8

/* Wide values must stay in registers, which compilers' size limits on inlining would prevent. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define BOUGH_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define BOUGH_INLINE static __forceinline
#else
#define BOUGH_INLINE static inline
#endif

/* For a loop whose body costs less than its counting. */
#if defined(__GNUC__) && !defined(__clang__)
#define BOUGH_UNROLLED _Pragma("GCC unroll 4")
#else
#define BOUGH_UNROLLED
#endif

#if LANES == 8
#include "runtime/base/wide_avx2.h"
#elif !defined(BOUGH_SCALAR) && (defined(__SSE2__) || defined(_M_X64))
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

/* 0, 1, 2... */
BOUGH_INLINE wide w_lane_numbers(void) {
    static const float numbers[MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return w_load(numbers);
}

BOUGH_INLINE wide_bits wb_first_lanes(uint32_t count) {
    return w_less(w_lane_numbers(), w_set((float)(int32_t)count));
}

/* `count` numbers from `first`, and then the last of them again. */
BOUGH_INLINE wide_bits wb_lanes_within(uint32_t first, uint32_t count) {
    return wb_add(wb_set(first), w_truncate(w_min(w_lane_numbers(), w_set((float)((int32_t)count - 1)))));
}

/* The first place in a block that suits wide values; allocate one more of them to leave room. */
BOUGH_INLINE void *bough_wide_aligned(void *block) {
    return (char *)block + (0 - (uintptr_t)block) % sizeof(wide);
}

/* Asks for memory `ahead` bytes on, which may lie past its array. Work in short bursts hides its order from
 * the processor. */
BOUGH_INLINE void bough_prefetch(const void *place, size_t ahead) {
#ifdef __GNUC__
    __builtin_prefetch((const char *)place + ahead);
#else
    (void)place;
    (void)ahead;
#endif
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
