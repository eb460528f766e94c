/* bough ivy: grows a vine on a user's mesh, and writes it as a model, a picture or an animation. */
#include "cli/ivy.h"

#include "cli/commands.h"
#include "cli/picture_options.h"
#include "common/data.h"
#include "compiler/io/file.h"
#include "runtime/base/vector.h"
#include "runtime/params/species.h"

#include <bough/export.h>
#include <stdio.h>
#include <stdlib.h>

/* What the user may leave to be chosen. */
typedef struct ivy_words {
    const char *at;
    const char *facing;
    const char *sun;
    const char *size;
} ivy_words;

static void parse_vector(const cli_usage *usage, const char *name, const char *text, bool is_direction,
                         float vector[3]) {
    double read[3] = {0};
    bool sound = !text || read_numbers(text, ",", read, 3);
    double size = fabs(read[0]) + fabs(read[1]) + fabs(read[2]);
    if (text && (!sound || (is_direction ? size == 0 : size > 1e5))) {
        fail_usage(usage, "--%s is \"%s\"; allowed is X,Y,Z, %s", name, text,
                   is_direction ? "not all 0" : "within 100 km of the origin");
    }
    for (int i = 0; text && i < 3; i++) {
        vector[i] = (float)(is_direction ? read[i] / size : read[i]);
    }
}

/* Whatever is wrong with the file itself is reported when it is compiled. */
static bool read_garden(ivy_job *job) {
    bough_species species = {0};
    const bough_xml_target targets[] = {{&bough_species_section, &species},
                                        {&bough_look_section, &job->look}};
    if (!bough_has_extension(job->subject.path, ".xml")) {
        return false;
    }
    job->xml = bough_xml_load(job->subject.path, NULL);
    bool sound = job->xml && bough_xml_read(job->xml, targets, BOUGH_COUNT_OF(targets), NULL);
    bough_section_release(&bough_species_section, &species, NULL);
    const bough_garden_params *garden = job->look.garden.items;
    return !sound || (garden && garden->vines.count > 0);
}

static void parse_words(ivy_job *job, const cli_usage *usage, const ivy_words *words) {
    bool planted = words->at || words->facing || job->vine.length > 0 || option_was_given("variant");
    if (!job->mesh_path && (planted || !read_garden(job))) {
        fail_usage(usage, "--on MESH is missing; only the vines of a <garden> need none");
    }
    parse_vector(usage, "at", words->at, false, job->vine.position);
    parse_vector(usage, "facing", words->facing, true, job->vine.facing);
    parse_vector(usage, "sun", words->sun, true, job->def.sun);
    bool animated = is_animation(job->output);
    int width = 0;
    int height = 0;
    uint32_t count = animated ? job->frames.count : 1;
    const char *size = words->size ? words->size : animated ? "480x480" : "1024x1024";
    parse_size(usage, size, job->supersample, count, &width, &height);
    job->frames = (cli_frames){NULL, (uint32_t)width, (uint32_t)height, job->transparent ? 4 : 3, count};
}

static void parse_job(ivy_job *job, ivy_words *words, int argc, char **argv) {
    uint32_t supersample = 1;
    const cli_option options[] = {
        {"output", "OUT.glb|.obj|.png|.gif", "the ivy alone, a picture, or its growth", &job->output,
         OPTION_OUTPUT, 0, 0},
        {"on", "MESH", "an OBJ, glTF, GLB or FBX file, in metres with Y up", &job->mesh_path, OPTION_TEXT, 0,
         0},
        {"at", "X,Y,Z", "where it starts; by default the foot of the +Z side", &words->at, OPTION_TEXT, 0, 0},
        {"facing", "X,Y,Z", "the side of the surface to start on, in a closed room", &words->facing,
         OPTION_TEXT, 0, 0},
        {"sun", "X,Y,Z", "towards the sun; by default it lights the start", &words->sun, OPTION_TEXT, 0, 0},
        {"length", "M", "of all stems together; by default it suits the mesh", &job->vine.length, OPTION_REAL,
         0.01, 10000},
        {"scale", "N", "of the plant; 1 by default, and less on a small mesh", &job->def.scale, OPTION_REAL,
         0.01, 100},
        {"size", "WxH", "in pixels; 1024x1024 by default, or 480x480 for a GIF", &words->size, OPTION_TEXT, 0,
         0},
        {"azimuth", "DEGREES", "the camera is on +Z at 0; by default where the ivy shows best", &job->azimuth,
         OPTION_REAL, -3600, 3600},
        {"zoom", "N", "how many times closer to look", &job->zoom, OPTION_REAL, 0.1, 20},
        {"supersample", "N", "draw N times larger, and average", &supersample, OPTION_WHOLE, 1, 4},
        {"transparent", NULL, "leave out sky and ground", &job->transparent, OPTION_FLAG, 0, 0},
        {"frames", "N", "of a GIF; 50 by default", &job->frames.count, OPTION_WHOLE, 1, ANIMATION_MAX_FRAMES},
        WEATHER_OPTIONS(job->air),
        SUBJECT_OPTIONS(job->subject),
    };
    const cli_usage usage = {"bough ivy", "FILE", options, BOUGH_COUNT_OF(options)};
    job->subject.path = parse_options(&usage, argc, argv);
    job->supersample = (int)supersample;
    job->vine.variant = job->subject.variant;
    parse_words(job, &usage, words);
}

