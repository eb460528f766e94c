/* bough info: one variant's size, parts and sway. */
#include "cli/commands.h"
#include "cli/report.h"
#include "cli/subject.h"

#include "runtime/seed/seed.h"

/* A grown tree's figures, as a .mesh would store them. */
static bool measure(bough_tree *tree, bough_stored_tree *figures, bough_error *error) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    const float *hertz = NULL;
    bool ok = bough_tree_frequencies(tree, &hertz, error);
    *figures = (bough_stored_tree){.stem_count = skeleton.stem_count,
                                   .node_count = skeleton.node_count,
                                   .leaf_count = skeleton.leaf_count,
                                   .measures = bough_tree_measure(tree),
                                   .trunk_hertz = ok && skeleton.stem_count > 0 ? hertz[0] : 0};
    return ok;
}

static bool add_figures(cJSON *report, const cli_subject *subject, bough_error *error) {
    bough_stored_tree grown;
    if (!subject->stored && !measure(subject->tree, &grown, error)) {
        return false;
    }
    const bough_stored_tree *tree = subject->stored ? bough_mesh_file_tree(subject->stored) : &grown;
    add_measure(report, "height", tree->measures.height);
    add_measure(report, "crown_width", tree->measures.crown_width);
    add_measure(report, "dbh", tree->measures.dbh);
    cJSON_AddNumberToObject(report, "stems", tree->stem_count);
    cJSON_AddNumberToObject(report, "nodes", tree->node_count);
    cJSON_AddNumberToObject(report, "leaves", tree->leaf_count);
    add_measure(report, "trunk_hz", tree->trunk_hertz);
    return true;
}

static void add_lod(cJSON *lods, const bough_mesh_plan *plan, uint32_t budget, float pixels, bool impostor) {
    uint32_t bark_triangles = plan->bark_index_count / 3;
    cJSON *lod = add_entry(lods);
    cJSON_AddNumberToObject(lod, "triangles", plan->triangle_count);
    cJSON_AddNumberToObject(lod, "bark_triangles", bark_triangles);
    cJSON_AddNumberToObject(lod, "leaf_triangles", plan->triangle_count - bark_triangles);
    cJSON_AddNumberToObject(lod, "vertices", plan->vertex_count);
    cJSON_AddNumberToObject(lod, "budget", budget);
    add_measure(lod, "pixels", pixels);
    cJSON_AddBoolToObject(lod, "impostor", impostor);
}

/* XML is compiled without textures here, and so without the impostors that its seed would have. */
static bough_ladder ladder_of(const cli_subject *subject) {
    const bough_impostor_params *wanted = &bough_seed_species(subject->seed)->impostor;
    bough_lods lods = *bough_seed_lods(subject->seed);
    lods.impostor_count = subject->compiled.bytes ? (uint32_t)wanted->count : lods.impostor_count;
    return bough_lods_ladder(&lods, wanted->pixels);
}

static bool add_lods(cJSON *report, const cli_subject *subject, bough_error *error) {
    bough_layout layout = bough_basic_layout();
    bough_ladder ladder = ladder_of(subject);
    cJSON *lods = cJSON_AddArrayToObject(report, "lods");
    for (uint32_t lod = 0; lod < ladder.mesh_count; lod++) {
        bough_mesh_def def;
        bough_mesh_plan plan;
        if (subject->stored) {
            plan = bough_mesh_file_lod(subject->stored, lod)->plan;
        } else if (!bough_tree_fit_lod(subject->tree, subject->seed, lod, &def, error) ||
                   !bough_tree_plan_mesh(subject->tree, &def, &layout, &plan, error)) {
            return false;
        }
        add_lod(lods, &plan, bough_seed_lod_budget(subject->seed, lod), lod > 0 ? ladder.pixels[lod] : 0,
                false);
    }
    if (ladder.count > ladder.mesh_count) {
        const bough_mesh_plan quad = {.vertex_count = 4, .triangle_count = BOUGH_IMPOSTOR_TRIANGLES};
        add_lod(lods, &quad, quad.triangle_count, ladder.pixels[ladder.mesh_count], true);
    }
    return true;
}

/* What a hand-written <stem> or <edit> needs in order to name a stem. */
static void add_stems(cJSON *report, const bough_tree *tree) {
    static const char *const kinds[] = {"branch", "fork", "root"};
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    cJSON *list = cJSON_AddArrayToObject(report, "stem_list");
    for (uint32_t i = 0; i < skeleton.stem_count; i++) {
        const bough_stem *stem = &skeleton.stems[i];
        const bough_node *base = &skeleton.nodes[stem->first_node];
        cJSON *entry = add_entry(list);
        cJSON_AddNumberToObject(entry, "id", stem->id);
        cJSON_AddNumberToObject(entry, "parent",
                                stem->parent == BOUGH_NO_PARENT ? 0 : skeleton.stems[stem->parent].id);
        cJSON_AddNumberToObject(entry, "level", stem->level);
        cJSON_AddStringToObject(entry, "kind", kinds[stem->kind]);
        add_measure(entry, "base_height", base->position[1]);
        add_measure(entry, "length", base[stem->node_count - 1].distance);
    }
}

static bool describe(const cli_subject *subject, bool stems, bool json, bough_error *error) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", bough_seed_name(subject->seed));
    cJSON_AddStringToObject(report, "platform", bough_seed_platform(subject->seed));
    cJSON_AddNumberToObject(report, "variant", subject->variant);
    bool ok = add_figures(report, subject, error) && add_lods(report, subject, error);
    if (stems) {
        add_stems(report, subject->tree);
    }
    ok = ok && print_report(report, json, error);
    cJSON_Delete(report);
    return ok || blame_subject(subject, error);
}

int run_info(int argc, char **argv) {
    cli_subject subject = default_subject(false);
    bool json = false;
    bool stems = false;
    const cli_option options[] = {
        {"json", NULL, "print JSON", &json, OPTION_FLAG, 0, 0},
        {"stems", NULL, "list every stem with its id", &stems, OPTION_FLAG, 0, 0},
        WALL_OPTION(subject),
        SUBJECT_OPTIONS(subject),
    };
    subject.path =
        parse_options(&(cli_usage){"bough info", "FILE", options, BOUGH_COUNT_OF(options)}, argc, argv);
    bough_error error;
    bool ok = open_subject(&subject, &error) && describe(&subject, stems, json, &error);
    close_subject(&subject);
    return exit_status(ok, &error);
}
