#include "runtime/params/species.h"

#define ROW BOUGH_ROW_INFO

#define PER(trunk, level, roots, leaves) trunk
static const bough_param trunk_rows[] = {
#define OWNER bough_placement
#include "runtime/params/rows/placement.def"
#undef OWNER
#define OWNER bough_level_params
#include "runtime/params/rows/stem.def"
#undef OWNER
};
#undef PER

#define PER(trunk, level, roots, leaves) level
static const bough_param level_rows[] = {
#define OWNER bough_placement
#include "runtime/params/rows/placement.def"
#undef OWNER
#define OWNER bough_level_params
#include "runtime/params/rows/stem.def"
#undef OWNER
};
#undef PER

#define PER(trunk, level, roots, leaves) roots
static const bough_param roots_rows[] = {
#define OWNER bough_placement
#include "runtime/params/rows/placement.def"
#undef OWNER
#define OWNER bough_level_params
#include "runtime/params/rows/stem.def"
#undef OWNER
};
#undef PER

#define PER(trunk, level, roots, leaves) leaves
static const bough_param leaves_rows[] = {
#define OWNER bough_placement
#include "runtime/params/rows/placement.def"
#undef OWNER
#define OWNER bough_leaves_params
#include "runtime/params/rows/leaves.def"
#undef OWNER
};
#undef PER

static const bough_param colonize_rows[] = {
#define OWNER bough_colonize_params
#include "runtime/params/rows/colonize.def"
#undef OWNER
};

static const bough_param envelope_rows[] = {
#define OWNER bough_envelope_params
#include "runtime/params/rows/envelope.def"
#undef OWNER
};

static const bough_param placed_rows[] = {
#define OWNER bough_placed_params
#include "runtime/params/rows/placed.def"
#undef OWNER
};

static const bough_param edit_rows[] = {
#define OWNER bough_edit_params
#include "runtime/params/rows/edit.def"
#undef OWNER
};

static const bough_param ivy_rows[] = {
#define OWNER bough_ivy_params
#include "runtime/params/rows/ivy.def"
#undef OWNER
};

static const bough_param wood_rows[] = {
#define OWNER bough_wood
#include "runtime/params/rows/wood.def"
#undef OWNER
};

static const bough_param mesh_rows[] = {
#define OWNER bough_mesh_def
#include "runtime/params/rows/mesh.def"
#undef OWNER
};

static const bough_param lod_rows[] = {
#define OWNER bough_lod_params
#include "runtime/params/rows/lod.def"
#undef OWNER
};

static const bough_param impostor_rows[] = {
#define OWNER bough_impostor_params
#include "runtime/params/rows/impostor.def"
#undef OWNER
#define OWNER bough_retouch
#include "runtime/params/rows/retouch.def"
#undef OWNER
};

static const bough_param retouched_rows[] = {
#define OWNER bough_retouched_params
#include "runtime/params/rows/retouched.def"
#undef OWNER
#define OWNER bough_retouch
#include "runtime/params/rows/retouch.def"
#undef OWNER
};

static const bough_param tree_rows[] = {
#define OWNER bough_species
#include "runtime/params/rows/tree.def"
#undef OWNER
};

static const char *placement_conflict(const void *object) {
    const bough_placement *placement = object;
    return placement->start > placement->end ? "start is past end; it may be at most end" : NULL;
}

static const char *level_conflict(const void *object) {
    const bough_level_params *level = object;
    return level->fork_start > level->fork_end ? "fork_start is past fork_end; it may be at most fork_end"
                                               : placement_conflict(&level->placement);
}

static const char *trunk_conflict(const void *object) {
    const bough_level_params *trunk = object;
    if (trunk->length == 0) {
        return "length is 0; a trunk has no parent to take a share of, so it needs a length above 0";
    }
    return trunk->placement.spacing > 0 ? "spacing is set; trunks are counted, so use count and spread"
                                        : level_conflict(trunk);
}

static const char *envelope_conflict(const void *object) {
    const bough_envelope_params *envelope = object;
    return envelope->top - envelope->bottom < 0.001f ? "top must be above bottom" : NULL;
}

