/* The network's convolutions, a band of rows at a time. */
#ifndef BOUGH_CANOPY_CONVOLUTION_H
#define BOUGH_CANOPY_CONVOLUTION_H

#include "compiler/canopy/filter.h"
#include "compiler/canopy/weights.h"

/* In the view's pixels. It gives all but the coarsest layers the four rows that Winograd's method takes. */
#define BOUGH_BAND 32

typedef struct bough_convolver {
    bough_filter_bank *bank;
    int width;
    float *scratch;
} bough_convolver;

/* Starts on a cache line. For the caller to free. */
float *bough_allocate_rows(size_t floats, bough_error *error);

/* For bands `width` of the view's pixels wide, a multiple of BOUGH_UNET_GRID. Close it even on failure. */
bool bough_convolver_open(bough_convolver *convolver, const bough_weights *weights, int width,
                          bough_error *error);

/* Makes one band of a layer, as bough_filter_run does. */
bool bough_convolve(const bough_convolver *convolver, int layer, const float *from, float *to,
                    bough_error *error);

/* Accepts a zeroed one. */
void bough_convolver_close(bough_convolver *convolver);

#endif
