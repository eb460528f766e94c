/* Cuts one leaf out of a photograph and stands it upright. */
#ifndef BOUGH_PAINTER_SHEET_H
#define BOUGH_PAINTER_SHEET_H

#include "compiler/image/image.h"

/* Clears all but one of the sheet's separate shapes, counted in reading order from 1. */
bool bough_sheet_isolate(bough_image *sheet, uint32_t piece, bough_error *error);

/* Crops to what is opaque, and turns it by `quarters` of a turn anticlockwise. */
bool bough_sheet_trim(bough_image *sheet, uint32_t quarters, bough_error *error);

#endif
