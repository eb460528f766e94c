#include "runtime/mesh/crown.h"

#include "runtime/skeleton/measure.h"

/* The bands are averages, which a few hundred leaves settle. */
#define BAND_SAMPLES 512

BOUGH_INLINE wide band_of(wide height) {
    return w_clamp(w_line(height, BOUGH_CROWN_BANDS / 2.0f, BOUGH_CROWN_BANDS / 2.0f), 0, BOUGH_CROWN_BANDS);
}

static void measure_bands(bough_crown *crown, const bough_skeleton *skeleton) {
    float sums[BOUGH_CROWN_BANDS + 2] = {0};
    float weights[BOUGH_CROWN_BANDS + 2] = {0};
    for (uint32_t i = 0; i < skeleton->leaf_count; i += skeleton->leaf_count / BAND_SAMPLES + 1) {
        wide offset =
            w_mul(w_sub(w_load(&skeleton->leaves[i]), w_load(crown->centre)), w_load(crown->per_radius));
        float reach = w_lane(offset, 0) * w_lane(offset, 0) + w_lane(offset, 2) * w_lane(offset, 2);
        float height = w_lane(band_of(offset), 1);
        int band = (int)height;
        float upper = height - (float)band;
        sums[band] += reach * (1 - upper);
        weights[band] += 1 - upper;
        sums[band + 1] += reach * upper;
        weights[band + 1] += upper;
    }
    /* Leaves crowd towards a crown's surface, where the squared reach is about 1.7 times their mean. */
    for (int band = 0; band < BOUGH_CROWN_BANDS + 2; band++) {
        crown->band_reach[band] = 1.7f * sums[band] / (weights[band] + 0.1f) + 0.002f;
    }
}

bough_crown bough_crown_of(const bough_skeleton *skeleton, bool with_bands) {
    bough_crown crown = {0};
    if (skeleton->leaf_count == 0) {
        return crown;
    }
    bough_box box = bough_empty_box();
    for (uint32_t i = 0; i < skeleton->leaf_count; i++) {
        bough_box_add(&box, w_load(&skeleton->leaves[i]));
    }
    /* The box's fourth lane has gathered the cards' sizes. */
    wide radius = w_scale(w_add(w_sub(box.max, box.min), W_SPLAT(box.max, 3)), 0.5f);
    wide shortest = w_min(w_min(W_SPLAT(radius, 0), W_SPLAT(radius, 1)), W_SPLAT(radius, 2));
    w_store(crown.centre, w_scale(w_add(box.min, box.max), 0.5f));
    w_store(crown.per_radius, w_div(w_set(1), radius));
    w_store(crown.gradient, w_mul(w_div(shortest, radius), w_div(shortest, radius)));
    if (with_bands) {
        measure_bands(&crown, skeleton);
    }
    return crown;
}

wide bough_crown_depth(const bough_crown *crown, const wide3 *point) {
    if (crown->per_radius[0] == 0) {
        return w_set(0);
    }
    wide3 offset = bough_crown_offset(crown, *point, crown->per_radius);
    wide aside = w_div(w_mul_add(offset.x, offset.x, w_mul(offset.z, offset.z)),
                       w_table(crown->band_reach, band_of(offset.y)));
    /* The sky is above, so the underside stays shaded for longer than the top. */
    wide above = w_max(offset.y, w_scale(offset.y, -0.55f));
    return w_max(w_sub(w_set(1), w_mul_add(above, above, w_scale(aside, 0.8f))), w_set(0));
}
