/* The crown as one mass: which way is out, and how deep inside a point lies. */
#ifndef BOUGH_MESH_CROWN_H
#define BOUGH_MESH_CROWN_H

#include "runtime/base/wide_vector.h"

#include <bough/skeleton.h>

#define BOUGH_CROWN_BANDS 8

typedef struct bough_crown {
    float centre[4];     /* of the ellipsoid in the leaves' box */
    float per_radius[4]; /* its reciprocal half-axes; 0 without leaves */
    float gradient[4];   /* their squares, with the largest as 1 */
    /* The squared reach of the leaves from the axis, within the ellipsoid's, at heights from bottom to top.
     * It lets a cone be shaded as a cone. */
    float band_reach[BOUGH_CROWN_BANDS + 4];
} bough_crown;

/* Fills in what is still zero. Only occlusion needs the bands. */
void bough_measure_crown(bough_crown *crown, const bough_skeleton *skeleton, bool with_bands);

BOUGH_INLINE wide3 bough_crown_offset(const bough_crown *crown, wide3 point, const float scale[4]) {
    wide3 offset = w3_sub(point, w4_splat(crown->centre).v);
    wide3 by = w4_splat(scale).v;
    return (wide3){w_mul(offset.x, by.x), w_mul(offset.y, by.y), w_mul(offset.z, by.z)};
}

BOUGH_INLINE wide3 bough_crown_outward(const bough_crown *crown, wide3 point) {
    return w3_unit_or(bough_crown_offset(crown, point, crown->gradient), w3_set(0, 1, 0));
}

BOUGH_INLINE wide bough_crown_band(wide height) {
    return w_clamp(w_line(height, BOUGH_CROWN_BANDS / 2.0f, BOUGH_CROWN_BANDS / 2.0f), 0, BOUGH_CROWN_BANDS);
}

/* 1 in the heart of the crown, and 0 outside it. */
BOUGH_INLINE wide bough_crown_depth(const bough_crown *crown, wide3 point) {
    if (crown->per_radius[0] == 0) {
        return w_set(0);
    }
    wide3 offset = bough_crown_offset(crown, point, crown->per_radius);
    wide aside = w_div(w_mul_add(offset.x, offset.x, w_mul(offset.z, offset.z)),
                       w_table(crown->band_reach, bough_crown_band(offset.y)));
    /* The sky is above, so the underside stays shaded for longer than the top. */
    wide above = w_max(offset.y, w_scale(offset.y, -0.55f));
    return w_max(w_sub(w_set(1), w_mul_add(above, above, w_scale(aside, 0.8f))), w_set(0));
}

#endif
