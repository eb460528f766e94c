/* Every outline is a set of simple blades: one for a birch, a fan for a maple, two rows for a frond. */
#ifndef BOUGH_PAINTER_OUTLINE_H
#define BOUGH_PAINTER_OUTLINE_H

#include "compiler/painter/spray.h"

#define BOUGH_MAX_BLADES 164

/* Lengths are shares of the leaf's, from the top of its stalk. */
typedef struct bough_blade {
    float foot;  /* height on the midrib */
    float angle; /* radians to the right */
    float length;
    float half_width;
} bough_blade;

typedef struct bough_blades {
    bough_blade items[BOUGH_MAX_BLADES];
    uint32_t count;
    float widest;
    float base;  /* exponents of the profile below */
    float point; /* and above the widest place */
    float teeth;
    float rachis; /* how far the stalk runs on between leaflets */
} bough_blades;

void bough_outline_blades(const bough_brush_params *params, bough_blades *blades);

/* A blade's width as a share of its greatest, from base (0) to tip (1). */
float bough_blade_profile(const bough_blades *blades, float along);

#endif
