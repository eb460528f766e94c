/* seed-compiler: a species' XML in, a seed out. */
#include "common/options.h"
#include "compiler/io/file.h"

#include <string.h>

static const char *const platforms[] = {"desktop", "mobile", "web"};

/* Escapes a path as Make and Ninja read it. */
static bool add_path(bough_bytes *rule, const char *path, bough_error *error) {
    if (strpbrk(path, "\r\n")) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: a depfile cannot hold a path with a line break",
                          path);
    }
    for (size_t backslashes = 0; *path; path++) {
        for (size_t i = 0; strchr(" \t#:", *path) && i <= backslashes; i++) {
            bough_bytes_print(rule, "\\");
        }
        bough_bytes_print(rule, *path == '$' ? "$%c" : "%c", *path);
        backslashes = *path == '\\' ? backslashes + 1 : 0;
    }
    return true;
}

static bool make_rule(bough_bytes *rule, const char *output, const bough_compiled *compiled,
                      bough_error *error) {
    bool ok = add_path(rule, output, error);
    bough_bytes_print(rule, ":");
    for (size_t i = 0; ok && i < compiled->input_count; i++) {
        bough_bytes_print(rule, " ");
        ok = add_path(rule, compiled->inputs[i], error);
    }
    bough_bytes_print(rule, "\n");
    return ok && bough_bytes_check(rule, error);
}

static bool save(const bough_compiled *compiled, const char *output, const char *depfile,
                 bough_error *error) {
    bough_bytes rule = {0};
    bool ok = !depfile || make_rule(&rule, output, compiled, error);
    const bough_file files[] = {{output, compiled->bytes, compiled->size}, {depfile, rule.data, rule.size}};
    ok = ok && write_outputs(files, depfile ? 2 : 1, compiled, error);
    bough_bytes_release(&rule);
    return ok;
}

/* Engines have their own extensions for binary files, so only those that would mislead are refused. */
static void check_outputs(const cli_usage *usage, const char *output, const char *depfile) {
    if (bough_has_extension(output, ".xml") || bough_has_extension(output, ".mesh")) {
        fail_usage(usage, "-o is \"%s\", but what is written is a seed; allowed is OUT.seed", output);
    }
    if (depfile && (strcmp(output, depfile) == 0 || bough_same_file(output, depfile))) {
        fail_usage(usage, "--depfile and -o name the same file");
    }
}

int main(int argc, char **argv) {
    bough_compile_def def = bough_default_compile_def();
    const char *output = NULL;
    const char *depfile = NULL;
    uint32_t platform = 0;
    bool no_textures = false;
    const cli_option options[] = {
        {"output", "OUT.seed", "the seed to write", &output, OPTION_OUTPUT, 0, 0},
        {"platform", "desktop|mobile|web", "recorded in the seed", &platform, OPTION_CHOICE, 0, 0},
        {"depfile", "FILE", "also write a Make rule that lists the files read", &depfile, OPTION_TEXT, 0, 0},
        {"no-textures", NULL, "leave the textures out", &no_textures, OPTION_FLAG, 0, 0},
        LIMIT_OPTIONS(def.tree),
    };
    const cli_usage usage = {"seed-compiler", "IN.xml", options, BOUGH_COUNT_OF(options)};
    const char *input = parse_options(&usage, argc, argv);
    check_outputs(&usage, output, depfile);
    def.platform = platforms[platform];
    def.textures = !no_textures;

    bough_compiled compiled;
    bough_error error;
    bool ok = bough_compile_file(input, &def, &compiled, &error) && save(&compiled, output, depfile, &error);
    bough_compiled_release(&compiled);
    return exit_status(ok, &error);
}
