/* From one tile's logits to its part of the mask and its trees. The logits reach BOUGH_UNET_GRID past the
 * tile, wherever the view does. */
#ifndef BOUGH_CANOPY_DECIDE_H
#define BOUGH_CANOPY_DECIDE_H

#include "compiler/canopy/network.h"
#include "runtime/base/memory.h"

#include <bough/canopy.h>

/* Sets each of the image's pixels whose middle lies in the tile. */
void bough_decide_mask(const bough_view *view, const bough_logits *logits, bough_area tile, uint8_t *mask);

/* Adds to an array of bough_tree_centre. */
bool bough_decide_centres(const bough_weights *weights, const bough_logits *logits, bough_area tile,
                          bough_array *centres, bough_error *error);

#endif
