/* bough render: a picture of one tree, or of several side by side. */
#include "cli/animation.h"
#include "cli/commands.h"
#include "cli/picture_options.h"
#include "cli/render_picture.h"
#include "cli/subject.h"

#include <cglm/util.h>
#include <stdlib.h>
#include <string.h>

typedef struct render_job {
    const char *output;
    uint32_t variants;
    int file_count;
    cli_subject files[STAGE_MAX_TREES];
    const bough_compiled *sources[STAGE_MAX_TREES];
    bough_tree *trees[STAGE_MAX_TREES];
    const bough_seed *seeds[STAGE_MAX_TREES];
    const bough_mesh_file *stored[STAGE_MAX_TREES];
    uint32_t lods[STAGE_MAX_TREES];
    picture_def picture;
} render_job;

static void parse_sun(const cli_usage *usage, const char *text, float sun[3]) {
    double vector[3];
    if (!read_numbers(text, ",", vector, 3) || vector[1] <= 0) {
        fail_usage(usage, "--sun is \"%s\"; allowed is X,Y,Z towards the sun, with Y above 0", text);
    }
    double longest = fmax(vector[1], fmax(fabs(vector[0]), fabs(vector[2])));
    for (int i = 0; i < 3; i++) {
        sun[i] = (float)(vector[i] / longest);
    }
}

static void add_file(render_job *job, const cli_usage *usage, const cli_subject *settings, const char *path) {
    if ((uint32_t)(job->file_count + 1) * job->variants > STAGE_MAX_TREES) {
        fail_usage(usage, "that is too many trees; files times --variants may be at most %d",
                   STAGE_MAX_TREES);
    }
    job->sources[job->file_count] = &job->files[job->file_count].compiled;
    job->files[job->file_count] = *settings;
    job->files[job->file_count++].path = path;
}

static const char *usual_size(bool animated, bool ladder) {
    static const char *const sizes[2][2] = {{"1024x1024", "2000x520"}, {"480x480", "1000x260"}};
    return sizes[animated][ladder];
}

static void parse_job(render_job *job, int argc, char **argv) {
    picture_def *picture = &job->picture;
    cli_subject settings = default_subject(true);
    const char *lod = "0";
    const char *size = NULL;
    const char *sun = "-0.66,0.62,0.42";
    float azimuth = 0;
    uint32_t view = VIEW_WHOLE;
    uint32_t rows = 0;
    uint32_t supersample = 1;
    const cli_option options[] = {
        {"output", "OUT.png|.gif", "the picture, or animation, to write", &job->output, OPTION_OUTPUT, 0, 0},
        {"variants", "N", "how many variants of each FILE", &job->variants, OPTION_WHOLE, 1, STAGE_MAX_TREES},
        {"lod", "K|all", "the level of detail, or all side by side", &lod, OPTION_TEXT, 0, 0},
        {"blend", "0..1", "how far it has faded into the next level", &picture->blend, OPTION_REAL, 0, 1},
        {"season", "0..1", "0 and 1 are midwinter; 0.5 by default", &picture->season, OPTION_REAL, 0, 1},
        {"size", "WxH", "in pixels; 1024x1024 by default, or 480x480 for a GIF", &size, OPTION_TEXT, 0, 0},
        {"azimuth", "DEGREES", "the camera is on +Z at 0, and on +X at 90", &azimuth, OPTION_REAL, -3600,
         3600},
        {"sun", "X,Y,Z", "towards the sun", &sun, OPTION_TEXT, 0, 0},
        {"view", "whole|trunk|fork|below", "what to look at", &view, OPTION_CHOICE, 0, 0},
        {"rows", "N", "for several trees; by default what fits best", &rows, OPTION_WHOLE, 1,
         STAGE_MAX_TREES},
        {"supersample", "N", "draw N times larger, and average", &supersample, OPTION_WHOLE, 1, 4},
        {"transparent", NULL, "leave out sky and ground", &picture->transparent, OPTION_FLAG, 0, 0},
        {"frames", "N", "of a GIF, 0.08 s apart; 50 by default", &picture->frames, OPTION_WHOLE, 1,
         ANIMATION_MAX_FRAMES},
        WEATHER_OPTIONS(picture->air),
        WALL_OPTION(settings),
        SUBJECT_OPTIONS(settings),
    };
    const cli_usage usage = {"bough render", "FILE...", options, BOUGH_COUNT_OF(options)};
    int count = parse_operands(&usage, argc, argv);
    settings.lod = parse_lod(&usage, lod);
    settings.fades = picture->blend > 0;
    for (int i = 1; i <= count; i++) {
        add_file(job, &usage, &settings, argv[i]);
    }
    picture->supersample = (int)supersample;
    picture->stage = (stage_def){.trees = job->trees,
                                 .view = view,
                                 .azimuth = glm_rad(azimuth),
                                 .rows = (int)rows,
                                 .apart = settings.lod == ALL_LODS};
    bool animated = is_animation(job->output);
    picture->frames = animated ? picture->frames : 1;
    parse_size(&usage, size ? size : usual_size(animated, picture->stage.apart), picture->supersample,
               picture->frames, &picture->stage.width, &picture->stage.height);
    parse_sun(&usage, sun, picture->sun);
}

