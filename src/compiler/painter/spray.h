/* A spray document: leaf brushes, twigs with rules along them, and leaves placed one by one. */
#ifndef BOUGH_PAINTER_SPRAY_H
#define BOUGH_PAINTER_SPRAY_H

#include "runtime/params/table.h"

#define BOUGH_MAX_BRUSHES 16
#define BOUGH_MAX_PLACES 4096

/* In the order of the `outline` row. */
typedef enum bough_outline {
    BOUGH_OUTLINE_OVATE,
    BOUGH_OUTLINE_SERRATED,
    BOUGH_OUTLINE_LANCEOLATE,
    BOUGH_OUTLINE_NEEDLE,
    BOUGH_OUTLINE_LOBED,
    BOUGH_OUTLINE_PALMATE,
    BOUGH_OUTLINE_IVY,
    BOUGH_OUTLINE_PINNATE,
    BOUGH_OUTLINE_FROND,
    BOUGH_OUTLINE_SCALE,
    BOUGH_OUTLINE_BLOSSOM
} bough_outline;

#define ROW BOUGH_ROW_FIELD

typedef struct bough_brush_params {
#include "compiler/painter/rows/leaf.def"
} bough_brush_params;

/* First in the structs that hold it, so that its rows' offsets serve them too. */
typedef struct bough_pose_params {
#include "compiler/painter/rows/pose.def"
} bough_pose_params;

typedef struct bough_place_params {
    bough_pose_params pose;
#include "compiler/painter/rows/place.def"
} bough_place_params;

typedef struct bough_scatter_params {
    bough_pose_params pose;
#include "compiler/painter/rows/scatter.def"
} bough_scatter_params;

typedef struct bough_shoots_params {
#include "compiler/painter/rows/shoots.def"
} bough_shoots_params;

typedef struct bough_twig_params {
#include "compiler/painter/rows/twig.def"
    bough_list shoots;
    bough_list scatters;
} bough_twig_params;

typedef struct bough_spray_params {
#include "compiler/painter/rows/spray.def"
    bough_list brushes;
    bough_list twigs;
    bough_list places;
} bough_spray_params;

#undef ROW

extern const bough_section bough_spray_section;
extern const bough_section bough_brush_section;
extern const bough_section bough_twig_section;
extern const bough_section bough_shoots_section;
extern const bough_section bough_scatter_section;
extern const bough_section bough_place_section;

/* The index of the brush that a pose names, or -1. */
int bough_spray_find_brush(const bough_spray_params *spray, const bough_pose_params *pose);

#endif