static const char *colonize_conflict(const void *object) {
    const bough_colonize_params *colonize = object;
    if (colonize->kill_radius >= colonize->influence_radius || colonize->step >= colonize->influence_radius) {
        return "influence_radius must be above kill_radius and step, or nothing would pull";
    }
    return colonize->top - colonize->bottom < 0.001f ? "top must be above bottom" : NULL;
}

static const char *placed_conflict(const void *object) {
    const bough_placed_params *placed = object;
    return placed->level == 0 && placed->points.count < 2 ? "a trunk needs at least 2 points" : NULL;
}

static const char *ivy_conflict(const void *object) {
    const bough_ivy_params *ivy = object;
    return ivy->tip_radius > ivy->max_radius ? "tip_radius is above max_radius; it may be at most max_radius"
                                             : NULL;
}

static const char *mesh_conflict(const void *object) {
    const bough_mesh_def *mesh = object;
    if (mesh->clump_density > 0 && !(mesh->leaf_single && mesh->leaf_tile > 0 && mesh->clump_spread > 0)) {
        return "clump_density is above 0; it then needs leaf_single, and leaf_tile and clump_spread above 0";
    }
    return mesh->min_sides > mesh->max_sides ? "min_sides is above max_sides; it may be at most max_sides"
                                             : NULL;
}

static const char *species_conflict(const void *object) {
    const bough_species *species = object;
    const bough_placed_params *placed = species->placed.items;
    uint32_t first = bough_first_level(species);
    if (species->colonize.count > 0 && species->ivy.count > 0) {
        return "<colonize> and <ivy> are two ways to grow; a species may have one of them";
    }
    if (first + species->levels.count > BOUGH_MAX_LEVELS) {
        return "the levels of <colonize> and the <level> elements are too many; together they may be 7";
    }
    for (uint32_t i = 0; i < species->placed.count; i++) {
        if (placed[i].level > 0 && (uint32_t)placed[i].level < first) {
            return "a <stem> has a level that <colonize> grows; allowed are 0 and those of <level> elements";
        }
        if ((uint32_t)placed[i].level >= first + species->levels.count) {
            return "a <stem> has a level that the tree lacks; add a <level> for it, with count 0 if need be";
        }
    }
    return NULL;
}

static const bough_section leaves_section = {
    .name = "leaves",
    .help = "Cards along each stem of the element that holds it.",
    .size = sizeof(bough_leaves_params),
    BOUGH_PARAMS(leaves_rows),
    .conflict = placement_conflict,
};

static const bough_child level_children[] = {{&leaves_section, offsetof(bough_level_params, leaves), 4, 1}};

static const bough_section trunk_section = {
    .name = "trunk",
    .help = "Level 0: the stems that stand on the ground.",
    .size = sizeof(bough_level_params),
    BOUGH_PARAMS(trunk_rows),
    BOUGH_CHILDREN(level_children),
    .conflict = trunk_conflict,
};

static const bough_section level_section = {
    .name = "level",
    .help = "Stems along each stem of the level before. The first is level 1.",
    .size = sizeof(bough_level_params),
    BOUGH_PARAMS(level_rows),
    BOUGH_CHILDREN(level_children),
    .conflict = level_conflict,
};

static const bough_section roots_section = {
    .name = "roots",
    .help = "Roots that leave each trunk's foot and run along the ground into it.",
    .size = sizeof(bough_level_params),
    BOUGH_PARAMS(roots_rows),
    BOUGH_CHILDREN(level_children),
    .conflict = level_conflict,
};

static const bough_child colonize_children[] = {
    {&leaves_section, offsetof(bough_colonize_params, leaves), 4, 1}};

static const bough_section colonize_section = {
    .name = "colonize",
    .help =
        "Grows the crown from the trunk by space colonization: shoots head for points that fill its shape.",
    .size = sizeof(bough_colonize_params),
    BOUGH_PARAMS(colonize_rows),
    BOUGH_CHILDREN(colonize_children),
    .conflict = colonize_conflict,
};

