/* Species from other programs, as Bough XML. Link bough::compiler. The host's locale makes no difference. */
#ifndef BOUGH_IMPORT_H
#define BOUGH_IMPORT_H

#include <bough/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bough_imported {
    char *xml; /* a species that names no other file; a NUL follows it */
    size_t size;
    char *notes; /* a line of "file:line: what" for each thing that was not carried over; may be empty */
} bough_imported;

/* Converts an Arbaro species file. `path` is not opened: errors and notes name it. A fault in the file fails
 * with BOUGH_ERROR_FORMAT and "file:line: what is wrong; what is allowed". May also fail with
 * BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY. `imported` is zeroed on failure. */
bool bough_import_arbaro(const void *bytes, size_t size, const char *path, bough_imported *imported,
                         bough_error *error);

/* Frees what it holds and zeroes it. */
void bough_imported_release(bough_imported *imported);

#ifdef __cplusplus
}
#endif

#endif
