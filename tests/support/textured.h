/* A seed with tiny textures whose every texel is known, for tests of what carries textures along. */
#ifndef BOUGH_TESTS_TEXTURED_H
#define BOUGH_TESTS_TEXTURED_H

#include "support/seeds.h"

#define TINY_WIDTH 16
#define TINY_HEIGHT 8

/* In each role, texel (x, y) of the first mip is (128 + x, 128 + y, 10 * role + 5, 200 + x). The atlas has
 * 3 sprites of 2 frames in 4 columns and 2 rows, with a margin of a quarter. */
test_seed textured_seed_from_xml(const char *xml);

#endif