static bool add_tree(render_job *job, const cli_subject *file, uint32_t variant, uint32_t lod,
                     bough_error *error) {
    if (job->picture.stage.tree_count == STAGE_MAX_TREES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "with every level of detail, that is more than %d trees",
                          STAGE_MAX_TREES);
    }
    int index = job->picture.stage.tree_count++;
    job->seeds[index] = file->seed;
    job->stored[index] = file->stored;
    job->lods[index] = lod;
    job->trees[index] = bough_tree_create(&file->def.tree, error);
    bough_layout layout = bough_full_layout();
    bough_mesh_plan plan; /* made here so that a mesh past the limit is blamed on its file */
    return job->trees[index] && check_wind(file, job->picture.air.weather.speed, error) &&
           grow_subject(file, job->trees[index], variant, error) &&
           bough_tree_plan_mesh(job->trees[index], &file->mesh_def, &layout, &plan, error);
}

static bool grow_variants(render_job *job, const cli_subject *file, bough_error *error) {
    bool all = file->lod == ALL_LODS;
    uint32_t levels = all ? bough_seed_ladder(file->seed).count : 1;
    for (uint32_t i = 0; i < job->variants * levels; i++) {
        if (!add_tree(job, file, file->variant + i / levels, all ? i % levels : file->lod, error)) {
            return blame_subject(file, error);
        }
    }
    return true;
}

static bool open_files(render_job *job, bough_error *error) {
    for (int i = 0; i < job->file_count; i++) {
        if (!open_subject(&job->files[i], error) || !grow_variants(job, &job->files[i], error)) {
            return false;
        }
    }
    stage_def *stage = &job->picture.stage;
    stage->rows = stage->apart && stage->rows == 0 ? job->file_count * (int)job->variants : stage->rows;
    return true;
}

static bool write_picture(const render_job *job, bough_error *error) {
    const picture_def *picture = &job->picture;
    cli_frames frames = {NULL, (uint32_t)picture->stage.width, (uint32_t)picture->stage.height,
                         picture->transparent ? 4 : 3, picture->frames};
    bool written = allocate_frames(&frames, error) && render_picture(picture, &frames, error) &&
                   write_frames(&frames, job->output, job->sources, (size_t)job->file_count, error);
    free(frames.pixels);
    return written;
}

int run_render(int argc, char **argv) {
    render_job job = {.variants = 1,
                      .picture = {.seeds = job.seeds,
                                  .stored = job.stored,
                                  .lods = job.lods,
                                  .season = BOUGH_MIDSUMMER,
                                  .air = default_weather(),
                                  .frames = 50}};
    parse_job(&job, argc, argv);
    bough_error error;
    bool ok = open_files(&job, &error) && write_picture(&job, &error);
    for (int i = 0; i < STAGE_MAX_TREES; i++) {
        bough_tree_destroy(job.trees[i]);
        close_subject(&job.files[i]);
    }
    return exit_status(ok, &error);
}
