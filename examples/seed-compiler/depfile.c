#include "seed-compiler/depfile.h"

#include <string.h>

/* Escapes a path as Make and Ninja read it. */
static bool add_path(bough_bytes *rules, const char *path, bough_error *error) {
    /* Make would run what follows a semicolon, and the two programs share no escape for that or a bar. */
    if (strpbrk(path, "\r\n;|")) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "%s: a depfile cannot hold a path with a line break, ; or |; rename it", path);
    }
    for (size_t backslashes = 0; *path; path++) {
        for (size_t i = 0; strchr(" \t#:", *path) && i <= backslashes; i++) {
            bough_bytes_print(rules, "\\");
        }
        bough_bytes_print(rules, *path == '$' ? "$%c" : "%c", *path);
        backslashes = *path == '\\' ? backslashes + 1 : 0;
    }
    return true;
}

bool add_rule(bough_bytes *rules, const char *output, const bough_compiled *compiled, bough_error *error) {
    bool ok = add_path(rules, output, error);
    bough_bytes_print(rules, ":");
    for (size_t i = 0; ok && i < compiled->input_count; i++) {
        bough_bytes_print(rules, " ");
        ok = add_path(rules, compiled->inputs[i], error);
    }
    bough_bytes_print(rules, "\n");
    return ok && bough_bytes_check(rules, error);
}
