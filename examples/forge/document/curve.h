/* What the curve editor does to a curve's x y pairs, which stay in order and in range. */
#ifndef BOUGH_FORGE_CURVE_H
#define BOUGH_FORGE_CURVE_H

#include "forge/document/edits.h"

/* Returns the new point's index, or -1 if there is no room for one there. */
int add_curve_point(param_change *curve, double x, double y);
void move_curve_point(param_change *curve, int index, double x, double y);

/* The last point stays. */
void delete_curve_point(param_change *curve, int index);

/* Fills `heights` with even samples from 0 to 1. */
void sample_curve(const param_change *curve, float *heights, int count);

#endif
