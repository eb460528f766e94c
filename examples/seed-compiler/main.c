/* seed-compiler: species' XML in, seeds or .mesh files out. */
#include "common/options.h"
#include "compiler/io/file.h"
#include "compiler/platform/platform.h"
#include "seed-compiler/batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool ends_in_slash(const char *path) {
    return *path && !*bough_file_name(path);
}

/* Engines have their own extensions for binary files, so only those that would mislead are refused. */
static void check_output(const cli_usage *usage, const char *output, bool folder, const batch_job *job) {
    bool seed = bough_has_extension(output, ".seed");
    if (!*output || bough_has_extension(output, ".xml")) {
        fail_usage(usage, "-o is \"%s\"; allowed is OUT.seed, OUT.mesh or a folder", output);
    }
    if (job->count > 1 && (seed || bough_has_extension(output, ".mesh")) && !bough_is_folder(output)) {
        fail_usage(usage, "-o is \"%s\", but with several inputs it must be a folder", output);
    }
    if (job->def.mesh && seed && !folder) {
        fail_usage(usage, "-o is \"%s\", but --mesh writes a .mesh file", output);
    }
    if (!job->def.mesh && option_was_given("variant")) {
        fail_usage(usage, "--variant is for a .mesh file; a seed holds every variant");
    }
}

static void name_output(batch_item *item, const char *output, bool folder, bool mesh) {
    bough_bytes_print(&item->output, "%s", output);
    if (folder) {
        const char *name = bough_file_name(item->input);
        size_t length = strlen(name) - (bough_has_extension(name, ".xml") ? strlen(".xml") : 0);
        bough_bytes_print(&item->output, "%s%.*s%s", ends_in_slash(output) ? "" : "/", (int)length, name,
                          mesh ? ".mesh" : ".seed");
    }
}

/* Some file systems ignore letter case. */
static void check_distinct(const cli_usage *usage, const batch_job *job, const batch_item *item) {
    const char *output = bough_bytes_text(&item->output);
    for (const batch_item *earlier = job->items; earlier < item; earlier++) {
        if (strcasecmp(output, bough_bytes_text(&earlier->output)) == 0) {
            fail_usage(usage, "%s and %s would both be written to %s", earlier->input, item->input, output);
        }
    }
    if (job->depfile && (strcmp(output, job->depfile) == 0 || bough_same_file(output, job->depfile))) {
        fail_usage(usage, "--depfile and -o name the same file");
    }
}

/* A fault in the platform would otherwise be reported once for each input. */
static bool prepare(const batch_job *job, const char *folder, bough_error *error) {
    bough_platform platform;
    bool ok = bough_platform_read(&platform, job->def.platform, NULL, error);
    for (uint32_t i = 0; ok && i < job->count; i++) {
        ok = bough_bytes_check(&job->items[i].output, error);
    }
    return ok &&
           (!folder || bough_is_folder(folder) || mkdir(folder, 0777) == 0 ||
            BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot make the folder: %s", folder, strerror(errno)));
}

static int compile_all(const cli_usage *usage, batch_job *job, char **inputs, const char *output,
                       bool folder) {
    bough_error error = {BOUGH_ERROR_MEMORY, "out of memory"};
    job->items = calloc(job->count, sizeof *job->items);
    for (uint32_t i = 0; job->items && i < job->count; i++) {
        job->items[i].input = inputs[i];
        name_output(&job->items[i], output, folder, job->def.mesh);
        check_distinct(usage, job, &job->items[i]);
    }
    int status = job->items && prepare(job, folder ? output : NULL, &error) ? run_batch(job)
                                                                            : exit_status(false, &error);
    for (uint32_t i = 0; job->items && i < job->count; i++) {
        bough_compiled_release(&job->items[i].compiled);
        bough_bytes_release(&job->items[i].output);
    }
    free(job->items);
    return status;
}

int main(int argc, char **argv) {
    batch_job job = {.def = bough_default_compile_def()};
    const char *output = NULL;
    bool no_textures = false;
    const cli_option options[] = {
        {"output", "OUT", "a .seed or .mesh file, or a folder for several", &output, OPTION_OUTPUT, 0, 0},
        {"platform", "NAME|FILE.xml", "desktop (the default), mobile, web or your own", &job.def.platform,
         OPTION_TEXT, 0, 0},
        {"mesh", NULL, "write .mesh files, whatever OUT is called", &job.def.mesh, OPTION_FLAG, 0, 0},
        {"variant", "N", "which tree a .mesh holds; 0 by default", &job.def.variant, OPTION_WHOLE, 0,
         UINT32_MAX},
        {"depfile", "FILE", "also write Make rules that list the files read", &job.depfile, OPTION_TEXT, 0,
         0},
        {"no-textures", NULL, "leave the textures out", &no_textures, OPTION_FLAG, 0, 0},
        LIMIT_OPTIONS(job.def.tree),
    };
    const cli_usage usage = {"seed-compiler", "IN.xml...", options, BOUGH_COUNT_OF(options)};
    job.count = (uint32_t)parse_operands(&usage, argc, argv);
    if (!bough_platform_is_named(job.def.platform)) {
        fail_usage(&usage, "--platform is \"%s\"; allowed is desktop, mobile, web or FILE.xml",
                   job.def.platform);
    }
    bool folder = job.count > 1 || ends_in_slash(output) || bough_is_folder(output);
    job.def.mesh = job.def.mesh || (!folder && bough_has_extension(output, ".mesh"));
    job.def.textures = !no_textures;
    check_output(&usage, output, folder, &job);
    return compile_all(&usage, &job, argv + 1, output, folder);
}
