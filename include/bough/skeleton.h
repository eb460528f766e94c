/* The skeleton that growers fill and the mesher reads. Metres, Y up, right-handed. */
#ifndef BOUGH_SKELETON_H
#define BOUGH_SKELETON_H

#include <bough/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_NO_PARENT UINT32_MAX

typedef enum bough_stem_kind {
    BOUGH_STEM_BRANCH, /* a trunk, or a child of the level before */
    BOUGH_STEM_FORK,   /* splits from a stem of its own level, and sways with it */
    BOUGH_STEM_ROOT    /* lies still, and has no frequency */
} bough_stem_kind;

typedef struct bough_stem {
    uint32_t id;         /* names the same stem in every variant; trunks are 1, 2, 3... */
    uint32_t parent;     /* index of an earlier stem, or BOUGH_NO_PARENT */
    uint32_t first_node; /* stems' nodes do not overlap, but may leave gaps to grow into */
    uint32_t node_count; /* at least 2 */
    float along;         /* where it starts on its parent, in segments: 2.5 is midway from node 2 to 3 */
    uint16_t level;      /* 0 for trunks */
    uint16_t kind;       /* a bough_stem_kind */
} bough_stem;

typedef struct bough_node {
    float position[3];
    float radius;       /* 0 at a stem's last node makes that node its point */
    float direction[3]; /* unit, along the stem */
    float distance;     /* from the stem's first node */
    float normal[3];    /* unit, across the stem, carried along it with the least rotation */
    float pin;          /* 0 bends freely in wind; 1 holds the segment that ends here straight */
} bough_node;

typedef struct bough_leaf {
    float anchor[3];    /* where it is attached to its stem */
    float size;         /* the card's length */
    float direction[3]; /* unit, from stalk to tip */
    float offset;       /* gap between the anchor and the card, along `direction` */
    float normal[3];    /* unit, at right angles to `direction` */
    float width;
    uint32_t stem; /* index */
    float along;   /* where on that stem, in segments */
    float random;  /* 0 up to 1 */
    float age;     /* 0 is a closed bud and 1 a grown leaf; it scales the card */
} bough_leaf;

/* Parents come before their children. */
typedef struct bough_skeleton {
    const bough_stem *stems;
    const bough_node *nodes;
    const bough_leaf *leaves;
    uint32_t stem_count;
    uint32_t node_count;
    uint32_t leaf_count;
} bough_skeleton;

#ifdef __cplusplus
}
#endif

#endif
