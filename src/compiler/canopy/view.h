/* The image as the network sees it: at the model's scale, and made a row at a time, since the whole of a
 * coarse image would not fit in memory. */
#ifndef BOUGH_CANOPY_VIEW_H
#define BOUGH_CANOPY_VIEW_H

#include "compiler/image/image.h"

/* Right and bottom lie just outside it. */
typedef struct bough_area {
    int left;
    int top;
    int right;
    int bottom;
} bough_area;

typedef struct bough_view {
    bough_image image; /* borrowed */
    double zoom;       /* the view's pixels to one of the image's, each way */
    int width;         /* these two are rounded up to BOUGH_UNET_GRID, by repeating the image's edge */
    int height;
} bough_view;

bough_view bough_view_of(bough_image image, double zoom);

/* `area` with a margin all round, as far as the view goes. */
bough_area bough_view_widen(const bough_view *view, bough_area area, int margin);

/* Makes columns `left` to `right` of any row. */
typedef struct bough_view_reader bough_view_reader;

bough_view_reader *bough_view_open(const bough_view *view, int left, int right, bough_error *error);

/* Writes red, green and blue from -1 to 1. What is fully transparent reads as mid grey. */
void bough_view_read(bough_view_reader *reader, int row, float *rgb);

/* Accepts NULL. */
void bough_view_close(bough_view_reader *reader);

#endif
