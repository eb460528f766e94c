#define BOUGH_ANY_LANES
#include "runtime/skeleton/frames.h"

#include <bough/skeleton.h>

/* Carries `normal` through the smallest rotation that takes one direction to the other. */
BOUGH_INLINE wide3 transport(wide3 normal, wide3 from, wide3 to) {
    wide closeness = w_plus(w3_dot(from, to), 1);
    wide_bits reversed = w_less(closeness, w_set(0.05f));
    wide share = w_div(w3_dot(normal, to), w_max(closeness, w_set(0.05f)));
    wide3 carried = w3_sub(normal, w3_mul(w3_add(from, to), share));
    return wb_any(reversed) ? w3_select(reversed, w3_across(normal, to), carried) : carried;
}

BOUGH_INLINE void write_frame(wide_places nodes, uint32_t index, wide3 direction, wide distance,
                              wide3 normal) {
    w4_scatter(nodes, index * sizeof(bough_node) + offsetof(bough_node, direction), direction, distance);
    w4_scatter(nodes, index * sizeof(bough_node) + offsetof(bough_node, normal), normal, w_set(0));
}

void bough_frame_nodes(const wide_places *stems, uint32_t count, const wide3 *hint) {
    wide_places first_nodes = *stems;
    wide3 position = w4_gather(first_nodes, sizeof(bough_node)).v;
    wide3 step = w3_sub(position, w4_gather(first_nodes, 0).v);
    wide3 heading = w3_unit_or(step, w3_set(0, 1, 0));
    wide3 direction = heading;
    wide3 normal = w3_across(w3_mul_add(*hint, w_set(0.1f), w3_set(0, -1, 0)), direction);
    wide distance = w3_length(step);
    write_frame(first_nodes, 0, direction, w_set(0), normal);
    for (uint32_t i = 1; i + 1 < count; i++) {
        wide3 next = w4_gather(first_nodes, (i + 1) * sizeof(bough_node)).v;
        step = w3_sub(next, position);
        wide3 next_heading = w3_unit_or(step, heading);
        wide3 between = w3_unit_or(w3_add(heading, next_heading), heading);
        normal = transport(normal, direction, between);
        write_frame(first_nodes, i, between, distance, normal);
        distance = w_add(distance, w3_length(step));
        position = next;
        heading = next_heading;
        direction = between;
    }
    write_frame(first_nodes, count - 1, heading, distance, transport(normal, direction, heading));
}
