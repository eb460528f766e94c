/* The network's convolutions: the only place that touches oneDNN. Rows hold floats, channel by channel within
 * each pixel. */
#ifndef BOUGH_CANOPY_CONVOLUTION_H
#define BOUGH_CANOPY_CONVOLUTION_H

#include "compiler/canopy/weights.h"

/* Belongs to the thread that opened it, and works on that thread alone. */
typedef struct bough_convolver bough_convolver;

/* For bands of `width` x `height` of the image's pixels, both multiples of BOUGH_UNET_GRID. */
bough_convolver *bough_convolver_open(const bough_weights *weights, int width, int height,
                                      bough_error *error);

/* Makes one band of a layer. Zeros pad the sides, while `from` must include the rows above and below. */
bool bough_convolve(bough_convolver *convolver, int layer, const float *from, float *to, bough_error *error);

/* Accepts NULL. */
void bough_convolver_close(bough_convolver *convolver);

#endif
