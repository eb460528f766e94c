/* One 3D vector in each lane, and the moves between that form and arrays of structs. */
#ifndef BOUGH_BASE_WIDE_VECTOR_H
#define BOUGH_BASE_WIDE_VECTOR_H

#include "runtime/base/wide_math.h"

typedef struct wide3 {
    wide x, y, z;
} wide3;

/* A vector and the float that follows it in memory. */
typedef struct wide4 {
    wide3 v;
    wide w;
} wide4;

BOUGH_INLINE wide3 w3_set(float x, float y, float z) {
    return (wide3){w_set(x), w_set(y), w_set(z)};
}

BOUGH_INLINE wide3 w3_add(wide3 a, wide3 b) {
    return (wide3){w_add(a.x, b.x), w_add(a.y, b.y), w_add(a.z, b.z)};
}

BOUGH_INLINE wide3 w3_sub(wide3 a, wide3 b) {
    return (wide3){w_sub(a.x, b.x), w_sub(a.y, b.y), w_sub(a.z, b.z)};
}

BOUGH_INLINE wide3 w3_mul(wide3 a, wide factor) {
    return (wide3){w_mul(a.x, factor), w_mul(a.y, factor), w_mul(a.z, factor)};
}

/* a * factor + b */
BOUGH_INLINE wide3 w3_mul_add(wide3 a, wide factor, wide3 b) {
    return w3_add(w3_mul(a, factor), b);
}

BOUGH_INLINE wide3 w3_mix(wide3 from, wide3 to, wide share) {
    return w3_mul_add(w3_sub(to, from), share, from);
}

BOUGH_INLINE wide3 w3_flip(wide3 a, wide sign) {
    return (wide3){w_flip(a.x, sign), w_flip(a.y, sign), w_flip(a.z, sign)};
}

BOUGH_INLINE wide3 w3_select(wide_bits mask, wide3 if_set, wide3 otherwise) {
    return (wide3){w_select(mask, if_set.x, otherwise.x), w_select(mask, if_set.y, otherwise.y),
                   w_select(mask, if_set.z, otherwise.z)};
}

BOUGH_INLINE wide w3_dot(wide3 a, wide3 b) {
    return w_add(w_add(w_mul(a.x, b.x), w_mul(a.y, b.y)), w_mul(a.z, b.z));
}

BOUGH_INLINE wide w3_length(wide3 a) {
    return w_sqrt(w3_dot(a, a));
}

BOUGH_INLINE wide3 w3_cross(wide3 a, wide3 b) {
    return (wide3){w_sub(w_mul(a.y, b.z), w_mul(a.z, b.y)), w_sub(w_mul(a.z, b.x), w_mul(a.x, b.z)),
                   w_sub(w_mul(a.x, b.y), w_mul(a.y, b.x))};
}

/* For a vector known not to be 0. */
BOUGH_INLINE wide3 w3_unit(wide3 a) {
    return w3_mul(a, w_div(w_set(1), w3_length(a)));
}

/* `fallback` is a unit vector that stands in where `a` is too short to have a direction. */
BOUGH_INLINE wide3 w3_unit_or(wide3 a, wide3 fallback) {
    wide_bits too_short = w_less(w3_dot(a, a), w_set(1e-16f));
    return w3_unit(wb_any(too_short) ? w3_select(too_short, fallback, a) : a);
}

/* The unit vector at right angles to `axis` that is nearest to `a`, or any one if `a` lies along it. */
BOUGH_INLINE wide3 w3_across(wide3 a, wide3 axis) {
    wide3 across = w3_sub(a, w3_mul(axis, w3_dot(a, axis)));
    wide_bits parallel = w_less(w3_dot(across, across), w_set(1e-5f));
    if (wb_any(parallel)) {
        wide3 other = w3_select(w_less(w_abs(axis.z), w_set(0.7f)), w3_set(0, 0, 1), w3_set(1, 0, 0));
        across = w3_select(parallel, w3_cross(axis, other), across);
    }
    return w3_unit(across);
}

