/* What a spray is painted with: its brushes, and stand-ins for the elements that it leaves out. */
#ifndef BOUGH_PAINTER_KIT_H
#define BOUGH_PAINTER_KIT_H

#include "compiler/painter/brush.h"

typedef struct bough_stand_ins {
    bough_brush_params brush;
    bough_twig_params twig;
    bough_shoots_params shoots[2];
    bough_scatter_params scatter;
} bough_stand_ins;

/* The spray's lists may then point into `spare`. */
void bough_spray_complete(bough_spray_params *spray, bough_stand_ins *spare);

/* Whether each leaf names a brush. */
bool bough_spray_check_names(const bough_spray_params *spray, const bough_source *source, bough_error *error);

/* From its image or its outline. Release the brush even after a failure. */
bool bough_brush_make(bough_brush *brush, const bough_brush_params *params, float density,
                      const bough_source *source, bough_error *error);

#endif
