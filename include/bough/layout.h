/* How the caller wants vertices and indices laid out. */
#ifndef BOUGH_LAYOUT_H
#define BOUGH_LAYOUT_H

#include <bough/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_STREAMS 4

/* docs/mesh.md says what each component holds. */
typedef enum bough_attribute {
    BOUGH_POSITION, /* x y z */
    BOUGH_NORMAL,   /* x y z */
    BOUGH_TEXCOORD, /* u v; (0, 0) is an image's top left, and a leaf's stalk is at (0.5, 1) of its sprite */
    BOUGH_TANGENT,  /* x y z along U; w: cross(normal, tangent) * w points up the image, as in glTF */
    BOUGH_COLOR,    /* occlusion three times, and 1 */
    BOUGH_LEAF,     /* random value, kind (bark 0, leaf 1), sprite, leaf layout */
    BOUGH_WIND0,    /* bend weight, phase, flutter, level */
    BOUGH_WIND1,    /* pivot x y z, stiffness */
    BOUGH_WIND2,    /* the bend weight's shares for trunk, limb and branch; damping ratio */
    BOUGH_WIND3,    /* those three modes in Hz; flutter in Hz */
    BOUGH_WIND4,    /* the limb's lever x y z, and its turn */
    BOUGH_WIND5,    /* the branch's lever x y z, and its turn */
    BOUGH_WIND6,    /* the limb's phase, the branch's phase, the twig's shiver, the twig's Hz */
    BOUGH_ATTRIBUTE_COUNT
} bough_attribute;

/* The normalised formats clamp to their range. In them kind, sprite, layout and level are stored over 255,
 * and frequencies as a code over 255; docs/mesh.md gives the code. */
typedef enum bough_format {
    BOUGH_FORMAT_NONE, /* the attribute is left out */
    BOUGH_FORMAT_FLOAT,
    BOUGH_FORMAT_HALF,
    BOUGH_FORMAT_SNORM16,
    BOUGH_FORMAT_UNORM16,
    BOUGH_FORMAT_SNORM8,
    BOUGH_FORMAT_UNORM8
} bough_format;

typedef struct bough_element {
    uint8_t format;     /* a bough_format */
    uint8_t components; /* 1 to 4; any past the attribute's own are 0 */
    uint8_t stream;
    uint16_t offset; /* bytes from the start of the vertex */
} bough_element;

/* Directions in Bough's own space: Y up, right-handed. */
typedef enum bough_axis {
    BOUGH_AXIS_X,
    BOUGH_AXIS_Y,
    BOUGH_AXIS_Z,
    BOUGH_AXIS_MINUS_X,
    BOUGH_AXIS_MINUS_Y,
    BOUGH_AXIS_MINUS_Z
} bough_axis;

/* The engine's space. Z up and right-handed is {X, MINUS_Z, Y}; Y up and left-handed is {X, Y, MINUS_Z}. */
typedef struct bough_space {
    uint8_t axes[3]; /* the bough_axis that each of the engine's X, Y and Z points along */
    bool clockwise;  /* front faces as seen on screen, whatever the handedness */
    float units_per_metre;
} bough_space;

/* Bytes of a vertex that no element covers are left as they are. */
typedef struct bough_layout {
    bough_element elements[BOUGH_ATTRIBUTE_COUNT]; /* by bough_attribute */
    uint16_t strides[BOUGH_MAX_STREAMS];           /* at most 256; 0 for an unused stream */
    uint8_t index_size;                            /* 4, or 2 for 16-bit chunks */
    bough_space space;
} bough_layout;

/* Each preset has one stream, 32-bit indices and Bough's own space. */
bough_layout bough_basic_layout(void);   /* position, normal and texcoord as floats: 32 bytes */
bough_layout bough_compact_layout(void); /* everything, in 64 bytes */
bough_layout bough_full_layout(void);    /* everything as floats: bough_full_vertex */

typedef struct bough_basic_vertex {
    float position[3];
    float normal[3];
    float texcoord[2];
} bough_basic_vertex;

typedef struct bough_full_vertex {
    float position[3];
    float normal[3];
    float texcoord[2];
    float tangent[4];
    float color[4];
    float leaf[4];
    float wind[7][4];
} bough_full_vertex;

#ifdef __cplusplus
}
#endif

#endif
