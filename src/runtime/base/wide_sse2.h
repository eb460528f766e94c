/* The SSE2 form of the wide types; include wide.h instead. */
#ifndef BOUGH_BASE_WIDE_SSE2_H
#define BOUGH_BASE_WIDE_SSE2_H

#include <emmintrin.h>

typedef __m128 wide;
typedef __m128i wide_bits;

#define W_SPLAT(a, index) w_from_bits(_mm_shuffle_epi32(w_bits(a), (index)*0x55))

BOUGH_INLINE wide w_set(float x) {
    return _mm_set1_ps(x);
}

BOUGH_INLINE wide w_make(float a, float b, float c, float d) {
    return _mm_setr_ps(a, b, c, d);
}

BOUGH_INLINE wide w_load(const void *from) {
    return _mm_loadu_ps(from);
}

BOUGH_INLINE void w_store(void *to, wide a) {
    _mm_storeu_ps(to, a);
}

BOUGH_INLINE float w_first(wide a) {
    return _mm_cvtss_f32(a);
}

BOUGH_INLINE wide w_add(wide a, wide b) {
    return _mm_add_ps(a, b);
}

BOUGH_INLINE wide w_sub(wide a, wide b) {
    return _mm_sub_ps(a, b);
}

BOUGH_INLINE wide w_mul(wide a, wide b) {
    return _mm_mul_ps(a, b);
}

BOUGH_INLINE wide w_div(wide a, wide b) {
    return _mm_div_ps(a, b);
}

BOUGH_INLINE wide w_sqrt(wide a) {
    return _mm_sqrt_ps(a);
}

BOUGH_INLINE wide w_min(wide a, wide b) {
    return _mm_min_ps(a, b);
}

BOUGH_INLINE wide w_max(wide a, wide b) {
    return _mm_max_ps(a, b);
}

BOUGH_INLINE wide_bits w_less(wide a, wide b) {
    return _mm_castps_si128(_mm_cmplt_ps(a, b));
}

BOUGH_INLINE wide_bits w_truncate(wide a) {
    return _mm_cvttps_epi32(a);
}

BOUGH_INLINE wide w_from_signed(wide_bits a) {
    return _mm_cvtepi32_ps(a);
}

BOUGH_INLINE wide_bits w_bits(wide a) {
    return _mm_castps_si128(a);
}

BOUGH_INLINE wide w_from_bits(wide_bits a) {
    return _mm_castsi128_ps(a);
}

BOUGH_INLINE wide_bits wb_set(uint32_t x) {
    return _mm_set1_epi32((int)x);
}

BOUGH_INLINE wide_bits wb_make(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    return _mm_setr_epi32((int)a, (int)b, (int)c, (int)d);
}

BOUGH_INLINE wide_bits wb_add(wide_bits a, wide_bits b) {
    return _mm_add_epi32(a, b);
}

BOUGH_INLINE wide_bits wb_sub(wide_bits a, wide_bits b) {
    return _mm_sub_epi32(a, b);
}

BOUGH_INLINE wide_bits wb_scale(wide_bits a, uint32_t factor) {
    /* SSE2 multiplies only the even lanes. */
    __m128i even = _mm_mul_epu32(a, wb_set(factor));
    __m128i odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), wb_set(factor));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 8), _mm_shuffle_epi32(odd, 8));
}

BOUGH_INLINE wide_bits wb_and(wide_bits a, wide_bits b) {
    return _mm_and_si128(a, b);
}

BOUGH_INLINE wide_bits wb_or(wide_bits a, wide_bits b) {
    return _mm_or_si128(a, b);
}

BOUGH_INLINE wide_bits wb_xor(wide_bits a, wide_bits b) {
    return _mm_xor_si128(a, b);
}

BOUGH_INLINE wide_bits wb_left(wide_bits a, int count) {
    return _mm_slli_epi32(a, count);
}

BOUGH_INLINE wide_bits wb_right(wide_bits a, int count) {
    return _mm_srli_epi32(a, count);
}

BOUGH_INLINE bool wb_any(wide_bits mask) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(mask, _mm_setzero_si128())) != 0xffff;
}

BOUGH_INLINE void wb_store_shorts(void *to, wide_bits a) {
    __m128i low = _mm_srai_epi32(_mm_slli_epi32(a, 16), 16);
    low = _mm_packs_epi32(low, low);
    memcpy(to, &low, 8);
}

BOUGH_INLINE wide w_zip_low(wide a, wide b) {
    return _mm_unpacklo_ps(a, b);
}

BOUGH_INLINE wide w_zip_high(wide a, wide b) {
    return _mm_unpackhi_ps(a, b);
}

/* Stores past the cache, to a multiple of 16. */
BOUGH_INLINE void w_stream(void *to, wide a) {
    _mm_stream_ps(to, a);
}

BOUGH_INLINE void w_finish_streaming(void) {
    _mm_sfence();
}

#endif
