/* A forest at run time: a file of placed trees in cells, and the lists of those to draw. */
#ifndef BOUGH_FOREST_H
#define BOUGH_FOREST_H

#include <bough/lod.h>
#include <bough/placement.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Once open it never changes, so all threads may use it at once. */
typedef struct bough_forest bough_forest;

typedef struct bough_forest_info {
    uint32_t species_count;
    uint32_t model_count;
    uint32_t cell_count;
    uint32_t tree_count;
    bough_bounds bounds; /* of every tree, in any wind; zeros if there is none */
} bough_forest_info;

/* One tree to grow, which any number of instances may share. Models are in order of species. */
typedef struct bough_forest_model {
    uint32_t species;
    uint32_t variant;
    float middle; /* a ball this far above its foot... */
    float radius; /* ...and this large holds it at scale 1, in any wind */
    float height; /* as in bough_measures */
} bough_forest_model;

/* The trees of one square of ground. */
typedef struct bough_forest_cell {
    bough_bounds bounds;
    uint32_t first_tree;
    uint32_t tree_count;
} bough_forest_cell;

/* Verifies `size` bytes and reads them in place: they must outlive the forest, and need no alignment.
 * Returns NULL with BOUGH_ERROR_FORMAT, BOUGH_ERROR_VERSION or BOUGH_ERROR_MEMORY. */
bough_forest *bough_forest_open(const void *bytes, size_t size, const bough_allocator *allocator,
                                bough_error *error);

/* The same for a file, whose bytes the forest then owns. May also fail with BOUGH_ERROR_IO. */
bough_forest *bough_forest_load(const char *path, const bough_allocator *allocator, bough_error *error);

/* Accepts NULL. */
void bough_forest_close(bough_forest *forest);

bough_forest_info bough_forest_describe(const bough_forest *forest);

/* Each index must be below its count. A name is that of the species' seed, and belongs to the forest. */
const char *bough_forest_species_name(const bough_forest *forest, uint32_t index);
bough_forest_model bough_forest_model_at(const bough_forest *forest, uint32_t index);
bough_forest_cell bough_forest_cell_at(const bough_forest *forest, uint32_t index);
bough_tree_instance bough_forest_tree_at(const bough_forest *forest, uint32_t index);

typedef struct bough_forest_view {
    float view_projection[16]; /* column-major, world to clip space, with depth from -1 or 0, either way up */
    float eye[3];              /* picks the levels; for a shadow map, keep the camera's */
    float focal_pixels;        /* as for bough_screen_size */
    float min_pixels;          /* trees that look shorter than this are left out */
} bough_forest_view;

/* Ready for a vertex buffer that steps once an instance. */
typedef struct bough_drawn_tree {
    float position[3];
    float scale;
    float cos_turn;
    float sin_turn;
    /* 0 draws it whole. A tree between two levels is in both lists: in the finer with its `blend` here, to
     * leave out that share of its pixels, and in the coarser with minus that, to draw only those. */
    float fade;
    uint32_t tree; /* for bough_forest_tree_at */
} bough_drawn_tree;

/* One instanced draw. */
typedef struct bough_draw_list {
    uint32_t model;
    uint32_t lod;
    uint32_t first; /* in `trees` */
    uint32_t count;
} bough_draw_list;

typedef struct bough_draw_lists {
    const bough_draw_list *lists; /* in order of model, then level; none is empty */
    const bough_drawn_tree *trees;
    uint32_t list_count;
    uint32_t tree_count;
    bool overflowed; /* some trees in view were left out, for want of capacity */
} bough_draw_lists;

typedef struct bough_culler_def {
    const bough_ladder *ladders; /* one for each species, copied; NULL puts every tree at level 0 */
    uint32_t capacity; /* the most entries in all lists, at up to 68 bytes each; 0 for always enough */
    bough_allocator allocator;
} bough_culler_def;

/* The memory for one view's lists. One thread at a time may use it, and it must not outlive its forest. */
typedef struct bough_culler bough_culler;

bough_culler_def bough_default_culler_def(void);

/* `def` may be NULL. Fails with BOUGH_ERROR_ARGUMENT for a bad ladder, or BOUGH_ERROR_MEMORY. */
bough_culler *bough_culler_create(const bough_forest *forest, const bough_culler_def *def,
                                  bough_error *error);

/* Accepts NULL. */
void bough_culler_destroy(bough_culler *culler);

/* Lists the trees in view. It allocates nothing; the lists are the culler's until its next call. */
bough_draw_lists bough_cull(bough_culler *culler, const bough_forest_view *view);

#ifdef __cplusplus
}
#endif

#endif