static bool open_garden(ivy_job *job, const ivy_words *words, bough_error *error) {
    const bough_garden_params *garden = job->look.garden.items;
    job->vines = garden->vines;
    job->mesh_path = garden->mesh[0] ? bough_xml_resolve(job->xml, garden->mesh, error) : "";
    if (!job->mesh_path || !open_host(&job->host, job->mesh_path, error)) {
        return false;
    }
    job->mesh_path = garden->mesh[0] ? job->mesh_path : job->subject.path;
    job->def = ivy_def_on(&job->host, job->def.scale > 0 ? job->def.scale : garden->scale, INFINITY,
                          words->sun ? job->def.sun : garden->sun);
    return true;
}

static bool open_mesh(ivy_job *job, const ivy_words *words, bough_error *error) {
    if (!bough_host_mesh_load(&job->host, job->mesh_path, error)) {
        return false;
    }
    const bough_bounds *box = &job->host.bounds;
    if (!words->at) {
        v3_store(job->vine.position, v3((box->min[0] + box->max[0]) / 2, box->min[1], box->max[2]));
    }
    job->def = ivy_def_on(&job->host, job->def.scale, job->vine.position[1], job->def.sun);
    if (job->vine.length == 0) {
        job->vine.length = vine_length_on(&job->host, job->def.scale);
    }
    job->vines = (bough_list){&job->vine, 1};
    return true;
}

bool grow_ivy(ivy_job *job, double age, bough_error *error) {
    bough_error cause;
    if (!grow_vines(job->ivy, &job->vines, age, &cause)) {
        return BOUGH_FAIL(error, cause.status, "%s: %s", job->mesh_path, cause.message);
    }
    return take_piece(job->subject.tree, job->ivy, BOUGH_IVY_WHOLE, job->subject.seed, error) ||
           blame_subject(&job->subject, error);
}

/* A seedling grown in the dark shows which way the wall faces. The sun goes to the left of that. */
static bool choose_sun(ivy_job *job, bough_error *error) {
    float length = job->vine.length;
    job->vine.length = 2 * job->def.scale;
    bool grown = grow_ivy(job, INFINITY, error);
    bough_ivy_clear(job->ivy);
    job->vine.length = length;
    bough_skeleton seedling = bough_tree_skeleton(job->subject.tree);
    vec3s sum = v3(0, 0, 0.1f * (float)seedling.leaf_count);
    for (uint32_t i = 0; i < seedling.leaf_count; i++) {
        sum = glms_vec3_add(sum, v3_load(seedling.leaves[i].normal));
    }
    vec3s out = v3_unit_or(v3(sum.x, 0, sum.z), v3(0, 0, 1));
    v3_store(job->def.sun, v3(out.x - 0.55f * out.z, 1, out.z + 0.55f * out.x));
    bough_ivy_set_sun(job->ivy, job->def.sun);
    return grown;
}

static bool grow_on_host(ivy_job *job, const ivy_words *words, bough_error *error) {
    if (!bough_seed_is_ivy(job->subject.seed)) {
        data_path ivy;
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: the species has no <ivy>; try %s",
                          job->subject.path, find_data("species/ivy.xml", &ivy, NULL) ? ivy.text : "ivy.xml");
    }
    if (!(job->xml ? open_garden : open_mesh)(job, words, error)) {
        return false;
    }
    job->subject.mesh_def = ivy_mesh_def(job->subject.seed, job->def.scale);
    job->ivy = bough_ivy_create(job->subject.seed, &job->def, error);
    if (!job->ivy || (!words->sun && !job->xml && !choose_sun(job, error)) ||
        !grow_ivy(job, INFINITY, error)) {
        return false;
    }
    float length = bough_ivy_get_status(job->ivy).length;
    if (length < job->vine.length) {
        fprintf(stderr, "%s: there was room for only %.1f m of the %.1f m of vine\n", job->mesh_path,
                (double)length, (double)job->vine.length);
    }
    return true;
}

static bool write_model(const ivy_job *job, const bough_compiled *const sources[2], bough_error *error) {
    const cli_subject *subject = &job->subject;
    bough_wind wind;
    bough_model model = {0};
    bough_exported exported = {0};
    bool ok = bough_wind_start(&wind, &job->air.weather, job->air.time, error) &&
              bough_model_build(&model, subject->tree, &subject->mesh_def, error) &&
              (job->air.weather.speed == 0 || bough_model_pose(&model, &wind.block, error)) &&
              bough_export(&model, subject->seed, job->output, &exported, error);
    ok = (ok || blame_subject(subject, error)) &&
         write_outputs_of(exported.files, exported.count, sources, 2, error);
    bough_exported_release(&exported);
    bough_model_release(&model);
    return ok;
}

static bool write_result(ivy_job *job, bough_error *error) {
    bough_compiled mesh = {.inputs = (char *[]){(char *)job->mesh_path}, .input_count = 1};
    const bough_compiled *sources[] = {&job->subject.compiled, &mesh};
    if (!is_animation(job->output) && !bough_has_extension(job->output, ".png")) {
        return write_model(job, sources, error);
    }
    bool written = allocate_frames(&job->frames, error) && draw_ivy(job, error) &&
                   write_frames(&job->frames, job->output, sources, 2, error);
    free(job->frames.pixels);
    return written;
}

int run_ivy(int argc, char **argv) {
    ivy_job job = {.subject = default_subject(true),
                   .air = default_weather(),
                   .frames.count = 50,
                   .azimuth = NAN,
                   .zoom = 1};
    ivy_words words = {0};
    parse_job(&job, &words, argc, argv);
    bough_error error;
    bool ok = open_subject(&job.subject, &error) && grow_on_host(&job, &words, &error) &&
              write_result(&job, &error);
    bough_ivy_destroy(job.ivy);
    bough_host_mesh_release(&job.host);
    bough_section_release(&bough_look_section, &job.look, NULL);
    bough_xml_close(job.xml);
    close_subject(&job.subject);
    return exit_status(ok, &error);
}
