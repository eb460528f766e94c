/* Aerial images for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_AERIAL_H
#define BOUGH_TESTS_AERIAL_H

#include "compiler/image/image.h"

#include <bough/canopy.h>

#define PARK_SCALE 0.6f

/* A made-up park of trees, their shadows, lawns and bare ground, the same at every scale. */
bough_image draw_park(uint32_t width, uint32_t height, float metres_per_pixel);

bough_canopy find_canopy(bough_image image, float metres_per_pixel);

/* The share of the mask that is tree. */
double canopy_share(const bough_canopy *canopy);

#endif
