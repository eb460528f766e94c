/* A forest's XML, as the parameter table reads it. */
#ifndef BOUGH_FOREST_SOURCE_H
#define BOUGH_FOREST_SOURCE_H

#include "runtime/placement/rules.h"

#define ROW BOUGH_ROW_FIELD

typedef struct bough_mix_source {
    bough_mix_entry entry; /* first, so that its rows' offsets hold here too */
#include "compiler/forest/species.def"
} bough_mix_source;

typedef struct bough_stroke_params {
#include "compiler/forest/stroke.def"
} bough_stroke_params;

/* In the order of the `trees` row. */
enum {
    BOUGH_TREES_DETECTED,
    BOUGH_TREES_BY_PATTERN
};

typedef struct bough_site_params {
#include "compiler/forest/site.def"
    bough_list strokes;
} bough_site_params;

typedef struct bough_forest_source {
#include "compiler/forest/forest.def"
    bough_placement_rules rules;
    bough_list species; /* bough_mix_source */
    bough_site_params site;
} bough_forest_source;

#undef ROW

extern const bough_section bough_forest_section;

#endif
