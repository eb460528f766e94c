/* The Leaf Painter's edits. Each needs a sketch that is up to date, and leaves it stale. */
#ifndef BOUGH_FORGE_LEAVES_PAINTING_H
#define BOUGH_FORGE_LEAVES_PAINTING_H

#include "forge/leaves/sketch.h"

/* Adds a leaf to every sprite, over those that are there. `heading` lies in the canvas. */
bool paint_leaf(document *doc, const spray_sketch *sketch, uint32_t brush, vec3s foot, vec3s heading,
                float scale);

/* A twig with leaves of the brush, in an arc that follows a way across the canvas. Unless it is `fresh`, it
 * reshapes the last one. */
bool paint_sprig(document *doc, const spray_sketch *sketch, uint32_t brush, const float (*way)[3],
                 size_t count, float scale, bool fresh);

/* A scattered leaf gives way to a <place>, which `choice` then names. */
bool change_leaf(document *doc, const spray_sketch *sketch, leaf_choice *choice,
                 const bough_place_params *place, const char *label);

bool erase_leaf(document *doc, const spray_sketch *sketch, leaf_choice choice);

/* Takes away every twig and leaf, and keeps the brushes. */
bool clear_spray(document *doc);

/* Turns a leaf as a ball round it would turn, when its surface is dragged between two unit vectors. */
void roll_leaf(bough_place_params *place, vec3s from, vec3s to);

#endif
