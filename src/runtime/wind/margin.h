#ifndef BOUGH_WIND_MARGIN_H
#define BOUGH_WIND_MARGIN_H

#include <bough/mesh.h>

/* How far any wind can carry a vertex outside the mesh's bounds, given the dynamics' reach. */
float bough_sway_margin(const bough_skeleton *skeleton, const bough_mesh_def *def, float reach);

#endif
