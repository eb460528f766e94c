/* Covers an image with tiles, and shares them among threads. */
#ifndef BOUGH_CANOPY_TILES_H
#define BOUGH_CANOPY_TILES_H

#include "compiler/canopy/weights.h"
#include "compiler/image/image.h"

#include <bough/canopy.h>

/* Lower tiles spend more on their overlap, and higher ones leave cores idle. */
#define BOUGH_TILE_HEIGHT 1024

/* Fills in a zeroed `canopy`, which the caller releases even on failure. Tiles are at most `tile_height` of
 * the model's pixels high, a multiple of BOUGH_UNET_GRID, and twice that wide. */
bool bough_run_tiles(bough_canopy *canopy, bough_image image, const bough_weights *weights,
                     const bough_canopy_def *def, int tile_height, bough_error *error);

#endif
