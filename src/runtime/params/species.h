/* Everything that a seed says about a species, as declared by the rows in rows/. */
#ifndef BOUGH_PARAMS_SPECIES_H
#define BOUGH_PARAMS_SPECIES_H

#include "runtime/base/hash.h"
#include "runtime/params/season.h"
#include "runtime/params/table.h"

#include <bough/lod.h>

#define BOUGH_MAX_LEVELS 8
#define BOUGH_MAX_SEGMENTS 128
#define BOUGH_MAX_NOISE_KNOTS 64

typedef enum bough_arrangement {
    BOUGH_SPIRAL,
    BOUGH_OPPOSITE,
    BOUGH_WHORLED,
    BOUGH_FAN,
    BOUGH_SIDES
} bough_arrangement;

typedef enum bough_fork_style {
    BOUGH_FORK_ASIDE,
    BOUGH_FORK_SWEEP
} bough_fork_style;

#define ROW BOUGH_ROW_FIELD

typedef struct bough_placement {
#include "runtime/params/rows/placement.def"
} bough_placement;

/* The placement comes first in these two, so that its rows' offsets hold for both. */
typedef struct bough_leaves_params {
    bough_placement placement;
#include "runtime/params/rows/leaves.def"
} bough_leaves_params;

typedef struct bough_level_params {
    bough_placement placement;
#include "runtime/params/rows/stem.def"
    bough_list leaves; /* bough_leaves_params */
} bough_level_params;

typedef struct bough_colonize_params {
#include "runtime/params/rows/colonize.def"
    bough_list leaves; /* bough_leaves_params */
} bough_colonize_params;

typedef struct bough_envelope_params {
#include "runtime/params/rows/envelope.def"
} bough_envelope_params;

typedef struct bough_placed_params {
#include "runtime/params/rows/placed.def"
} bough_placed_params;

typedef struct bough_edit_params {
#include "runtime/params/rows/edit.def"
} bough_edit_params;

typedef struct bough_lod_params {
#include "runtime/params/rows/lod.def"
} bough_lod_params;

typedef struct bough_retouch {
#include "runtime/params/rows/retouch.def"
} bough_retouch;

/* The retouch comes first in these two, as a placement does above. */
typedef struct bough_retouched_params {
    bough_retouch retouch;
#include "runtime/params/rows/retouched.def"
} bough_retouched_params;

typedef struct bough_impostor_params {
    bough_retouch retouch;
#include "runtime/params/rows/impostor.def"
} bough_impostor_params;

typedef struct bough_ivy_params {
#include "runtime/params/rows/ivy.def"
} bough_ivy_params;

typedef struct bough_species {
#include "runtime/params/rows/tree.def"
    bough_level_params trunk;
    bough_list levels;   /* bough_level_params, from level 1 */
    bough_list roots;    /* bough_level_params, at most one */
    bough_list envelope; /* bough_envelope_params, at most one */
    bough_list colonize; /* bough_colonize_params, at most one */
    bough_list placed;   /* bough_placed_params */
    bough_list edits;    /* bough_edit_params */
    bough_list ivy;      /* bough_ivy_params, at most one */
    bough_wood wood;
    bough_mesh_def mesh; /* `sprites` has no row: it comes from the atlas */
    bough_season season;
    bough_list lods;      /* bough_lod_params, from LOD 0 */
    bough_list retouched; /* bough_retouched_params */
    bough_impostor_params impostor;
} bough_species;

#undef ROW

/* The first <level> follows the trunk, or the levels that <colonize> grows. */
static inline uint32_t bough_first_level(const bough_species *species) {
    const bough_colonize_params *colonize = species->colonize.items;
    return species->colonize.count > 0 ? (uint32_t)colonize->levels + 1 : 1;
}

/* The id of the stem that a <stem> grows. */
static inline uint32_t bough_placed_id(const bough_species *species, uint32_t index) {
    const uint32_t salt = 1024;
    uint32_t own = ((const bough_placed_params *)species->placed.items)[index].id;
    return own ? own : bough_hash_pair(index, salt);
}

extern const bough_section bough_species_section;
extern const bough_section bough_wood_section;
extern const bough_section bough_mesh_section;

#endif
