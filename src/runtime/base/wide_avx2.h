/* The eight-lane form of the wide types; include wide.h instead. Zips work within each half. */
#ifndef BOUGH_BASE_WIDE_AVX2_H
#define BOUGH_BASE_WIDE_AVX2_H

#include <immintrin.h>

typedef __m256 wide;
typedef __m256i wide_bits;

BOUGH_INLINE wide w_set(float x) {
    return _mm256_set1_ps(x);
}

BOUGH_INLINE wide w_load(const void *from) {
    return _mm256_loadu_ps(from);
}

BOUGH_INLINE void w_store(void *to, wide a) {
    _mm256_storeu_ps(to, a);
}

BOUGH_INLINE float w_first(wide a) {
    return _mm256_cvtss_f32(a);
}

BOUGH_INLINE wide w_add(wide a, wide b) {
    return _mm256_add_ps(a, b);
}

BOUGH_INLINE wide w_sub(wide a, wide b) {
    return _mm256_sub_ps(a, b);
}

BOUGH_INLINE wide w_mul(wide a, wide b) {
    return _mm256_mul_ps(a, b);
}

BOUGH_INLINE wide w_div(wide a, wide b) {
    return _mm256_div_ps(a, b);
}

BOUGH_INLINE wide w_min(wide a, wide b) {
    return _mm256_min_ps(a, b);
}

BOUGH_INLINE wide w_max(wide a, wide b) {
    return _mm256_max_ps(a, b);
}

BOUGH_INLINE wide w_sqrt(wide a) {
    return _mm256_sqrt_ps(a);
}

BOUGH_INLINE wide_bits w_less(wide a, wide b) {
    return _mm256_castps_si256(_mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

BOUGH_INLINE wide_bits w_truncate(wide a) {
    return _mm256_cvttps_epi32(a);
}

BOUGH_INLINE wide w_from_signed(wide_bits a) {
    return _mm256_cvtepi32_ps(a);
}

BOUGH_INLINE wide_bits w_bits(wide a) {
    return _mm256_castps_si256(a);
}

BOUGH_INLINE wide w_from_bits(wide_bits a) {
    return _mm256_castsi256_ps(a);
}

BOUGH_INLINE wide_bits wb_set(uint32_t x) {
    return _mm256_set1_epi32((int)x);
}

BOUGH_INLINE wide_bits wb_scale(wide_bits a, uint32_t factor) {
    return _mm256_mullo_epi32(a, wb_set(factor));
}

BOUGH_INLINE wide_bits wb_add(wide_bits a, wide_bits b) {
    return _mm256_add_epi32(a, b);
}

BOUGH_INLINE wide_bits wb_sub(wide_bits a, wide_bits b) {
    return _mm256_sub_epi32(a, b);
}

BOUGH_INLINE wide_bits wb_and(wide_bits a, wide_bits b) {
    return _mm256_and_si256(a, b);
}

BOUGH_INLINE wide_bits wb_or(wide_bits a, wide_bits b) {
    return _mm256_or_si256(a, b);
}

BOUGH_INLINE wide_bits wb_xor(wide_bits a, wide_bits b) {
    return _mm256_xor_si256(a, b);
}

BOUGH_INLINE wide_bits wb_left(wide_bits a, int count) {
    return _mm256_slli_epi32(a, count);
}

BOUGH_INLINE wide_bits wb_right(wide_bits a, int count) {
    return _mm256_srli_epi32(a, count);
}

BOUGH_INLINE bool wb_any(wide_bits mask) {
    return !_mm256_testz_si256(mask, mask);
}

BOUGH_INLINE wide w_zip_low(wide a, wide b) {
    return _mm256_unpacklo_ps(a, b);
}

BOUGH_INLINE wide w_zip_high(wide a, wide b) {
    return _mm256_unpackhi_ps(a, b);
}

BOUGH_INLINE wide w_load_halves(const void *low, const void *high) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1);
}

BOUGH_INLINE void w_store_halves(void *low, void *high, wide a) {
    _mm_storeu_ps(low, _mm256_castps256_ps128(a));
    _mm_storeu_ps(high, _mm256_extractf128_ps(a, 1));
}

BOUGH_INLINE void w_stream(void *to, wide a) {
    _mm_stream_ps(to, _mm256_castps256_ps128(a));
    _mm_stream_ps((float *)to + 4, _mm256_extractf128_ps(a, 1));
}

#endif
