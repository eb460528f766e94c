/* Runs the U-Net on a part of a view. */
#ifndef BOUGH_CANOPY_NETWORK_H
#define BOUGH_CANOPY_NETWORK_H

#include "compiler/canopy/view.h"
#include "compiler/canopy/weights.h"

typedef struct bough_logits {
    bough_area area; /* in the view's pixels, on multiples of BOUGH_UNET_GRID */
    float *cells;    /* BOUGH_CELL_LOGITS for each 2 x 2 pixels, row by row */
} bough_logits;

static inline size_t bough_logit_count(bough_area area) {
    return (size_t)(area.right - area.left) * (area.bottom - area.top) / 4 * BOUGH_CELL_LOGITS;
}

/* The cell that holds a pixel of the view. */
static inline float *bough_logits_at(const bough_logits *logits, int x, int y) {
    const bough_area *area = &logits->area;
    size_t row = (size_t)(y - area->top) / 2 * ((size_t)(area->right - area->left) / 2);
    return logits->cells + (row + (size_t)(x - area->left) / 2) * BOUGH_CELL_LOGITS;
}

/* Fills in the cells. It reads all that can affect them, so they are what the whole view at once would give.
 */
bool bough_network_run(const bough_weights *weights, const bough_view *view, const bough_logits *logits,
                       bough_error *error);

#endif
