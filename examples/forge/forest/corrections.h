/* Edits to a forest's document. */
#ifndef BOUGH_FORGE_CORRECTIONS_H
#define BOUGH_FORGE_CORRECTIONS_H

#include "forge/document/document.h"

/* A way through the image's pixels, each point with the brush's radius. */
bool add_stroke(document *doc, const float (*points)[3], size_t count, bool erase);
bool clear_strokes(document *doc);

/* Corrections and a mask go with the old image. */
bool choose_image(document *doc, const char *file);

/* A shipped species by its name, or with a slash in it the path of a file. */
bool add_species(document *doc, const char *species);

#endif
