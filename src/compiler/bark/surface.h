/* Bark as a function of a place on its tile. u runs round the stem and v up it; both repeat at 1. */
#ifndef BOUGH_BARK_SURFACE_H
#define BOUGH_BARK_SURFACE_H

#include "compiler/bark/bark.h"
#include "compiler/image/color.h"
#include "compiler/image/noise.h"
#include "runtime/base/hash.h"

#define BOUGH_BARK_TILE 0.7f /* metres */

typedef struct bough_bark_point {
    vec3s color;
    float height; /* about 0 to 1, of `depth` */
    float roughness;
} bough_bark_point;

typedef struct bough_bark_style {
    const bough_bark_params *params;
    uint32_t seed;
    vec3s color;
    vec3s second;
    vec3s dark;
    vec3s lenticel;
    vec3s lichen;
} bough_bark_style;

bough_bark_point bough_bark_furrowed(const bough_bark_style *style, float u, float v);
bough_bark_point bough_bark_plated(const bough_bark_style *style, float u, float v);
bough_bark_point bough_bark_papery(const bough_bark_style *style, float u, float v);
bough_bark_point bough_bark_smooth(const bough_bark_style *style, float u, float v);
bough_bark_point bough_bark_ringed(const bough_bark_style *style, float u, float v);

/* Adds lenticels, scars and lichen. */
void bough_bark_mark(const bough_bark_style *style, float u, float v, bough_bark_point *point);

/* Fills a tile of `size` by `size` from the photograph, bottom row first. */
bool bough_bark_from_photo(const bough_source *source, bough_bark_point *points, uint32_t size,
                           bough_error *error);

/* Replaces normals and roughness with the maps that the source names, if any. */
bool bough_bark_apply_maps(const bough_source *source, const bough_image *normals, bough_error *error);

/* 0 to 1, the same for each `purpose` of one block, plate or mark. */
static inline float bough_bark_chance(uint32_t key, uint32_t purpose) {
    return bough_hash_unit(bough_hash_pair(key, purpose));
}

static inline void bough_bark_stain(bough_bark_point *point, vec3s color, float amount) {
    point->color = glms_vec3_lerp(point->color, color, glm_clamp_zo(amount));
}

/* By `stops` of exposure. */
static inline void bough_bark_lighten(bough_bark_point *point, float stops) {
    point->color = glms_vec3_scale(point->color, exp2f(stops));
}

/* The whole number of cells, at least one, nearest to `count`. */
static inline int bough_bark_cells(float count) {
    return count < 1 ? 1 : (int)(count + 0.5f);
}

#endif
