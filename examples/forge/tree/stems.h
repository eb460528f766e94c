/* Single stems of a grown tree: finding one under the pointer, and the edits made to it by hand. */
#ifndef BOUGH_FORGE_STEMS_H
#define BOUGH_FORGE_STEMS_H

#include "forge/document/edits.h"
#include "forge/view/view.h"

/* One variant, as the document last grew it. */
typedef struct grown_tree {
    document *doc;
    const bough_tree *tree;
    uint32_t variant;
} grown_tree;

typedef struct stem_spot {
    uint32_t id;    /* 0 for the ground */
    float distance; /* from the stem's foot */
    float radius;
    float position[3];
} stem_spot;

/* NULL if this variant has no such stem. */
const bough_stem *find_stem(const bough_tree *tree, uint32_t id);

/* The stem under the pointer, or else the nearest within its reach. A `level` of -1 takes any. */
bool pick_stem(const bough_tree *tree, const view *eye, const pointer *mouse, int level, stem_spot *spot);

/* The <stem> that places it, or else the <edit> that changes it, whose `object` is NULL until there is one.
 */
element stem_element(const reading *read, uint32_t id);

/* The id that a <stem> or <edit> is about, or 0. */
uint32_t id_of_element(const reading *read, const element *item);

/* Changes a value of that element. */
bool change_stem(document *doc, uint32_t id, const param_change *change);
bool prune_stem(document *doc, uint32_t id);

/* A new stem from `root` along a line of places in the tree's space, which is smoothed to a few control
 * points. From the ground it is a trunk. Returns its id, or 0. */
uint32_t draw_stem(const grown_tree *grown, const stem_spot *root, const float (*line)[3], size_t count);

/* In the tree's space. Forks, roots and colonized stems have none. */
bough_path control_points(const grown_tree *grown, uint32_t id);

/* A stem that grew by rule is pruned, and one placed by hand takes its place and changes `id`. */
bool move_control_point(const grown_tree *grown, uint32_t *id, uint32_t index, const float to[3]);

#endif
