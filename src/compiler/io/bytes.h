/* A growing run of bytes. A failed allocation is remembered, so that a writer checks once, at its end. */
#ifndef BOUGH_IO_BYTES_H
#define BOUGH_IO_BYTES_H

#include "runtime/base/error.h"

/* Starts zeroed. `data` is malloc's, and a NUL that `size` does not count follows it. */
typedef struct bough_bytes {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} bough_bytes;

/* Adds `size` bytes for the caller to fill, or returns NULL. */
uint8_t *bough_bytes_extend(bough_bytes *bytes, size_t size);
void bough_bytes_add(bough_bytes *bytes, const void *data, size_t size);
void bough_bytes_print(bough_bytes *bytes, const char *format, ...) BOUGH_PRINTF(2);

/* The low `width` bytes of `value`, little-endian: added at the end, or stored over what is at `offset`. */
void bough_bytes_add_number(bough_bytes *bytes, uint64_t value, size_t width);
void bough_bytes_set_number(bough_bytes *bytes, size_t offset, uint64_t value, size_t width);
void bough_bytes_add_float(bough_bytes *bytes, float value);

/* Adds `filler` until the size is a multiple of `alignment`. */
void bough_bytes_pad(bough_bytes *bytes, size_t alignment, uint8_t filler);

/* What was written, as a string. */
const char *bough_bytes_text(const bough_bytes *bytes);

/* Fails with BOUGH_ERROR_MEMORY if anything was lost. */
bool bough_bytes_check(const bough_bytes *bytes, bough_error *error);
void bough_bytes_release(bough_bytes *bytes);

#endif
