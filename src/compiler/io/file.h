/* Whole files in and out. bough_write_file is public, in bough/compiler.h. */
#ifndef BOUGH_IO_FILE_H
#define BOUGH_IO_FILE_H

#include "compiler/io/bytes.h"

#include <bough/compiler.h>

/* Fills zeroed `bytes`, which the caller releases on success. Fails with BOUGH_ERROR_IO, BOUGH_ERROR_MEMORY
 * or, past `limit` bytes, BOUGH_ERROR_LIMIT. */
bool bough_read_file(const char *path, size_t limit, bough_bytes *bytes, bough_error *error);

/* Whether both paths lead to one file that exists. */
bool bough_same_file(const char *first, const char *second);

bool bough_is_folder(const char *path);

/* What follows the last slash. */
const char *bough_file_name(const char *path);

/* Whether the path ends in `extension`, such as ".xml", in any letter case. */
bool bough_has_extension(const char *path, const char *extension);

#endif
