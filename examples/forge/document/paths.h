/* Paths of files, and stamps that tell when one has changed. */
#ifndef BOUGH_FORGE_PATHS_H
#define BOUGH_FORGE_PATHS_H

#include "forge/document/element.h"

/* What `name` means inside the file `document`. Backslashes count as slashes, as they do in XML. */
file_path path_beside(const char *document, const char *name);

/* With its folder's links and dots resolved. The file need not exist. */
file_path absolute_path(const char *path);

/* The name by which the file `document` finds `path`. */
file_path relative_path(const char *document, const char *path);

/* 0 if there is no such file. */
uint64_t stamp_file(const char *path);
uint64_t mix_stamps(uint64_t first, uint64_t second);

#endif
