/* Edits to an ivy's <garden>. */
#ifndef BOUGH_FORGE_IVY_VINES_H
#define BOUGH_FORGE_IVY_VINES_H

#include "compiler/seed/garden.h"
#include "forge/document/document.h"

bool add_vine(document *doc, const bough_vine_params *vine);
bool clear_vines(document *doc);

/* The vines go with the old mesh. A NULL `file` is the built-in wall. */
bool choose_host(document *doc, const char *file);

/* The sun's place on a disc of radius 1 that maps the sky, with the zenith in the middle. Seen from above, x
 * is +X and y is +Z. */
void sun_on_disc(const document *doc, float at[2]);
bool move_sun(document *doc, const float at[2]);

#endif
