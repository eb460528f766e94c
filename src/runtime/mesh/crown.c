#include "runtime/mesh/crown.h"

#include "runtime/skeleton/measure.h"

/* A thousand leaves settle a crown's shape. An odd step does not fall into step with pairs of leaves. */
static uint32_t sample_step(const bough_skeleton *skeleton, uint32_t samples) {
    return skeleton->leaf_count / samples | 1;
}

static void measure_bands(bough_crown *crown, const bough_skeleton *skeleton) {
    float sums[BOUGH_CROWN_BANDS + 2] = {0};
    float weights[BOUGH_CROWN_BANDS + 2] = {0};
    for (uint32_t i = 0; i < skeleton->leaf_count; i += sample_step(skeleton, 256)) {
        wide offset =
            w_mul(w_sub(w_load(&skeleton->leaves[i]), w_load(crown->centre)), w_load(crown->per_radius));
        float reach = w_lane(offset, 0) * w_lane(offset, 0) + w_lane(offset, 2) * w_lane(offset, 2);
        float height = w_lane(bough_crown_band(offset), 1);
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

static void measure_ellipsoid(bough_crown *crown, const bough_skeleton *skeleton) {
    bough_box box = bough_empty_box();
    for (uint32_t i = 0; i < skeleton->leaf_count; i += sample_step(skeleton, 1024)) {
        bough_box_add(&box, w_load(&skeleton->leaves[i]));
    }
    /* The box's fourth lane has gathered the cards' sizes. */
    wide radius = w_scale(w_add(w_sub(box.max, box.min), W_SPLAT(box.max, 3)), 0.5f);
    wide shortest = w_min(w_min(W_SPLAT(radius, 0), W_SPLAT(radius, 1)), W_SPLAT(radius, 2));
    w_store(crown->centre, w_scale(w_add(box.min, box.max), 0.5f));
    w_store(crown->per_radius, w_div(w_set(1), radius));
    w_store(crown->gradient, w_mul(w_div(shortest, radius), w_div(shortest, radius)));
}

void bough_measure_crown(bough_crown *crown, const bough_skeleton *skeleton, bool with_bands) {
    if (skeleton->leaf_count > 0 && crown->per_radius[0] == 0) {
        measure_ellipsoid(crown, skeleton);
    }
    if (skeleton->leaf_count > 0 && with_bands && crown->band_reach[0] == 0) {
        measure_bands(crown, skeleton);
    }
}