/* Turns `from` by `angle` towards `to`, which is at right angles to it. */
BOUGH_INLINE wide3 w3_turn(wide3 from, wide3 to, wide_angle angle) {
    return w3_mul_add(from, angle.cos, w3_mul(to, angle.sin));
}

BOUGH_INLINE wide4 w4_transpose(wide a, wide b, wide c, wide d) {
    wide ac_low = w_zip_low(a, c);
    wide ac_high = w_zip_high(a, c);
    wide bd_low = w_zip_low(b, d);
    wide bd_high = w_zip_high(b, d);
    return (wide4){{w_zip_low(ac_low, bd_low), w_zip_high(ac_low, bd_low), w_zip_low(ac_high, bd_high)},
                   w_zip_high(ac_high, bd_high)};
}

/* Where each lane's struct is, as bytes from one base. */
typedef struct wide_places {
    char *base;
    size_t offset[LANES];
} wide_places;

BOUGH_INLINE wide_places w_places(const void *array, size_t item_size, const uint32_t index[LANES]) {
    wide_places places;
    places.base = (char *)array;
    for (int lane = 0; lane < LANES; lane++) {
        places.offset[lane] = index[lane] * item_size;
    }
    return places;
}

/* Items one after another, `stride` bytes apart. */
BOUGH_INLINE wide_places w_run(const void *first, size_t stride) {
    return w_places(first, stride, (const uint32_t[MOST_LANES]){0, 1, 2, 3, 4, 5, 6, 7});
}

BOUGH_INLINE wide_places w_shifted(wide_places places, size_t bytes) {
    places.base += bytes;
    return places;
}

/* A row is four floats of one lane's struct and, with eight lanes, of the struct four lanes on. */
BOUGH_INLINE wide w_load_row(wide_places from, int row) {
#if LANES == 8
    return w_load_halves(from.base + from.offset[row], from.base + from.offset[row + 4]);
#else
    return w_load(from.base + from.offset[row]);
#endif
}

BOUGH_INLINE void w_store_row(wide_places to, int row, wide a) {
#if LANES == 8
    w_store_halves(to.base + to.offset[row], to.base + to.offset[row + 4], a);
#else
    w_store(to.base + to.offset[row], a);
#endif
}

/* Four floats from `offset` bytes into each lane's struct. */
BOUGH_INLINE wide4 w4_gather(wide_places from, size_t offset) {
    from = w_shifted(from, offset);
    return w4_transpose(w_load_row(from, 0), w_load_row(from, 1), w_load_row(from, 2), w_load_row(from, 3));
}

BOUGH_INLINE void w4_scatter(wide_places to, size_t offset, wide3 v, wide w) {
    wide4 rows = w4_transpose(v.x, v.y, v.z, w);
    to = w_shifted(to, offset);
    w_store_row(to, 0, rows.v.x);
    w_store_row(to, 1, rows.v.y);
    w_store_row(to, 2, rows.v.z);
    w_store_row(to, 3, rows.w);
}

/* The same four floats in every lane. AVX can spread each as it loads it. */
BOUGH_INLINE wide4 w4_splat(const void *from) {
#ifdef BOUGH_AVX2
    const float *row = from;
    return (wide4){w3_set(row[0], row[1], row[2]), w_set(row[3])};
#else
    wide row = w_load(from);
    return (wide4){{W_SPLAT(row, 0), W_SPLAT(row, 1), W_SPLAT(row, 2)}, W_SPLAT(row, 3)};
#endif
}

/* Reads a table between its entries. Three more must follow the last place. */
BOUGH_INLINE wide w_table(const float *table, wide place) {
    uint32_t at[LANES];
    wb_store(at, w_truncate(place));
    wide4 entries = w4_gather(w_places(table, sizeof *table, at), 0);
    return w_mix(entries.v.x, entries.v.y, w_sub(place, w_whole(place)));
}

#endif
