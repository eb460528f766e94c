/* A line of text on a picture. */
#ifndef BOUGH_CLI_LABEL_H
#define BOUGH_CLI_LABEL_H

#include <stdint.h>

#define LABEL_SIZE 64

/* Writes ASCII along the bottom of an RGBA picture, white on a dark strip. What does not fit is cut off. */
void draw_label(uint8_t *pixels, int width, int height, char text[LABEL_SIZE]);

#endif
