/* bough export: one variant as GLB or OBJ. */
#include "cli/commands.h"
#include "cli/subject.h"
#include "cli/weather.h"
#include "scenes/levels.h"

#include <bough/export.h>

static bool read_level(const cli_subject *subject, uint32_t lod, bough_model *model, bough_error *error) {
    if (!subject->stored) {
        return build_level(model, subject->tree, subject->seed, lod, error);
    }
    bough_impostor_fit fit = bough_default_impostor_fit();
    return lod < bough_seed_ladder(subject->seed).mesh_count
               ? bough_model_read(model, subject->stored, lod, error)
               : bough_model_build_impostor(model, bough_seed_impostor(subject->seed, fit.index), &fit,
                                            error);
}

static bool export_tree(const cli_subject *subject, const cli_weather *air, bool wind_data,
                        const char *output, bough_error *error) {
    bool all = subject->lod == ALL_LODS;
    uint32_t count = all ? bough_seed_ladder(subject->seed).count : 1;
    bough_wind wind;
    bough_model models[BOUGH_MAX_LODS] = {0};
    bough_exported exported = {0};
    bool ok = check_wind(subject, air->weather.speed, error) &&
              bough_wind_start(&wind, &air->weather, air->time, error);
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = read_level(subject, all ? i : subject->lod, &models[i], error) &&
             (air->weather.speed == 0 || bough_model_pose(&models[i], &wind.block, error));
        models[i].sways = models[i].sways && wind_data;
    }
    ok = (ok && (all ? bough_export_ladder(models, count, subject->seed, output, &exported, error)
                     : bough_export(models, subject->seed, output, &exported, error))) ||
         blame_subject(subject, error);
    ok = ok && write_outputs(exported.files, exported.count, &subject->compiled, error);
    bough_exported_release(&exported);
    for (uint32_t i = 0; i < count; i++) {
        bough_model_release(&models[i]);
    }
    return ok;
}

int run_export(int argc, char **argv) {
    cli_subject subject = default_subject(true);
    const char *output = NULL;
    const char *lod = NULL;
    bool no_textures = false;
    bool no_wind_data = false;
    cli_weather air = default_weather();
    const cli_option options[] = {
        {"output", "OUT.glb|.obj", "an OBJ gets its MTL and images beside it", &output, OPTION_OUTPUT, 0, 0},
        {"lod", "K|all", "the level of detail, or all of them", &lod, OPTION_TEXT, 0, 0},
        {"no-textures", NULL, "do not bake an XML file's textures", &no_textures, OPTION_FLAG, 0, 0},
        {"no-wind-data", NULL, "leave out a GLB's UV sets 1 to 7", &no_wind_data, OPTION_FLAG, 0, 0},
        WEATHER_OPTIONS(air),
        WALL_OPTION(subject),
        SUBJECT_OPTIONS(subject),
    };
    const cli_usage usage = {"bough export", "FILE", options, BOUGH_COUNT_OF(options)};
    subject.path = parse_options(&usage, argc, argv);
    subject.def.textures = !no_textures;
    subject.lod = parse_lod(&usage, lod);
    bough_error error;
    bool ok = open_subject(&subject, &error) && export_tree(&subject, &air, !no_wind_data, output, &error);
    close_subject(&subject);
    return exit_status(ok, &error);
}
