/* Sines, powers and hashes of our own, since libm's differ between platforms. */
#ifndef BOUGH_BASE_WIDE_MATH_H
#define BOUGH_BASE_WIDE_MATH_H

#include "runtime/base/hash.h"
#include "runtime/base/wide.h"

#define BOUGH_PI 3.14159265f
#define BOUGH_TURNS_PER_DEGREE (1.0f / 360)

typedef struct wide_angle {
    wide sin;
    wide cos;
} wide_angle;

/* Of an angle in whole turns, within 1e-5. */
BOUGH_INLINE wide_angle w_angle(wide turns) {
    wide x = w_sub(turns, w_round(turns));
    wide x2 = w_mul(x, x);
    wide sin = w_mul_add(w_line(x2, 32.7689029f, -74.4709778f), x2, w_set(81.3654986f));
    sin = w_mul_add(w_mul_add(sin, x2, w_set(-41.331123f)), x2, w_set(6.28305409f));
    wide cos = w_mul_add(w_line(x2, -21.1463343f, 58.842212f), x2, w_set(-85.2845516f));
    cos = w_mul_add(w_mul_add(cos, x2, w_set(64.9300717f)), x2, w_set(-19.7390435f));
    return (wide_angle){w_mul(sin, x), w_mul_add(cos, x2, w_set(1))};
}

/* The angle with this cosine, in whole turns, within 2e-5. */
BOUGH_INLINE wide w_arc_cosine(wide cosine) {
    wide x = w_min(w_abs(cosine), w_set(1));
    wide series = w_mul_add(w_line(x, -0.00298086f, 0.01181901f), x, w_set(-0.03375905f));
    wide from_pole = w_mul(w_mul_add(series, x, w_set(0.24998925f)), w_sqrt(w_sub(w_set(1), x)));
    return w_plus(w_flip(w_plus(from_pole, -0.25f), cosine), 0.25f);
}

/* Of a positive number, within 2e-4. */
BOUGH_INLINE wide w_log2(wide a) {
    wide exponent = w_plus(w_from_signed(wb_right(w_bits(a), 23)), -127);
    wide x = w_plus(w_from_bits(wb_or(wb_and(w_bits(a), wb_set(0x7fffff)), wb_set(0x3f800000))), -1);
    wide series = w_mul_add(w_line(x, -0.0828606982f, 0.321879707f), x, w_set(-0.677743267f));
    return w_mul_add(w_mul_add(series, x, w_set(1.43863803f)), x, exponent);
}

BOUGH_INLINE wide w_exp2(wide a) {
    a = w_clamp(a, -60, 60);
    wide whole = w_round(a);
    wide x = w_sub(a, whole);
    wide series = w_mul_add(w_line(x, 0.00967217174f, 0.0559220356f), x, w_set(0.240222281f));
    series = w_mul_add(w_mul_add(series, x, w_set(0.693121034f)), x, w_set(1));
    return w_from_bits(wb_add(w_bits(series), wb_left(w_truncate(whole), 23)));
}

BOUGH_INLINE wide w_pow(wide base, float exponent) {
    return w_exp2(w_scale(w_log2(base), exponent));
}

/* bough_hash in each lane. */
BOUGH_INLINE wide_bits wb_hash(wide_bits x) {
    x = wb_scale(wb_xor(x, wb_right(x, 16)), BOUGH_HASH_FIRST);
    x = wb_scale(wb_xor(x, wb_right(x, 15)), BOUGH_HASH_SECOND);
    return wb_xor(x, wb_right(x, 16));
}

/* The hash of each id for the purpose that `key` stands for. */
BOUGH_INLINE wide_bits wb_keyed(wide_bits ids, uint32_t key) {
    return wb_hash(wb_xor(ids, wb_set(key)));
}

/* One of the four numbers, from -amplitude to amplitude, that a hash yields: each leads with its own byte. */
BOUGH_INLINE wide w_draw(wide_bits hash, int which, float amplitude) {
    return w_scale(w_from_signed(wb_left(hash, 8 * which)), amplitude * (1.0f / 2147483648.0f));
}

/* From 0 up to, but never, 1. */
BOUGH_INLINE wide w_unit_draw(wide_bits hash) {
    return w_scale(w_from_signed(wb_right(hash, 8)), 1.0f / 16777216.0f);
}

#endif
