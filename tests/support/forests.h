/* Masks and placed trees for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_FORESTS_H
#define BOUGH_TESTS_FORESTS_H

#include <bough/forest_compiler.h>

/* Round patches, from lone crowns to woods. The caller frees the pixels. */
bough_mask patchy_mask(uint32_t side, float metres_per_pixel, uint32_t seed);

/* Looks a place up in double precision, apart from the library. */
bool mask_holds(const bough_mask *mask, double x, double z);

bough_rectangle square_of_side(float side);

/* `area` may be NULL. The caller frees the instances. */
bough_placed place_trees(const bough_placer_def *def, const bough_rectangle *area);

/* From a tree to its nearest neighbour, along the ground. */
double nearest_neighbour(const bough_placed *placed, size_t index);

/* Two small species without textures, "Low" and "Tall", sharing three variants each past 20 trees. Release it
 * with release_planting. */
bough_planting *small_planting(void);
void release_planting(bough_planting *planting);

/* The planting's trees on a square of ground. The caller frees the instances. */
bough_placed plant_square(const bough_planting *planting, float side);

/* The caller releases the result. */
bough_exported export_trees(const bough_planting *planting, const bough_placed *placed, const char *path);

#endif
