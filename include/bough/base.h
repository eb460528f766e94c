/* Errors and memory, shared by all of Bough. */
#ifndef BOUGH_BASE_H
#define BOUGH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bough_status {
    BOUGH_OK,
    BOUGH_ERROR_ARGUMENT, /* the caller passed something that the function does not allow */
    BOUGH_ERROR_MEMORY,   /* the allocator returned NULL */
    BOUGH_ERROR_LIMIT,    /* the job is larger than a stated limit */
    BOUGH_ERROR_IO,       /* a file could not be read or written */
    BOUGH_ERROR_FORMAT,   /* a file is foreign, cut short, damaged or holds a bad value */
    BOUGH_ERROR_VERSION,  /* a file was written by a newer Bough */
    BOUGH_ERROR_PLATFORM  /* a file was compiled for another platform than the one asked for */
} bough_status;

/* A function that can fail returns false or NULL and fills this in. It may be NULL, and success leaves it
 * untouched. */
typedef struct bough_error {
    bough_status status;
    char message[1024];
} bough_error;

/* The host's memory. `allocate` returns a block aligned as malloc's are, or NULL. `release` is never given
 * NULL. A NULL or zeroed allocator stands for malloc and free. Objects keep a copy of this struct. */
typedef struct bough_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block);
    void *user;
} bough_allocator;

typedef struct bough_bounds {
    float min[3];
    float max[3];
} bough_bounds;

#ifdef __cplusplus
}
#endif

#endif
