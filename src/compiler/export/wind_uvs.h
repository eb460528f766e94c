/* Packs what the wind needs into the UV sets after the first. data/shaders/wind_uvs.h unpacks them, and
 * docs/exports.md lays them out. */
#ifndef BOUGH_EXPORT_WIND_UVS_H
#define BOUGH_EXPORT_WIND_UVS_H

#include <bough/layout.h>

#define BOUGH_WIND_UV_SETS 7

void bough_pack_wind_uvs(const bough_full_vertex *vertex, float uvs[BOUGH_WIND_UV_SETS][2]);

#endif
