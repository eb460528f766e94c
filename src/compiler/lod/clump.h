/* Where a clump has sprites, as in clump.glsl. */
#ifndef BOUGH_LOD_CLUMP_H
#define BOUGH_LOD_CLUMP_H

#include "compiler/image/color.h"

#include <stdbool.h>

/* `corner` is a sprite's own, in sprites from the card's, and `size` the card's length in sprites. */
static inline bool bough_clump_has_sprite(const float corner[2], float size) {
    if (glm_min(corner[0], corner[1]) < 0 || glm_max(corner[0], corner[1]) + 0.9f >= size) {
        return false;
    }
    if (size <= 5) {
        return true;
    }
    float reach = glm_pow2((2 * corner[0] + 1) / size - 1) + glm_pow2((2 * corner[1] + 1) / size - 1);
    float draw = 1.509756f * corner[0] + 1.13968f * corner[1];
    return reach < glm_lerp(2, glm_pow2(draw - floorf(draw)), bough_ramp(5, 8, size));
}

#endif
