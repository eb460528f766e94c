#include "runtime/dynamics/dynamics.h"

bool bough_dynamics_solve(bough_dynamics *dynamics, const bough_store *store, const bough_wood *wood,
                          bough_error *error) {
    bough_skeleton skeleton = bough_store_skeleton(store);
    if (dynamics->solved || skeleton.stem_count == 0) {
        return true;
    }
    const bough_allocator *allocator = &store->allocator;
    size_t stems = skeleton.stem_count;
    size_t nodes = skeleton.node_count;
    if (!bough_array_reserve(&dynamics->bodies, stems, sizeof(bough_body), allocator, error) ||
        !bough_array_reserve(&dynamics->loads, 2 * nodes, sizeof(bough_load), allocator, error) ||
        !bough_array_reserve(&dynamics->hertz, stems, sizeof(float), allocator, error) ||
        !bough_array_reserve(&dynamics->stem_sways, stems, sizeof(bough_stem_sway), allocator, error) ||
        !bough_array_reserve(&dynamics->node_sways, nodes, sizeof(bough_node_sway), allocator, error)) {
        return false;
    }
    bough_gather_loads(dynamics, &skeleton, wood);
    if (!bough_solve_beams(dynamics, store, wood, error)) {
        return false;
    }
    bough_spread_sway(dynamics, &skeleton, wood);
    dynamics->solved = true;
    return true;
}

void bough_dynamics_release(bough_dynamics *dynamics, const bough_allocator *allocator) {
    bough_array_release(&dynamics->bodies, allocator);
    bough_array_release(&dynamics->loads, allocator);
    bough_array_release(&dynamics->beam, allocator);
    bough_array_release(&dynamics->hertz, allocator);
    bough_array_release(&dynamics->stem_sways, allocator);
    bough_array_release(&dynamics->node_sways, allocator);
}