static const bough_section envelope_section = {
    .name = "envelope",
    .help = "A shape round the Y axis. Stems that would end outside it are shortened.",
    .size = sizeof(bough_envelope_params),
    BOUGH_PARAMS(envelope_rows),
    .conflict = envelope_conflict,
};

static const bough_section placed_section = {
    .name = "stem",
    .help = "A stem placed by hand. It carries children and leaves like any other of its level.",
    .size = sizeof(bough_placed_params),
    BOUGH_PARAMS(placed_rows),
    .conflict = placed_conflict,
};

static const bough_section edit_section = {
    .name = "edit",
    .help = "A change to one stem, in every variant that has it.",
    .size = sizeof(bough_edit_params),
    BOUGH_PARAMS(edit_rows),
};

static const bough_section ivy_section = {
    .name = "ivy",
    .help = "Makes the species a climber that grows over surfaces, in place of a trunk and levels.",
    .size = sizeof(bough_ivy_params),
    BOUGH_PARAMS(ivy_rows),
    .conflict = ivy_conflict,
};

const bough_section bough_wood_section = {
    .name = "wood",
    .help = "What decides how the tree sways.",
    .size = sizeof(bough_wood),
    BOUGH_PARAMS(wood_rows),
};

const bough_section bough_mesh_section = {
    .name = "mesh",
    .help = "How the skeleton becomes triangles.",
    .size = sizeof(bough_mesh_def),
    BOUGH_PARAMS(mesh_rows),
    .conflict = mesh_conflict,
};

static const bough_section lod_section = {
    .name = "lod",
    .help = "One mesh of the ladder; the first is LOD 0. With none, there are four: 100%, 35%, 10% and 2%.",
    .size = sizeof(bough_lod_params),
    BOUGH_PARAMS(lod_rows),
};

static const bough_section retouched_section = {
    .name = "retouch",
    .help = "Brings one mesh of the ladder closer to LOD 0. bough retouch measures and writes these.",
    .size = sizeof(bough_retouched_params),
    BOUGH_PARAMS(retouched_rows),
};

static const bough_section impostor_section = {
    .name = "impostor",
    .help = "The last level of detail: pictures of the tree on two triangles.",
    .size = sizeof(bough_impostor_params),
    BOUGH_PARAMS(impostor_rows),
};

static const bough_child species_children[] = {
    {&trunk_section, offsetof(bough_species, trunk), 0, 1},
    {&colonize_section, offsetof(bough_species, colonize), 1, 30},
    {&level_section, offsetof(bough_species, levels), BOUGH_MAX_LEVELS - 1, 2},
    {&roots_section, offsetof(bough_species, roots), 1, 3},
    {&envelope_section, offsetof(bough_species, envelope), 1, 4},
    {&placed_section, offsetof(bough_species, placed), 256, 5},
    {&edit_section, offsetof(bough_species, edits), 4096, 6},
    {&bough_wood_section, offsetof(bough_species, wood), 0, 7},
    {&bough_mesh_section, offsetof(bough_species, mesh), 0, 8},
    {&bough_season_section, offsetof(bough_species, season), 0, 9},
    {&lod_section, offsetof(bough_species, lods), BOUGH_MAX_MESH_LODS, 20},
    {&retouched_section, offsetof(bough_species, retouched), BOUGH_MAX_MESH_LODS - 1, 22},
    {&impostor_section, offsetof(bough_species, impostor), 0, 21},
    {&ivy_section, offsetof(bough_species, ivy), 1, 37},
};

const bough_section bough_species_section = {
    .name = "tree",
    .help = "A species.",
    .size = sizeof(bough_species),
    BOUGH_PARAMS(tree_rows),
    BOUGH_CHILDREN(species_children),
    .conflict = species_conflict,
};

bough_wood bough_default_wood(void) {
    bough_wood wood;
    bough_section_init(&bough_wood_section, &wood);
    return wood;
}

bough_mesh_def bough_default_mesh_def(void) {
    bough_mesh_def def = {.sprites = 1};
    bough_section_init(&bough_mesh_section, &def);
    return def;
}
