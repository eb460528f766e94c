/* An impostor is a tree seen from many directions, drawn on two triangles. docs/lod.md lays it out. */
#ifndef BOUGH_IMPOSTOR_H
#define BOUGH_IMPOSTOR_H

#include <bough/texture.h>
#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_IMPOSTORS 4
#define BOUGH_IMPOSTOR_TRIANGLES 2

/* Each uses all four channels, and none is premultiplied. */
typedef enum bough_impostor_role {
    BOUGH_IMPOSTOR_COLOR,  /* unlit sRGB in summer; a: the share of the texel that is covered */
    BOUGH_IMPOSTOR_NORMAL, /* the mean normal in the tree's space, as n / 2 + 1 / 2; a: depth */
    BOUGH_IMPOSTOR_SEASON, /* occlusion, the leaves' share, coverage when bare, coverage of the bark alone */
    BOUGH_IMPOSTOR_SHADOW, /* how much of a sun in any direction gets past the tree's own crown */
    BOUGH_IMPOSTOR_TEXTURE_COUNT
} bough_impostor_role;

/* A crown in a few numbers, by which another finds the impostor most like it. */
typedef struct bough_crown_shape {
    float middle[3]; /* the mean of the crown */
    float spread[3]; /* and its standard deviation */
    float parts;     /* how many leaves and stems it has */
} bough_crown_shape;

/* Only 32-bit numbers. */
typedef struct bough_impostor_info {
    uint32_t grid;       /* the textures hold grid x grid views */
    uint32_t variant;    /* of the tree that it shows */
    bough_bounds bounds; /* of that tree, in Bough's own space */
    float centre[3];     /* of the ellipsoid that each view frames */
    float radii[3];
    bough_crown_shape shape;
    float translucency; /* the leaves' mean */
    float blossom;      /* the flowers' area over the leaves' */
    float flatness;     /* the leaves' area from above over that from the side */
    float in_line;      /* the species' <impostor> option */
} bough_impostor_info;

typedef struct bough_impostor {
    bough_impostor_info info;
    bough_texture textures[BOUGH_IMPOSTOR_TEXTURE_COUNT];
} bough_impostor;

/* How an impostor stands in for a tree: it is turned about Y, and its point p then goes to scale * p +
 * (lean[0], 0, lean[1]) * p.y. */
typedef struct bough_impostor_fit {
    uint32_t index; /* for bough_seed_impostor */
    float scale[3];
    float lean[2];
    uint32_t quarter_turns; /* 0 to 3; one takes +Z to +X */
} bough_impostor_fit;

/* The fit of an impostor to its own tree. */
bough_impostor_fit bough_default_impostor_fit(void);

/* Owned by the seed; NULL past the last. A seed without textures has none. */
const bough_impostor *bough_seed_impostor(const bough_seed *seed, uint32_t index);

/* Finds the seed's impostor that is most like the tree, and turns and stretches it to match. */
bough_impostor_fit bough_tree_fit_impostor(const bough_tree *tree, const bough_seed *seed);

/* The same without a turn, for bough_model_build_impostor, which shows only the view from +Z. */
bough_impostor_fit bough_tree_fit_billboard(const bough_tree *tree, const bough_seed *seed);

#ifdef __cplusplus
}
#endif

#endif
