/* Vines on a mesh: the defaults that suit it, and growth that can be replayed. */
#ifndef BOUGH_SCENES_GARDEN_H
#define BOUGH_SCENES_GARDEN_H

#include "compiler/seed/garden.h"
#include "compiler/xml/xml.h"
#include "import/host_mesh.h"

#include <bough/bough.h>

/* Opens a mesh or, if `path` is NULL or empty, builds a wall. Release it whatever the result. */
bool open_host(bough_host_mesh *host, const char *path, bough_error *error);

/* The same for the mesh that a document's <garden> names, which becomes one of its inputs. */
bool open_garden_host(bough_host_mesh *host, bough_xml *xml, const bough_garden_params *garden,
                      bough_error *error);

/* A def on the host's surface, for vines that start no lower than `lowest`. A `scale` of 0 suits the host. */
bough_ivy_def ivy_def_on(const bough_host_mesh *host, float scale, float lowest, const float sun[3]);

/* Metres of stem that cover a quarter of the host, or a good patch of a large one. */
float vine_length_on(const bough_host_mesh *host, float scale);

bough_mesh_def ivy_mesh_def(const bough_seed *seed, float scale);

/* The nearest sun that the renderer can show. */
void shown_sun(const float sun[3], float shown[3]);

/* Lets time pass until the ivy is so many seconds old, planting each of the bough_vine_params as its turn
 * comes. The ivy must hold only earlier vines of the same list. INFINITY grows all to their end. */
bool grow_vines(bough_ivy *ivy, const bough_list *vines, double until, bough_error *error);

/* Sets the tree to one piece, or BOUGH_IVY_WHOLE. */
bool take_piece(bough_tree *tree, bough_ivy *ivy, uint32_t piece, const bough_seed *seed, bough_error *error);

#endif
