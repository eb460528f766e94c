/* The shipped species, sprays, barks, forests and shaders. They lie in ../share/bough as seen from the
 * running program, in the build folder as in an installed prefix, wherever that is moved. */
#ifndef BOUGH_EXAMPLES_DATA_H
#define BOUGH_EXAMPLES_DATA_H

#include <bough/base.h>
#include <glob.h>
#include <limits.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct data_path {
    char text[PATH_MAX];
} data_path;

/* The absolute path of a shipped file or folder, such as "species/oak.xml" or "sprays". Fails with
 * BOUGH_ERROR_IO if it is not there. */
bool find_data(const char *name, data_path *path, bough_error *error);

/* The absolute paths of the XML files in a shipped folder, sorted. There is at least one on success. Call
 * globfree either way. */
bool list_data(const char *folder, glob_t *found, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
