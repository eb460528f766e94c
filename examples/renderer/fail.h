#ifndef BOUGH_RENDERER_FAIL_H
#define BOUGH_RENDERER_FAIL_H

#include <bough/base.h>

/* Fills in `error`, which may be NULL, and returns false. */
__attribute__((format(printf, 3, 4))) bool bough_render_fail(bough_error *error, bough_status status,
                                                             const char *format, ...);

/* Fails if OpenGL has recorded an error; `doing` completes "OpenGL failed to ...". */
bool bough_render_check(const char *doing, bough_error *error);

/* calloc, failing with BOUGH_ERROR_MEMORY. */
void *bough_render_allocate(size_t size, bough_error *error);

#endif
