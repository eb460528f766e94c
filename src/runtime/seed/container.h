/* The chunk container that every Bough file uses. docs/file-formats.md lays it out. */
#ifndef BOUGH_SEED_CONTAINER_H
#define BOUGH_SEED_CONTAINER_H

#include "runtime/seed/cursor.h"

#define BOUGH_TAG(a, b, c, d) ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

/* The line ends show when a transfer took the file for text. */
#define BOUGH_MAGIC "Bough\r\n\x1a"

/* Offsets in the header. The checksum covers all that follows it. */
enum {
    BOUGH_HEADER_CHECKSUM = 8,
    BOUGH_HEADER_KIND = 16,
    BOUGH_HEADER_VERSION = 20,
    BOUGH_HEADER_FILE_SIZE = 24,
    BOUGH_HEADER_PLATFORM = 32,
    BOUGH_HEADER_SIZE = 64,
    BOUGH_CHUNK_ALIGNMENT = 16
};

typedef struct bough_file_kind {
    const char *name;
    uint32_t tag;
    uint32_t version; /* the newest that this build reads, and the one that it writes */
} bough_file_kind;

typedef struct bough_container {
    const char *platform;
    bough_cursor chunks;
} bough_container;

typedef struct bough_file_chunk {
    uint32_t tag;
    uint32_t index; /* tells apart chunks of one tag */
    bough_cursor data;
} bough_file_chunk;

uint64_t bough_checksum(const void *bytes, size_t size);

/* Verifies the header, the checksum and that the chunks fill the file. Fails with BOUGH_ERROR_FORMAT or
 * BOUGH_ERROR_VERSION. */
bool bough_container_open(bough_container *container, const bough_file_kind *kind, const void *bytes,
                          size_t size, bough_error *error);

/* Fails with BOUGH_ERROR_PLATFORM, unless `platform` is the file's or NULL. */
bool bough_container_is_for(const bough_container *container, const char *platform, bough_error *error);

/* Returns false after the last chunk. */
bool bough_container_next(bough_container *container, bough_file_chunk *chunk);

/* Reads a file into a block of the allocator's, unless its header already shows it to be wrong. */
void *bough_container_read_file(const char *path, const bough_file_kind *kind,
                                const bough_allocator *allocator, size_t *size, bough_error *error);

#endif
