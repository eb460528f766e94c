/* bough export: one variant as GLB or OBJ. */
#include "cli/commands.h"
#include "cli/subject.h"
#include "cli/weather.h"

#include <bough/export.h>

static bool export_tree(const cli_subject *subject, const cli_weather *air, const char *output,
                        bough_error *error) {
    bough_wind wind;
    bough_model model = {0};
    bough_exported exported = {0};
    bool ok = (bough_model_build(&model, subject->tree, &subject->mesh_def, error) &&
               bough_wind_start(&wind, &air->weather, air->time, error) &&
               (air->weather.speed == 0 || bough_model_pose(&model, &wind.block, error)) &&
               bough_export(&model, subject->seed, output, &exported, error)) ||
              blame_subject(subject, error);
    ok = ok && write_outputs(exported.files, exported.count, &subject->compiled, error);
    bough_exported_release(&exported);
    bough_model_release(&model);
    return ok;
}

int run_export(int argc, char **argv) {
    cli_subject subject = default_subject(true);
    const char *output = NULL;
    const char *lod = NULL;
    bool no_textures = false;
    cli_weather air = default_weather();
    const cli_option options[] = {
        {"output", "OUT.glb|.obj", "an OBJ gets its MTL and images beside it", &output, OPTION_OUTPUT, 0, 0},
        {"lod", "0|all", "the level of detail", &lod, OPTION_TEXT, 0, 0},
        {"no-textures", NULL, "do not bake an XML file's textures", &no_textures, OPTION_FLAG, 0, 0},
        WEATHER_OPTIONS(air),
        WALL_OPTION(subject),
        SUBJECT_OPTIONS(subject),
    };
    const cli_usage usage = {"bough export", "FILE", options, BOUGH_COUNT_OF(options)};
    subject.path = parse_options(&usage, argc, argv);
    subject.def.textures = !no_textures;
    parse_lod(&usage, lod);
    bough_error error;
    bool ok = open_subject(&subject, &error) && export_tree(&subject, &air, output, &error);
    close_subject(&subject);
    return exit_status(ok, &error);
}
