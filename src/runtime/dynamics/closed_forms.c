#include "runtime/base/wide_math.h"
#include "runtime/dynamics/dynamics.h"

#include <math.h>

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
