/* Clumps that turn to face whoever looks, as in turned.glsl. */
#ifndef BOUGH_LOD_TURNED_H
#define BOUGH_LOD_TURNED_H

#include "compiler/lod/view.h"

#define BOUGH_TURNED_MIDDLE 128
#define BOUGH_TURNED_SHRINK 0.72f

/* How many sprites long a card is. Only a clump is above 1. */
static inline float bough_clump_size(const bough_figure_vertex *corner) {
    return 0.5f * (float)corner->leaf[3] - 1;
}

static inline bool bough_is_turned(const bough_figure *figure, const bough_figure_vertex *corner) {
    return figure->def.clump_density > 0 && corner->leaf[3] >= BOUGH_LEAF_CLUMP;
}

/* In metres, across (0) or along (1). */
static inline float bough_turned_sprite(const bough_mesh_def *def, int axis) {
    return BOUGH_TURNED_SHRINK * def->leaf_tile * (axis == 0 ? def->clump_aspect : 1);
}

static inline float bough_turned_radius(const bough_figure *figure, const bough_figure_vertex *corner) {
    return figure->def.clump_spread * bough_clump_size(corner);
}

/* Which sprites a turned clump has. */
typedef struct bough_scatter {
    float density; /* 0 for any other card */
    float step[2]; /* a sprite's width and length, over the clump's radius */
    float phase;
} bough_scatter;

bough_scatter bough_scatter_of(const bough_figure *figure, const bough_figure_vertex *corner, vec3s eye);

/* `corner` is the sprite's own texture coordinate. */
static inline bool bough_scatter_has_sprite(const bough_scatter *scatter, const float corner[2]) {
    float x = corner[0] + 0.5f - BOUGH_TURNED_MIDDLE;
    float y = corner[1] + 0.5f - BOUGH_TURNED_MIDDLE;
    float draw = 1.509756f * x + 1.13968f * y + scatter->phase;
    float reach = glm_pow2(x * scatter->step[0]) + glm_pow2(y * scatter->step[1]);
    return scatter->density * (1 - reach) > draw - floorf(draw);
}

/* Moves the corners of every such clump. `toward` is a unit vector to the eye. */
void bough_turn_clumps(bough_figure *figure, vec3s toward);

#endif
