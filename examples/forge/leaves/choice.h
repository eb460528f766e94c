/* The part of the Leaf Painter that the widgets need, which is free of cglm. */
#ifndef BOUGH_FORGE_LEAVES_CHOICE_H
#define BOUGH_FORGE_LEAVES_CHOICE_H

#include "forge/document/document.h"

typedef struct spray_sketch spray_sketch;

typedef enum leaf_kind {
    NO_LEAF,
    PLACED_LEAF,
    SCATTERED_LEAF
} leaf_kind;

/* One leaf of a sketch, in a form that outlasts its renewal. */
typedef struct leaf_choice {
    leaf_kind kind;
    uint32_t number; /* the index of its <place>, or its id */
} leaf_choice;

/* A brush of a bough_outline or, unless it is NULL, from a photograph. */
bool add_brush(document *doc, int outline, const char *image);

#endif
