/* Winds and poses for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_WIND_H
#define BOUGH_TESTS_WIND_H

#include "support/trees.h"

/* A small tree with all four modes, forks, roots and leaves. */
#define SWAYING_TREE                                                                                         \
    "<trunk length='12' radius='0.17' forks='1'/><roots count='3'/><level count='5' forks='0.5'/>"           \
    "<level count='3'/><level count='2' segments='2'><leaves count='2'/></level><mesh max_sides='8'/>"

/* Blowing towards +X at `time`. */
bough_wind wind_at(float speed, double time);

/* The caller frees the vertices. `def` may be NULL. */
bough_posed_vertex *pose_mesh(const test_mesh *mesh, const bough_layout *layout, const bough_wind *wind,
                              const bough_pose_def *def);

/* Poses one vertex of the full layout. */
bough_posed_vertex pose_one(const bough_full_vertex *vertex, const bough_wind *wind,
                            const bough_pose_def *def);

#endif
