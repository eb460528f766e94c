/* A stem on its way from the graph of buds into the skeleton. */
#ifndef BOUGH_COLONIZE_LIMBS_H
#define BOUGH_COLONIZE_LIMBS_H

#include "runtime/colonize/colony.h"

/* What the edits of a stem and its ancestors have done to it. */
typedef struct bough_warp {
    vec3s axes[3];
    float girth;
} bough_warp;

typedef struct bough_limb {
    bough_stem stem; /* all but its nodes */
    uint32_t base;   /* the bud that it starts from */
    uint32_t first;  /* its own first bud */
    bough_warp warp;
} bough_limb;

static inline vec3s bough_warped(const bough_warp *warp, vec3s offset) {
    return v3_step(v3_step(glms_vec3_scale(warp->axes[0], offset.x), warp->axes[1], offset.y), warp->axes[2],
                   offset.z);
}

/* Applies the species' edit of a limb whose parent is stored. Returns false if it is pruned. */
bool bough_edit_limb(const bough_colony *colony, bough_limb *limb);

#endif
