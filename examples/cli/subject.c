#include "cli/subject.h"

#include "compiler/io/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

cli_subject default_subject(bool textures) {
    cli_subject subject = {.def = bough_default_compile_def()};
    subject.def.textures = textures;
    subject.def.compress = false;
    return subject;
}

bool blame_subject(const cli_subject *subject, bough_error *error) {
    bough_error cause = *error;
    return BOUGH_FAIL(error, cause.status, "%s: %s", subject->path, cause.message);
}

static bool load_mesh(cli_subject *subject, bough_error *error) {
    subject->stored = bough_mesh_file_load(subject->path, NULL, NULL, error);
    if (!subject->stored) {
        return false;
    }
    subject->seed = bough_mesh_file_seed(subject->stored);
    if (!option_was_given("variant")) {
        subject->variant = bough_mesh_file_tree(subject->stored)->variant;
    }
    return true;
}

static bool load_file(cli_subject *subject, bough_error *error) {
    char **inputs = bough_allocate(NULL, 1, sizeof *inputs, error);
    if (!inputs) {
        return false;
    }
    inputs[0] = strdup(subject->path);
    subject->compiled = (bough_compiled){.inputs = inputs, .input_count = inputs[0] != NULL};
    if (bough_has_extension(subject->path, ".mesh")) {
        return load_mesh(subject, error);
    }
    subject->seed = subject->opened_seed = bough_seed_load(subject->path, NULL, error);
    return subject->seed != NULL;
}

static bool compile_seed(cli_subject *subject, bough_error *error) {
    subject->def.impostors = subject->def.far_levels = subject->lod > 0 || subject->fades;
    if (!bough_compile_file(subject->path, &subject->def, &subject->compiled, error)) {
        return false;
    }
    subject->seed = subject->opened_seed =
        bough_seed_open(subject->compiled.bytes, subject->compiled.size, NULL, error);
    return subject->seed || blame_subject(subject, error);
}

bool grow_subject(const cli_subject *subject, bough_tree *tree, uint32_t variant, bough_error *error) {
    const bough_stored_tree *stored = subject->stored ? bough_mesh_file_tree(subject->stored) : NULL;
    if (stored && (variant != stored->variant || subject->wall != 0)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "it holds only variant %u, with no wall; for another tree use the seed or the XML",
                          stored->variant);
    }
    if (subject->wall == 0) {
        return bough_tree_grow(tree, subject->seed, variant, error);
    }
    float x = subject->wall;
    const float corners[3][3] = {{x, -10, -1000}, {x, -10, 1000}, {x, 1000, 0}};
    bough_bvh *wall = bough_bvh_create(
        &(bough_triangle_list){.positions = corners, .vertex_count = 3, .triangle_count = 1}, NULL, error);
    bool grown =
        wall && bough_tree_grow_among(tree, subject->seed, variant,
                                      &(bough_surroundings){.obstacles = bough_bvh_surface(wall)}, error);
    bough_bvh_destroy(wall);
    return grown;
}

bool open_subject(cli_subject *subject, bough_error *error) {
    if (!(bough_has_extension(subject->path, ".xml") ? compile_seed : load_file)(subject, error)) {
        return false;
    }
    uint32_t levels = bough_seed_ladder(subject->seed).count;
    if (subject->lod != ALL_LODS && subject->lod >= levels) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: there is no LOD %u; allowed is 0 to %u",
                          subject->path, subject->lod, levels - 1);
    }
    subject->mesh_def = bough_seed_mesh_def(subject->seed);
    subject->tree = bough_tree_create(&subject->def.tree, error);
    return (subject->tree && grow_subject(subject, subject->tree, subject->variant, error)) ||
           blame_subject(subject, error);
}

void close_subject(cli_subject *subject) {
    bough_tree_destroy(subject->tree);
    bough_seed_close(subject->opened_seed);
    bough_mesh_file_close(subject->stored);
    bough_compiled_release(&subject->compiled);
}

bool check_wind(const cli_subject *subject, float speed, bough_error *error) {
    if (!subject->stored || speed == 0) {
        return true;
    }
    bough_layout layout = bough_seed_layout(subject->seed);
    bough_pose_def def = bough_default_pose_def();
    const bough_stored_mesh *mesh = bough_mesh_file_lod(subject->stored, 0);
    return bough_wind_pose(&(bough_wind_block){0}, &def, &layout, mesh->streams, mesh->plan.vertex_count > 0,
                           &(bough_posed_vertex){0}, error);
}

uint32_t parse_lod(const cli_usage *usage, const char *text) {
    if (!text || strcasecmp(text, "all") == 0) {
        return text ? ALL_LODS : 0;
    }
    if (text[0] < '0' || text[0] >= '0' + BOUGH_MAX_LODS || text[1] != 0) {
        fail_usage(usage, "--lod is \"%s\"; allowed is a level from 0 to %d, or all", text,
                   BOUGH_MAX_LODS - 1);
    }
    return (uint32_t)(text[0] - '0');
}
