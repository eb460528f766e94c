/* The Tree tab's picture: the tree with its tools, or nine variants. */
#ifndef BOUGH_FORGE_TREE_VIEW_H
#define BOUGH_FORGE_TREE_VIEW_H

#include "forge/tree/specimen.h"
#include "forge/tree/stems.h"

#define GRID_SIDE 3
#define GRID_CELLS (GRID_SIDE * GRID_SIDE)

typedef enum tree_tool {
    SELECT_STEM,
    DRAW_STEM,
    PRUNE_STEM
} tree_tool;

typedef struct tree_view {
    view eye;
    uint64_t framed; /* the document's opening that the eye was last set for */
    canvas paper;
    tree_style style;
    tree_tool tool;
    uint32_t chosen;  /* a stem's id, or 0 */
    int handle;       /* the control point being dragged, or -1 */
    float grip[3];    /* where it was taken */
    stem_spot root;   /* of the stem being drawn */
    bough_array line; /* and its places so far */
    bool in_grid;
    uint32_t first_variant;
    canvas cells[GRID_CELLS];
    bough_gpu_model models[GRID_CELLS];
    uint64_t model_keys[GRID_CELLS];
    bough_tree *scratch;
} tree_view;

/* An eye outdoors, a little above level. */
view tree_eye(void);

/* Frames the tree when asked to or when its document is new, and then follows the pointer. */
void follow_tree(view *eye, uint64_t *framed, const specimen *plant, const pointer *mouse, bool left_is_free);

bool open_tree_view(tree_view *tab, bough_error *error);
void close_tree_view(tree_view *tab);

/* Each acts on the pointer, and returns the picture's texture. */
GLuint show_tree(tree_view *tab, specimen *plant, studio *room, const pointer *mouse);
GLuint show_variant(tree_view *tab, specimen *plant, studio *room, const pointer *mouse, uint32_t cell);

#endif
