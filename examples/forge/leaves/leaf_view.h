/* The Leaves tab's pictures: the easel with its tools, the painted textures, and the tree that wears them. */
#ifndef BOUGH_FORGE_LEAF_VIEW_H
#define BOUGH_FORGE_LEAF_VIEW_H

#include "forge/leaves/easel.h"
#include "forge/tree/tree_view.h"

typedef enum leaf_tool {
    SELECT_LEAF,
    PAINT_LEAF,
    PAINT_SPRIG,
    ERASE_LEAF
} leaf_tool;

typedef enum leaf_grip {
    GRIP_NONE,
    GRIP_FOOT,
    GRIP_TIP,
    GRIP_BALL
} leaf_grip;

typedef struct leaf_view {
    view eye;
    uint64_t framed;
    canvas paper;
    spray_sketch *sketch;
    const document *doc; /* what the sketch is of... */
    uint64_t revision;   /* ...and when */
    uint32_t sprite;
    leaf_easel easel;
    uint64_t easel_key;
    leaf_tool tool;
    uint32_t brush;
    uint32_t brush_count;
    bool has_new_brush; /* one has just been added, and taken up */
    float brush_scale;
    leaf_choice chosen;
    bough_place_params place; /* that gives the chosen leaf, or would */
    leaf_grip grip;
    bough_place_params gripped; /* the same, when the drag began */
    float from[2];              /* where that was */
    float last_foot[3];         /* of the stroke so far */
    uint32_t painted;           /* leaves in that stroke */
    bough_array way;            /* of the sprig being painted */
    GLuint atlases[2];          /* colour and normals */
    uint64_t atlas_key;
    view tree_eye;
    uint64_t tree_framed;
    canvas tree_paper;
} leaf_view;

bool open_leaf_view(leaf_view *tab, bough_error *error);
void close_leaf_view(leaf_view *tab);

/* Brings the sketch, `place` and the atlases up to date. */
void tend_leaves(leaf_view *tab, specimen *plant);

GLuint show_easel(leaf_view *tab, specimen *plant, studio *room, const pointer *mouse);
GLuint show_wearer(leaf_view *tab, specimen *plant, studio *room, const pointer *mouse);

/* These act on the chosen leaf. */
bool change_chosen_leaf(leaf_view *tab, specimen *plant, const param_change *change);
bool erase_chosen_leaf(leaf_view *tab, specimen *plant);

bool clear_canvas(leaf_view *tab, specimen *plant);

#endif
