/* Turns a tree into triangles: plan, size your buffers, write. */
#ifndef BOUGH_MESH_H
#define BOUGH_MESH_H

#include <bough/layout.h>
#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bough_leaf_layout {
    BOUGH_LEAF_QUAD,
    BOUGH_LEAF_CROSSED,
    BOUGH_LEAF_CLUSTER,
    BOUGH_LEAF_CREASED
} bough_leaf_layout;

/* Under `leaf_single`, a card's vertices have this for their layout, and one more for each half sprite that
 * it is longer than one. docs/lod.md says how such a clump is drawn. */
#define BOUGH_LEAF_CLUMP 4

/* The <mesh> element of a species; docs/parameters.md gives each range. */
typedef struct bough_mesh_def {
    bool bark;
    bool leaves;
    float edge_length; /* a ring has ceil(2 pi r / edge_length) sides, within the next two */
    int32_t min_sides;
    int32_t max_sides;
    int32_t ring_stride;  /* a ring at every nth node, and at each stem's ends */
    float min_radius;     /* stems thinner than this at their base get no bark, nor do their children */
    float ring_tolerance; /* metres that the bark may move when a ring is left out */
    float least_radius;   /* thinner rings are widened to this */
    float radial_scale;
    float bark_tile; /* metres of trunk that the bark texture spans */
    int32_t lobes;
    float lobe_depth;
    float bark_noise;
    float junction_flare;
    float root_flare;
    float root_flare_height;
    int32_t leaf_layout; /* a bough_leaf_layout */
    float leaf_fold;     /* degrees: the slope of a creased card, the splay of a cluster */
    float leaf_normal_card;
    float leaf_tile;  /* when above 0, UVs span round(size / leaf_tile) sprites each way */
    float leaf_keep;  /* share of the leaves that get cards */
    float leaf_scale; /* enlarges every card */
    float leaf_pivot; /* the share of a card's length that stays put as it is enlarged */
    float leaf_inset; /* metres that cards move into the crown */
    bool leaf_single; /* each card is one quad, turned as one of its layout's is; tiled, it is a clump */
    /* These two are for the shader: they make clumps as bright as the leaves that they stand for. */
    float leaf_light[3];
    float leaf_depth;
    /* With a density above 0, a card's pivot is its middle, and the shader may turn it to face the eye. */
    float clump_density;
    float clump_spread;   /* metres of radius for each sprite that the card is long */
    float clump_aspect;   /* its sprites' width over their length */
    float clump_tilt;     /* degrees that they lean from upright */
    float clump_flatness; /* its leaves' area from above over that from the side */
    float occlusion;      /* how much darker the heart of the crown is */
    int32_t sprites;      /* how many the leaves choose among; a seed sets it from its atlas */
} bough_mesh_def;

/* One draw. With 16-bit indices, each index counts from `first_vertex` and stays below 65,535. */
typedef struct bough_chunk {
    uint32_t first_index;
    uint32_t index_count;
    uint32_t first_vertex;
    uint32_t vertex_count;
} bough_chunk;

/* Exact sizes. Bark comes first in both vertices and indices. */
typedef struct bough_mesh_plan {
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t triangle_count;
    uint32_t bark_vertex_count;
    uint32_t bark_index_count;
    uint32_t chunk_count;      /* 1 with 32-bit indices, and 0 for an empty mesh */
    const bough_chunk *chunks; /* the tree's; they last until its next plan */
} bough_mesh_plan;

/* The caller's memory, with sizes in bytes. It needs no alignment. */
typedef struct bough_mesh_buffers {
    void *streams[BOUGH_MAX_STREAMS];
    size_t stream_sizes[BOUGH_MAX_STREAMS];
    void *indices;
    size_t indices_size;
} bough_mesh_buffers;

bough_mesh_def bough_default_mesh_def(void);
bough_mesh_def bough_seed_mesh_def(const bough_seed *seed);

/* Counts the mesh without building it; the tree remembers the plan. Fails with BOUGH_ERROR_ARGUMENT for a
 * bad option or layout, BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY. */
bool bough_tree_plan_mesh(bough_tree *tree, const bough_mesh_def *def, const bough_layout *layout,
                          bough_mesh_plan *plan, bough_error *error);

/* The sizes that a plan needs in the layout that it was made for. The pointers are NULL, for the caller to
 * set. */
bough_mesh_buffers bough_mesh_buffers_for(const bough_mesh_plan *plan, const bough_layout *layout);

/* Writes the mesh last planned. `bounds`, which may be NULL, gets a box round it at rest, in the layout's
 * space. Fails with BOUGH_ERROR_ARGUMENT when there is no plan or a buffer is too small, with
 * BOUGH_ERROR_LIMIT when the layout's halves cannot hold the tree in its units, or with BOUGH_ERROR_MEMORY;
 * nothing is written then. */
bool bough_tree_write_mesh(bough_tree *tree, const bough_mesh_buffers *buffers, bough_bounds *bounds,
                           bough_error *error);

/* Capsules that enclose the bark of the trunks, and of other stems wherever they are at least `min_radius`
 * thick, in Bough's own space and multiplied by the instance's `scale`. Writes at most `capacity` and
 * returns how many there are. */
uint32_t bough_tree_capsules(const bough_tree *tree, const bough_mesh_def *def, float min_radius, float scale,
                             bough_capsule *capsules, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
