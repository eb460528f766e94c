/* Natural frequencies, from beam theory. */
#ifndef BOUGH_DYNAMICS_H
#define BOUGH_DYNAMICS_H

#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Points `*hertz` at each stem's first bending frequency, in skeleton order, with 0 for roots. A stem is a
 * tapered cantilever that carries its wood, its subtree and its leaves. The array belongs to the tree, and
 * lasts until it is next grown or set. Fails with BOUGH_ERROR_MEMORY. */
bool bough_tree_frequencies(bough_tree *tree, const float **hertz, bough_error *error);

/* Flutter of a card `size` metres long, in Hz. */
float bough_leaf_frequency(const bough_wood *wood, float size);

/* The closed form for a uniform round rod with `tip_mass` kg at its end, in Hz. */
float bough_rod_frequency(const bough_wood *wood, float length, float radius, float tip_mass);

#ifdef __cplusplus
}
#endif

#endif
