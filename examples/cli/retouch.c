/* bough retouch: draws a species' levels of detail, and writes what brings each closer to LOD 0. */
#include "cli/commands.h"
#include "cli/drift.h"
#include "common/options.h"
#include "compiler/io/file.h"
#include "compiler/xml/edit.h"
#include "compiler/xml/xml.h"
#include "renderer/headless.h"
#include "runtime/params/species.h"

#include <cglm/util.h>
#include <stdio.h>

/* About how much a drift changes with the value that corrects it. The next round takes up the rest. */
#define LIGHT_RESPONSE 0.5f
#define SUN_RESPONSE 0.5f

typedef struct retoucher {
    const char *path;
    bough_bytes text;
    bough_compiled compiled; /* from the last round */
    bough_ladder ladder;
    bough_impostor_params changes[BOUGH_MAX_LODS]; /* a mesh has only the `retouch` */
    cli_gauge gauge;
} retoucher;

static bool set_numbers(bough_bytes *text, const char *element, const char *name, const float *values,
                        int count, bough_error *error) {
    char value[64];
    int length = 0;
    for (int i = 0; i < count; i++) {
        /* Adding 0 turns -0 into 0. */
        length += snprintf(value + length, sizeof value - (size_t)length, i ? " %g" : "%g",
                           round(values[i] * 1000.0) / 1000 + 0.0);
    }
    return bough_xml_set(text, element, name, value, error);
}

static bool write_level(retoucher *job, uint32_t lod, bough_error *error) {
    const bough_impostor_params *change = &job->changes[lod];
    bool mesh = lod < job->ladder.mesh_count;
    char element[32];
    snprintf(element, sizeof element, mesh ? "retouch[%u]" : "impostor", lod - 1);
    return (!mesh || set_numbers(&job->text, element, "lod", &(float){(float)lod}, 1, error)) &&
           set_numbers(&job->text, element, "light", change->retouch.light, 3, error) &&
           set_numbers(&job->text, element, "area", &change->retouch.area, 1, error) &&
           set_numbers(&job->text, element, "contrast", &change->retouch.contrast, 1, error) &&
           (mesh || (set_numbers(&job->text, element, "noon", &change->noon, 1, error) &&
                     set_numbers(&job->text, element, "in_line", &change->in_line, 1, error)));
}

static bool write_levels(retoucher *job, bough_error *error) {
    bool ok = true;
    for (uint32_t lod = 1; ok && lod < job->ladder.count; lod++) {
        ok = write_level(job, lod, error);
    }
    return ok;
}

/* The limits are within those of the XML. A level that is further off has some other fault. */
static void correct(bough_impostor_params *change, cli_drift drift) {
    bough_retouch *retouch = &change->retouch;
    for (int i = 0; i < 3; i++) {
        retouch->light[i] = glm_clamp(retouch->light[i] * expf(-drift.color[i] / LIGHT_RESPONSE), 0.5f, 2);
    }
    retouch->area = glm_clamp(retouch->area * expf(-drift.area), 0.75f, 1.33f);
    retouch->contrast = glm_clamp(retouch->contrast - drift.slopes[BY_CONTRAST] / SUN_RESPONSE, -0.3f, 0.3f);
    change->noon = glm_clamp(change->noon - drift.slopes[BY_NOON] / SUN_RESPONSE, -0.5f, 0.5f);
    change->in_line = glm_clamp(change->in_line - drift.slopes[BY_LINE] / SUN_RESPONSE, -0.5f, 0.5f);
}

static bough_seed *compile(retoucher *job, bough_error *error) {
    bough_compiled_release(&job->compiled);
    return bough_compile_memory(job->text.data, job->text.size, job->path, NULL, &job->compiled, error)
               ? bough_seed_open(job->compiled.bytes, job->compiled.size, NULL, error)
               : NULL;
}

/* What the file had is dropped, so that the result does not depend on it. */
static bool start_plain(retoucher *job, bough_error *error) {
    bough_seed *seed = compile(job, error);
    if (!seed) {
        return false;
    }
    job->ladder = bough_seed_ladder(seed);
    bough_seed_close(seed);
    for (uint32_t lod = 0; lod < BOUGH_MAX_LODS; lod++) {
        job->changes[lod] = (bough_impostor_params){.retouch = {.light = {1, 1, 1}, .area = 1}};
    }
    return bough_xml_clear(&job->text, "retouch", error) && write_levels(job, error);
}

static bool run_round(retoucher *job, uint32_t round, bough_error *error) {
    bough_seed *seed = compile(job, error);
    bool ok = seed != NULL;
    for (uint32_t lod = 1; ok && lod < job->ladder.count; lod++) {
        cli_drift drift;
        ok = measure_drift(&job->gauge, seed, lod, &drift, error);
        if (ok) {
            printf("round %u, LOD %u: area %+.1f%%, colour %+.1f%% %+.1f%% %+.1f%%, contrast %+.1f%%\n",
                   round + 1, lod, 100 * drift.area, 100 * drift.color[0], 100 * drift.color[1],
                   100 * drift.color[2], 100 * drift.slopes[BY_CONTRAST]);
            fflush(stdout);
            correct(&job->changes[lod], drift);
        }
    }
    bough_seed_close(seed);
    return ok && write_levels(job, error);
}

static bool run_rounds(retoucher *job, uint32_t rounds, bough_error *error) {
    bough_headless headless;
    if (!bough_headless_open(&headless, error)) {
        return false;
    }
    bough_renderer *renderer = bough_renderer_create(LIKENESS_SHADOW_SIZE, error);
    job->gauge.renderer = renderer;
    bool ok = renderer != NULL;
    for (uint32_t round = 0; ok && round < rounds; round++) {
        ok = run_round(job, round, error);
    }
    bough_renderer_destroy(renderer);
    bough_headless_close(&headless);
    return ok;
}

int run_retouch(int argc, char **argv) {
    const char *output = NULL;
    uint32_t rounds = 3;
    const cli_option options[] = {
        {"output", "OUT.xml", "the species to write", &output, OPTION_OUTPUT, 0, 0},
        {"rounds", "N", "of drawing and correcting; 3 by default", &rounds, OPTION_WHOLE, 1, 20}};
    const cli_usage usage = {"bough retouch", "SPECIES.xml", options, BOUGH_COUNT_OF(options)};
    retoucher job = {.path = parse_options(&usage, argc, argv)};
    if (!bough_has_extension(job.path, ".xml")) {
        fail_usage(&usage, "%s is not XML; a seed or a .mesh is retouched by way of its species", job.path);
    }
    bough_error error;
    bool ok =
        spares_inputs(output, &(bough_compiled){.inputs = (char **)&job.path, .input_count = 1}, &error) &&
        bough_read_file(job.path, BOUGH_XML_MAX_BYTES, &job.text, &error) && start_plain(&job, &error) &&
        run_rounds(&job, rounds, &error) &&
        write_outputs(&(bough_file){output, job.text.data, job.text.size}, 1, &job.compiled, &error);
    bough_compiled_release(&job.compiled);
    bough_bytes_release(&job.text);
    return exit_status(ok, &error);
}
