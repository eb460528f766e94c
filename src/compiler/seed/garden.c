#include "compiler/seed/garden.h"

#define MAX_VINES 10000

#define ROW BOUGH_ROW_INFO

static const bough_param vine_rows[] = {
#define OWNER bough_vine_params
#include "compiler/seed/vine.def"
#undef OWNER
};

static const bough_param garden_rows[] = {
#define OWNER bough_garden_params
#include "compiler/seed/garden.def"
#undef OWNER
};

const bough_section bough_vine_section = {
    .name = "vine",
    .help = "One vine of a garden.",
    .size = sizeof(bough_vine_params),
    BOUGH_PARAMS(vine_rows),
};

static const bough_child garden_children[] = {
    {&bough_vine_section, offsetof(bough_garden_params, vines), MAX_VINES, 1},
};

const bough_section bough_garden_section = {
    .name = "garden",
    .help = "Vines of this ivy on a mesh, for Tree Forge and bough ivy. It is not compiled into the seed.",
    .size = sizeof(bough_garden_params),
    BOUGH_PARAMS(garden_rows),
    BOUGH_CHILDREN(garden_children),
};
