#include "runtime/skeleton/measure.h"

#define BREAST_HEIGHT 1.3f

bough_bounds bough_box_bounds(const bough_box *box) {
    bough_bounds bounds = {0};
    for (int axis = 0; axis < 3 && w_first(box->min) <= w_first(box->max); axis++) {
        bounds.min[axis] = w_lane(box->min, axis);
        bounds.max[axis] = w_lane(box->max, axis);
    }
    return bounds;
}

static void add_ball(bough_box *box, wide centre, float radius) {
    bough_box_add(box, w_plus(centre, radius));
    bough_box_add(box, w_plus(centre, -radius));
}

static float breast_diameter(const bough_node *nodes, uint32_t count) {
    for (uint32_t i = 0; i + 1 < count; i++) {
        float low = nodes[i].position[1];
        float high = nodes[i + 1].position[1];
        if (low <= BREAST_HEIGHT && high > BREAST_HEIGHT) {
            float share = (BREAST_HEIGHT - low) / (high - low);
            return 2 * (nodes[i].radius + (nodes[i + 1].radius - nodes[i].radius) * share);
        }
    }
    return 2 * nodes[0].radius;
}

bough_measures bough_measure(const bough_skeleton *skeleton) {
    bough_box wood = bough_empty_box();
    bough_box all = bough_empty_box();
    for (uint32_t s = 0; s < skeleton->stem_count; s++) {
        const bough_stem *stem = &skeleton->stems[s];
        for (uint32_t i = 0; i < stem->node_count; i++) {
            const bough_node *node = &skeleton->nodes[stem->first_node + i];
            add_ball(&all, w_load(node), node->radius);
            if (stem->kind != BOUGH_STEM_ROOT) {
                add_ball(&wood, w_load(node), node->radius);
            }
        }
    }
    for (uint32_t i = 0; i < skeleton->leaf_count; i++) {
        const bough_leaf *leaf = &skeleton->leaves[i];
        wide direction = w_load(leaf->direction);
        add_ball(&all, w_mul_add(direction, w_set(leaf->offset), w_load(leaf)), leaf->width / 2);
        add_ball(&all, w_mul_add(direction, w_set(leaf->offset + leaf->size), w_load(leaf)), leaf->width / 2);
    }
    bough_bounds extent = bough_box_bounds(&wood);
    const bough_stem *trunk = skeleton->stems;
    return (bough_measures){
        .bounds = bough_box_bounds(&all),
        .height = extent.max[1],
        .crown_width = (extent.max[0] - extent.min[0] + extent.max[2] - extent.min[2]) / 2,
        .dbh = skeleton->stem_count > 0
                   ? breast_diameter(skeleton->nodes + trunk->first_node, trunk->node_count)
                   : 0,
    };
}
