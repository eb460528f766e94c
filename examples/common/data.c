#include "common/data.h"

#include "compiler/io/file.h"
#include "runtime/base/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool find_data(const char *name, data_path *path, bough_error *error) {
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_IO, "cannot tell where this program is: %s", strerror(errno));
    }
    char wanted[2 * PATH_MAX];
    snprintf(wanted, sizeof wanted, "%.*s../share/bough/%s", (int)(bough_file_name(program) - program),
             program, name);
    return realpath(wanted, path->text) ||
           BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: %s; keep the folder share/bough beside the program's bin",
                      wanted, strerror(errno));
}

bool list_data(const char *folder, glob_t *found, bough_error *error) {
    *found = (glob_t){0};
    data_path path;
    if (!find_data(folder, &path, error)) {
        return false;
    }
    /* The prefix may have brackets or stars in its name. */
    char pattern[2 * sizeof path.text + sizeof "/*.xml"];
    char *end = pattern;
    for (const char *letter = path.text; *letter; letter++) {
        if (strchr("\\[*?", *letter)) {
            *end++ = '\\';
        }
        *end++ = *letter;
    }
    memcpy(end, "/*.xml", sizeof "/*.xml");
    return glob(pattern, 0, NULL, found) == 0 ||
           BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: the folder holds no XML files", path.text);
}
