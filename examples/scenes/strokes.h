/* Corrections to a site's tree area, made with a round brush. */
#ifndef BOUGH_SCENES_STROKES_H
#define BOUGH_SCENES_STROKES_H

#include "compiler/forest/source.h"

/* Paints on one byte a pixel. */
void paint_stroke(uint8_t *pixels, const bough_map_frame *frame, const bough_stroke_params *stroke);
void paint_strokes(uint8_t *pixels, const bough_map_frame *frame, const bough_list *strokes);

/* The model saw no trees where it was corrected. This adds to the bough_tree_centre along each stroke that
 * paints, `spacing` metres from all others, so that a dab is a tree and a line is a row. */
bool add_painted_centres(bough_array *centres, const bough_mask *mask, const bough_list *strokes,
                         float spacing, bough_error *error);

#endif
