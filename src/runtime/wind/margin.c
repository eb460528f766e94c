#include "runtime/wind/margin.h"

#include "runtime/base/wide.h"

#include <math.h>

/* The reach leaves out twigs' shiver, and the trunk turning what the limbs have already moved. */
#define BEYOND_REACH 1.35f

/* A vertex stays as far from its pivot as it was, however it turns. */
float bough_sway_margin(const bough_skeleton *skeleton, const bough_mesh_def *def, float reach) {
    float swing = 0;
    for (uint32_t i = 0; i < skeleton->leaf_count; i++) {
        const bough_leaf *leaf = &skeleton->leaves[i];
        float diagonal = sqrtf(leaf->size * leaf->size + leaf->width * leaf->width / 4);
        swing = bough_max(swing, 2 * leaf->offset + diagonal * def->leaf_scale + def->leaf_inset);
    }
    float flare = 1 + bough_max(def->root_flare, def->junction_flare);
    for (uint32_t i = 0; i < skeleton->node_count; i++) {
        swing = bough_max(swing, 2 * skeleton->nodes[i].radius * def->radial_scale * flare);
    }
    return BEYOND_REACH * reach + swing;
}
