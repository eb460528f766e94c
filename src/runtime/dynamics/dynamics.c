#include "runtime/dynamics/dynamics.h"

#include "runtime/base/wide_math.h"

#include <math.h>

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

float bough_leaf_frequency(const bough_wood *wood, float size) {
    return w_first(w_leaf_hertz(wood, w_set(size)));
}

float bough_rod_frequency(const bough_wood *wood, float length, float radius, float tip_mass) {
    double section = (double)BOUGH_PI * radius * radius;
    double rigidity = wood->wood_stiffness * 1e9 * section * radius * radius / 4;
    double spring = 3 * rigidity / ((double)length * length * length);
    double mass = tip_mass + 33.0 / 140 * wood->wood_density * section * length;
    return (float)(sqrt(spring / mass) / (2 * BOUGH_PI));
}
