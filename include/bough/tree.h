/* A tree holds one skeleton at a time, and the memory to work on it. */
#ifndef BOUGH_TREE_H
#define BOUGH_TREE_H

#include <bough/seed.h>
#include <bough/skeleton.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reuse one for many variants: once it has held the largest, it allocates nothing. One thread at a time may
 * use it. */
typedef struct bough_tree bough_tree;

typedef struct bough_tree_def {
    bough_allocator allocator;
    uint32_t max_parts;     /* stems, nodes and leaves together; 2,000,000 by default */
    uint32_t max_triangles; /* of one mesh; 16,000,000 by default */
    bool use_avx2; /* where the build and the processor have it; on by default, and the bytes are the same */
} bough_tree_def;

/* What decides how a tree sways. */
typedef struct bough_wood {
    float wood_stiffness; /* Young's modulus, GPa */
    float wood_density;   /* kg/m^3 */
    float damping;        /* share of critical damping */
    float leaf_load;      /* kg per square metre of card (size by width) */
    float leaf_flutter;   /* Hz of a card one metre long */
    float drag;           /* scales how far the wind bends the tree */
    int32_t sway_level;   /* the first level whose stems sway on their own; lower ones ride the trunk */
    float leaf_sway;      /* share of the usual angle that leaves move through; less in shelter */
} bough_wood;

typedef struct bough_measures {
    bough_bounds bounds; /* of wood and leaves, whatever the mesh options */
    float height;        /* of the wood, above Y = 0 */
    float crown_width;   /* mean of the wood's X and Z extents, roots left out */
    float dbh;           /* the first trunk's diameter 1.3 m up; at its base if it is shorter */
} bough_measures;

/* Every point within `radius` of the line from `start` to `end`. */
typedef struct bough_capsule {
    float start[3];
    float end[3];
    float radius;
    uint32_t stem;
} bough_capsule;

bough_tree_def bough_default_tree_def(void);
bough_wood bough_default_wood(void);
bough_wood bough_seed_wood(const bough_seed *seed);

/* Makes an empty tree; `def` may be NULL. Fails with BOUGH_ERROR_MEMORY. */
bough_tree *bough_tree_create(const bough_tree_def *def, bough_error *error);

/* Accepts NULL. */
void bough_tree_destroy(bough_tree *tree);

/* Grows one variant of a species; the same seed and variant give the same bytes everywhere. Fails with
 * BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY, leaving the tree empty. */
bool bough_tree_grow(bough_tree *tree, const bough_seed *seed, uint32_t variant, bough_error *error);

/* Checks and copies the host's own skeleton. Of each node only position, radius and pin are read: frames and
 * distances are worked out, as are leaves' anchors from `stem` and `along`. Leaves' directions and normals
 * need not be unit. `wood` may be NULL. Fails with BOUGH_ERROR_ARGUMENT, BOUGH_ERROR_LIMIT or
 * BOUGH_ERROR_MEMORY, leaving the tree empty. */
bool bough_tree_set_skeleton(bough_tree *tree, const bough_skeleton *skeleton, const bough_wood *wood,
                             bough_error *error);

/* The arrays belong to the tree, and last until it is next grown or set. */
bough_skeleton bough_tree_skeleton(const bough_tree *tree);

bough_measures bough_tree_measure(const bough_tree *tree);

#ifdef __cplusplus
}
#endif

#endif
