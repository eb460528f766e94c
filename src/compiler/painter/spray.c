#include "compiler/painter/spray.h"

#include <string.h>

#define ROW BOUGH_ROW_INFO

static const bough_param brush_rows[] = {
#define OWNER bough_brush_params
#include "compiler/painter/rows/leaf.def"
#undef OWNER
};

static const bough_param place_rows[] = {
#define OWNER bough_pose_params
#include "compiler/painter/rows/pose.def"
#undef OWNER
#define OWNER bough_place_params
#include "compiler/painter/rows/place.def"
#undef OWNER
};

static const bough_param scatter_rows[] = {
#define OWNER bough_pose_params
#include "compiler/painter/rows/pose.def"
#undef OWNER
#define OWNER bough_scatter_params
#include "compiler/painter/rows/scatter.def"
#undef OWNER
};

static const bough_param shoots_rows[] = {
#define OWNER bough_shoots_params
#include "compiler/painter/rows/shoots.def"
#undef OWNER
};

static const bough_param twig_rows[] = {
#define OWNER bough_twig_params
#include "compiler/painter/rows/twig.def"
#undef OWNER
};

static const bough_param spray_rows[] = {
#define OWNER bough_spray_params
#include "compiler/painter/rows/spray.def"
#undef OWNER
};

int bough_spray_find_brush(const bough_spray_params *spray, const bough_pose_params *pose) {
    const bough_brush_params *brushes = spray->brushes.items;
    for (uint32_t i = 0; pose->leaf[0] && i < spray->brushes.count; i++) {
        if (strcmp(brushes[i].name, pose->leaf) == 0) {
            return (int)i;
        }
    }
    return pose->leaf[0] ? -1 : 0;
}

static const char *brush_conflict(const void *object) {
    const bough_brush_params *brush = object;
    return !brush->image[0] && (brush->opacity_image[0] || brush->piece > 0)
               ? "opacity_image and piece need an image"
               : NULL;
}

static const char *shoots_conflict(const void *object) {
    const bough_shoots_params *shoots = object;
    return shoots->start > shoots->end ? "start is past end; it may be at most end" : NULL;
}

const bough_section bough_brush_section = {
    .name = "leaf",
    .help = "A brush: one kind of leaf or flower, from parameters or from an image.",
    .size = sizeof(bough_brush_params),
    BOUGH_PARAMS(brush_rows),
    .conflict = brush_conflict,
};

const bough_section bough_place_section = {
    .name = "place",
    .help = "One leaf placed on the canvas.",
    .size = sizeof(bough_place_params),
    BOUGH_PARAMS(place_rows),
};

const bough_section bough_scatter_section = {
    .name = "scatter",
    .help = "Leaves set by rule along a twig and its shoots.",
    .size = sizeof(bough_scatter_params),
    BOUGH_PARAMS(scatter_rows),
};

const bough_section bough_shoots_section = {
    .name = "shoots",
    .help = "Side twigs. The first <shoots> grow on the twig, the next on those.",
    .size = sizeof(bough_shoots_params),
    BOUGH_PARAMS(shoots_rows),
    .conflict = shoots_conflict,
};

static const bough_child twig_children[] = {
    {&bough_shoots_section, offsetof(bough_twig_params, shoots), 3, 1},
    {&bough_scatter_section, offsetof(bough_twig_params, scatters), 8, 2},
};

const bough_section bough_twig_section = {
    .name = "twig",
    .help = "A twig on the canvas.",
    .size = sizeof(bough_twig_params),
    BOUGH_PARAMS(twig_rows),
    BOUGH_CHILDREN(twig_children),
};

static const bough_child spray_children[] = {
    {&bough_brush_section, offsetof(bough_spray_params, brushes), BOUGH_MAX_BRUSHES, 1},
    {&bough_twig_section, offsetof(bough_spray_params, twigs), 64, 2},
    {&bough_place_section, offsetof(bough_spray_params, places), BOUGH_MAX_PLACES, 3},
};

const bough_section bough_spray_section = {
    .name = "spray",
    .help = "What each leaf card shows. Without <twig> or <place>, a branched twig with the first <leaf>.",
    .size = sizeof(bough_spray_params),
    BOUGH_PARAMS(spray_rows),
    BOUGH_CHILDREN(spray_children),
};
