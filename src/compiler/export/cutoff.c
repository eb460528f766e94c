/* Other programs make their own mips by averaging, in which thin leaves fall below one half and vanish. */
#include "compiler/export/material.h"

#include "runtime/base/memory.h"

#include <math.h>
#include <stdlib.h>

#define ALPHAS 256
#define HALF 128
/* Below this, the soft edges of the largest mip would swell. */
#define LOWEST_CUTOFF 40

static void halve(uint8_t *alphas, uint32_t *width, uint32_t *height) {
    for (size_t y = 0; y < *height / 2; y++) {
        for (size_t x = 0; x < *width / 2; x++) {
            const uint8_t *from = alphas + 2 * (y * *width + x);
            alphas[y * (*width / 2) + x] =
                (uint8_t)((from[0] + from[1] + from[*width] + from[*width + 1] + 2) / 4);
        }
    }
    *width /= 2;
    *height /= 2;
}

/* The share of the texels that pass each cut-off. */
static void measure(const uint8_t *alphas, size_t count, double passing[ALPHAS]) {
    size_t counts[ALPHAS] = {0};
    for (size_t i = 0; i < count; i++) {
        counts[alphas[i]]++;
    }
    for (size_t alpha = ALPHAS, sum = 0; alpha-- > 0;) {
        sum += counts[alpha];
        passing[alpha] = (double)sum / (double)count;
    }
}

bool bough_fit_cutoff(const bough_image *color, uint32_t smallest, float *cutoff, bough_error *error) {
    uint32_t width = color->width;
    uint32_t height = color->height;
    uint8_t *alphas = bough_allocate(NULL, width, height, error);
    if (!alphas) {
        return false;
    }
    for (size_t i = 0; i < (size_t)width * height; i++) {
        alphas[i] = color->pixels[4 * i + 3];
    }
    double passing[ALPHAS];
    double misses[ALPHAS] = {0};
    measure(alphas, (size_t)width * height, passing);
    double wanted = passing[HALF];
    for (; width > 0 && height > 0 && (size_t)width * height >= smallest; halve(alphas, &width, &height)) {
        measure(alphas, (size_t)width * height, passing);
        for (int alpha = 0; alpha < ALPHAS; alpha++) {
            misses[alpha] += pow(passing[alpha] - wanted, 2);
        }
    }
    int best = HALF;
    for (int alpha = HALF; alpha >= LOWEST_CUTOFF; alpha--) {
        best = misses[alpha] < misses[best] ? alpha : best;
    }
    *cutoff = roundf(100.0f * (float)best / ALPHAS) / 100;
    free(alphas);
    return true;
}
