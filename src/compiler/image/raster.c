#include "compiler/image/raster.h"

#include <float.h>
#include <math.h>

void bough_raster_clear(bough_raster *raster) {
    for (size_t i = 0; i < (size_t)raster->width * raster->height; i++) {
        raster->samples[i] = (bough_raster_sample){-FLT_MAX, BOUGH_RASTER_EMPTY};
    }
}

/* The first of `count` samples at or past `place`. */
static uint32_t first_sample(float place, uint32_t count) {
    float index = ceilf(place - 0.5f);
    return index > 0 ? (index < (float)count ? (uint32_t)index : count) : 0;
}

/* Always from the upper end, so that two triangles agree on the edge they share and leave no crack. */
static float edge_at(const float *upper, const float *lower, float y) {
    return upper[0] + (lower[0] - upper[0]) * (y - upper[1]) / (lower[1] - upper[1]);
}

static void order(const float **upper, const float **lower) {
    if ((*upper)[1] > (*lower)[1]) {
        const float *swapped = *upper;
        *upper = *lower;
        *lower = swapped;
    }
}

void bough_raster_draw(bough_raster *raster, const bough_raster_triangle *triangle, uint32_t id,
                       bough_raster_mask *mask, const void *user) {
    const bough_raster_triangle own = *triangle;
    const float *top = own.corners[0];
    const float *middle = own.corners[1];
    const float *bottom = own.corners[2];
    float area = (middle[0] - top[0]) * (bottom[1] - top[1]) - (middle[1] - top[1]) * (bottom[0] - top[0]);
    if (!(fabsf(area) > 1e-4f)) {
        return;
    }
    order(&top, &middle);
    order(&middle, &bottom);
    order(&top, &middle);
    uint32_t last_row = first_sample(bottom[1], raster->height);
    for (uint32_t y = first_sample(top[1], raster->height); y < last_row; y++) {
        float level = (float)y + 0.5f;
        float one = edge_at(top, bottom, level);
        float other = level < middle[1] ? edge_at(top, middle, level) : edge_at(middle, bottom, level);
        uint32_t end = first_sample(one > other ? one : other, raster->width);
        for (uint32_t x = first_sample(one > other ? other : one, raster->width); x < end; x++) {
            float weights[3];
            bough_raster_weights(&own, x, y, weights);
            float height = weights[0] * own.corners[0][2] + weights[1] * own.corners[1][2] +
                           weights[2] * own.corners[2][2];
            bough_raster_sample *sample = &raster->samples[(size_t)y * raster->width + x];
            if (height > sample->height && (!mask || mask(user, weights))) {
                *sample = (bough_raster_sample){height, id};
            }
        }
    }
}
