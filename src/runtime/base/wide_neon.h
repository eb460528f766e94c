/* The ARM64 form of the wide types; include wide.h instead. */
#ifndef BOUGH_BASE_WIDE_NEON_H
#define BOUGH_BASE_WIDE_NEON_H

#include <arm_neon.h>

typedef float32x4_t wide;
typedef uint32x4_t wide_bits;

#define W_SPLAT(a, index) vdupq_laneq_f32(a, index)

BOUGH_INLINE wide w_set(float x) {
    return vdupq_n_f32(x);
}

BOUGH_INLINE wide w_make(float a, float b, float c, float d) {
    const float lanes[] = {a, b, c, d};
    return vld1q_f32(lanes);
}

BOUGH_INLINE wide w_load(const void *from) {
    return vreinterpretq_f32_u8(vld1q_u8(from));
}

BOUGH_INLINE void w_store(void *to, wide a) {
    vst1q_u8(to, vreinterpretq_u8_f32(a));
}

BOUGH_INLINE float w_first(wide a) {
    return vgetq_lane_f32(a, 0);
}

BOUGH_INLINE wide w_add(wide a, wide b) {
    return vaddq_f32(a, b);
}

BOUGH_INLINE wide w_sub(wide a, wide b) {
    return vsubq_f32(a, b);
}

BOUGH_INLINE wide w_mul(wide a, wide b) {
    return vmulq_f32(a, b);
}

BOUGH_INLINE wide w_div(wide a, wide b) {
    return vdivq_f32(a, b);
}

BOUGH_INLINE wide w_sqrt(wide a) {
    return vsqrtq_f32(a);
}

BOUGH_INLINE wide w_min(wide a, wide b) {
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

BOUGH_INLINE wide w_max(wide a, wide b) {
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

BOUGH_INLINE wide_bits w_less(wide a, wide b) {
    return vcltq_f32(a, b);
}

BOUGH_INLINE wide_bits w_truncate(wide a) {
    return vreinterpretq_u32_s32(vcvtq_s32_f32(a));
}

BOUGH_INLINE wide w_from_signed(wide_bits a) {
    return vcvtq_f32_s32(vreinterpretq_s32_u32(a));
}

BOUGH_INLINE wide_bits w_bits(wide a) {
    return vreinterpretq_u32_f32(a);
}

BOUGH_INLINE wide w_from_bits(wide_bits a) {
    return vreinterpretq_f32_u32(a);
}

BOUGH_INLINE wide_bits wb_set(uint32_t x) {
    return vdupq_n_u32(x);
}

BOUGH_INLINE wide_bits wb_make(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32_t lanes[] = {a, b, c, d};
    return vld1q_u32(lanes);
}

BOUGH_INLINE wide_bits wb_add(wide_bits a, wide_bits b) {
    return vaddq_u32(a, b);
}

BOUGH_INLINE wide_bits wb_sub(wide_bits a, wide_bits b) {
    return vsubq_u32(a, b);
}

BOUGH_INLINE wide_bits wb_scale(wide_bits a, uint32_t factor) {
    return vmulq_n_u32(a, factor);
}

BOUGH_INLINE wide_bits wb_and(wide_bits a, wide_bits b) {
    return vandq_u32(a, b);
}

BOUGH_INLINE wide_bits wb_or(wide_bits a, wide_bits b) {
    return vorrq_u32(a, b);
}

BOUGH_INLINE wide_bits wb_xor(wide_bits a, wide_bits b) {
    return veorq_u32(a, b);
}

BOUGH_INLINE wide_bits wb_left(wide_bits a, int count) {
    return vshlq_u32(a, vdupq_n_s32(count));
}

BOUGH_INLINE wide_bits wb_right(wide_bits a, int count) {
    return vshlq_u32(a, vdupq_n_s32(-count));
}

BOUGH_INLINE bool wb_any(wide_bits mask) {
    return vmaxvq_u32(mask) != 0;
}

BOUGH_INLINE void wb_store_shorts(void *to, wide_bits a) {
    vst1_u8(to, vreinterpret_u8_u16(vmovn_u32(a)));
}

BOUGH_INLINE wide w_zip_low(wide a, wide b) {
    return vzip1q_f32(a, b);
}

BOUGH_INLINE wide w_zip_high(wide a, wide b) {
    return vzip2q_f32(a, b);
}

BOUGH_INLINE void w_stream(void *to, wide a) {
    w_store(to, a);
}

BOUGH_INLINE void w_finish_streaming(void) {
}

#endif
