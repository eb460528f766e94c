#include "compiler/forest/source.h"

#include <string.h>

#define MAX_STROKES 10000

#define ROW BOUGH_ROW_INFO

static const bough_param species_rows[] = {
#define OWNER bough_mix_source
#include "compiler/forest/species.def"
#undef OWNER
#define OWNER bough_mix_entry
#include "runtime/placement/mix.def"
#undef OWNER
};

static const bough_param stroke_rows[] = {
#define OWNER bough_stroke_params
#include "compiler/forest/stroke.def"
#undef OWNER
};

static const bough_param site_rows[] = {
#define OWNER bough_site_params
#include "compiler/forest/site.def"
#undef OWNER
};

static const bough_param forest_rows[] = {
#define OWNER bough_forest_source
#include "compiler/forest/forest.def"
#undef OWNER
};

static const char *species_conflict(const void *object) {
    const bough_mix_source *species = object;
    if (!species->name[0] == !species->file[0]) {
        return "it needs either a name, such as name=\"oak\", or a file";
    }
    if (strpbrk(species->name, "/\\.")) {
        return "a name is one word, such as oak; give a path as file";
    }
    return bough_mix_section.conflict(&species->entry);
}

static const char *forest_conflict(const void *object) {
    const bough_list *list = &((const bough_forest_source *)object)->species;
    float total = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        total += ((const bough_mix_source *)list->items)[i].entry.weight;
    }
    return list->count > 0 && total == 0 ? "every species has a weight of 0; one must have more" : NULL;
}

static const bough_section species_section = {
    .name = "species",
    .help = "One species of a forest's mix.",
    .size = sizeof(bough_mix_source),
    BOUGH_PARAMS(species_rows),
    .conflict = species_conflict,
};

static const bough_section stroke_section = {
    .name = "stroke",
    .help = "A correction to the tree area, made with a round brush.",
    .size = sizeof(bough_stroke_params),
    BOUGH_PARAMS(stroke_rows),
};

static const bough_child site_children[] = {
    {&stroke_section, offsetof(bough_site_params, strokes), MAX_STROKES, 1},
};

static const bough_section site_section = {
    .name = "site",
    .help =
        "Where the forest stands, for Tree Forge, and for bough forest when it is given no image or mask.",
    .size = sizeof(bough_site_params),
    BOUGH_PARAMS(site_rows),
    BOUGH_CHILDREN(site_children),
};

static const bough_child forest_children[] = {
    {&bough_rules_section, offsetof(bough_forest_source, rules), 0, 1},
    {&species_section, offsetof(bough_forest_source, species), BOUGH_MAX_FOREST_SPECIES, 2},
    {&site_section, offsetof(bough_forest_source, site), 0, 3},
};

const bough_section bough_forest_section = {
    .name = "forest",
    .help = "A file of its own: which trees make a forest, and how they are placed.",
    .size = sizeof(bough_forest_source),
    BOUGH_PARAMS(forest_rows),
    BOUGH_CHILDREN(forest_children),
    .conflict = forest_conflict,
};
