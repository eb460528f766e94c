#ifndef BOUGH_FORGE_LEAVES_CHOICE_H
#define BOUGH_FORGE_LEAVES_CHOICE_H

#include <stdint.h>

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

#endif
