/* How a number answers to dragging and typing. Most ranges are far wider than their useful part, so those
 * move in proportion to the value. */
#ifndef BOUGH_FORGE_DIAL_H
#define BOUGH_FORGE_DIAL_H

#include "forge/document/edits.h"

/* A round number within the range, after a drag of so many pixels from `start`. */
double dragged_value(const bough_param *param, double start, double pixels);

/* Where a value lies in its range, from 0 to 1, as dragging goes. */
double share_of_range(const bough_param *param, double value);

/* Reads text as the XML would, into the numbers of `change`. */
bool type_value(param_change *change, const char *text, notice *board);

/* The range and the default in words. */
typedef struct range_text {
    char text[256];
} range_text;

range_text describe_range(const bough_param *param);

/* To a round number, given the smallest change that matters. */
double round_to_step(double value, double step);

#endif
