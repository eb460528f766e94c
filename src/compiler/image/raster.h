/* A triangle rasteriser that records which triangle is in front at each sample. Shading is the caller's. */
#ifndef BOUGH_IMAGE_RASTER_H
#define BOUGH_IMAGE_RASTER_H

#include <bough/base.h>

#define BOUGH_RASTER_EMPTY UINT32_MAX

typedef struct bough_raster_sample {
    float height; /* the greatest is in front */
    uint32_t triangle;
} bough_raster_sample;

/* Sample (x, y) lies at (x + 1/2, y + 1/2). The caller owns the samples. */
typedef struct bough_raster {
    bough_raster_sample *samples;
    uint32_t width;
    uint32_t height;
} bough_raster;

/* Corners in samples, with the height as z. Either winding is drawn. */
typedef struct bough_raster_triangle {
    float corners[3][3];
} bough_raster_triangle;

/* Says whether a cut-out triangle is solid where its corners have these weights. */
typedef bool bough_raster_mask(const void *user, const float weights[3]);

void bough_raster_clear(bough_raster *raster);

/* `mask` may be NULL. */
void bough_raster_draw(bough_raster *raster, const bough_raster_triangle *triangle, uint32_t id,
                       bough_raster_mask *mask, const void *user);

/* The corners' weights at a sample that the triangle was drawn on. */
static inline void bough_raster_weights(const bough_raster_triangle *triangle, uint32_t x, uint32_t y,
                                        float weights[3]) {
    const float *a = triangle->corners[0];
    const float *b = triangle->corners[1];
    const float *c = triangle->corners[2];
    float dx = (float)x + 0.5f - a[0];
    float dy = (float)y + 0.5f - a[1];
    float scale = 1 / ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    weights[1] = (dx * (c[1] - a[1]) - dy * (c[0] - a[0])) * scale;
    weights[2] = (dy * (b[0] - a[0]) - dx * (b[1] - a[1])) * scale;
    weights[0] = 1 - weights[1] - weights[2];
}

#endif
