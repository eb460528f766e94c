#ifndef BOUGH_SKELETON_FRAMES_H
#define BOUGH_SKELETON_FRAMES_H

#include "runtime/base/wide_vector.h"

/* Works out direction, distance and normal, and clears the pin, for each lane's run of `count` nodes whose
 * positions are set. Normals start underneath a stem, or towards `*hint` on an upright one. */
void bough_frame_nodes(const wide_places *stems, uint32_t count, const wide3 *hint);

#endif
