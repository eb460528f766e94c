/* Trees and meshes for tests. Each function fails the test rather than return an error. */
#ifndef BOUGH_TESTS_TREES_H
#define BOUGH_TESTS_TREES_H

#include "support/seeds.h"
#include "support/test.h"

#include <cglm/vec3.h>
#include <math.h>

#define assert_succeeds(call, error)                                                                         \
    do {                                                                                                     \
        if (!(call)) {                                                                                       \
            fail_msg("%s", (error).message);                                                                 \
        }                                                                                                    \
    } while (0)

/* Both fail for NaN. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                              \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
void check_between(double value, double low, double high, const char *text, const char *file, int line);

typedef struct test_tree {
    bough_tree *tree;
    bough_skeleton skeleton;
    bough_mesh_def def;
    bough_wood wood;
} test_tree;

test_tree tree_from_seed(const bough_seed *seed, uint32_t variant);

/* Takes over the seed, and releases it. `around` may be NULL. */
test_tree tree_among(test_seed seed, uint32_t variant, const bough_surroundings *around);

/* `body` goes inside a <tree> whose scale does not vary. */
test_tree tree_from_xml(const char *body, uint32_t variant);
test_tree tree_from_species(const char *name, uint32_t variant);
test_tree tree_from_skeleton(const bough_skeleton *skeleton, const bough_wood *wood);
void release_tree(test_tree *tree);

const bough_node *first_node(const test_tree *tree, uint32_t stem);
const bough_node *last_node(const test_tree *tree, uint32_t stem);

/* The point on a stem's axis, `along` segments from its base. */
void point_on_stem(const test_tree *tree, uint32_t stem, float along, vec3 point);

/* Buffers of exactly the planned size, so that a sanitizer sees any overrun. They start as 0xCD bytes. */
typedef struct test_mesh {
    bough_mesh_plan plan;
    bough_mesh_buffers buffers;
    bough_bounds bounds;
    bough_full_vertex *vertices; /* stream 0, for the full layout */
    uint32_t *indices;           /* for 32-bit indices */
} test_mesh;

/* Release the mesh even after a failure. */
bool try_meshing(const test_tree *tree, const bough_layout *layout, test_mesh *mesh, bough_error *error);

test_mesh mesh_in_layout(const test_tree *tree, const bough_layout *layout);
test_mesh full_mesh(const test_tree *tree);
void release_mesh(test_mesh *mesh);

static inline float distance_between(const float *a, const float *b) {
    return glm_vec3_distance((float *)a, (float *)b);
}

static inline float dot_of(const float *a, const float *b) {
    return glm_vec3_dot((float *)a, (float *)b);
}

static inline float degrees_between(const float *a, const float *b) {
    return glm_deg(glm_vec3_angle((float *)a, (float *)b));
}

#endif
