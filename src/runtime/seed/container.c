#include "runtime/seed/container.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <errno.h>
#include <stdio.h>

/* A '<' after nothing but a byte order mark and spaces, in UTF-8 or UTF-16. */
static bool looks_like_xml(const uint8_t *bytes, size_t size) {
    static const char skipped[] = "\xef\xbb\xbf\xff\xfe \t\r\n";
    size_t i = 0;
    while (i < size && memchr(skipped, bytes[i], sizeof skipped)) {
        i++;
    }
    return i < size && bytes[i] == '<';
}

static bool check_magic(const bough_file_kind *kind, const uint8_t *bytes, size_t size, bough_error *error) {
    if (size == 0) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "not a %s: it is empty", kind->name);
    }
    if (memcmp(bytes, BOUGH_MAGIC, size < BOUGH_HEADER_CHECKSUM ? size : BOUGH_HEADER_CHECKSUM) == 0) {
        return size >= BOUGH_HEADER_SIZE ||
               BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the %s is cut short, within its header", kind->name);
    }
    const char *cause = "it does not start as Bough's files do";
    if (looks_like_xml(bytes, size)) {
        cause = "it is XML, which seed-compiler must compile first";
    } else if (size > 5 && memcmp(bytes, BOUGH_MAGIC, 5) == 0 && (bytes[5] == '\n' || bytes[5] == '\r')) {
        cause = "its line ends were changed, as if it were text";
    }
    return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "not a %s: %s", kind->name, cause);
}

static bool check_kind(const bough_file_kind *kind, const uint8_t *header, bough_error *error) {
    uint32_t version = bough_load_u32(header + BOUGH_HEADER_VERSION);
    if (bough_load_u32(header + BOUGH_HEADER_KIND) != kind->tag) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "not a %s: it is another kind of Bough file",
                          kind->name);
    }
    return version <= kind->version ||
           BOUGH_FAIL(error, BOUGH_ERROR_VERSION,
                      "the %s has format version %lu, and this Bough reads up to %lu; use a newer Bough",
                      kind->name, (unsigned long)version, (unsigned long)kind->version);
}

static bool check_size(const bough_file_kind *kind, const uint8_t *header, uint64_t size,
                       bough_error *error) {
    uint64_t stated = bough_load_u64(header + BOUGH_HEADER_FILE_SIZE);
    return size == stated ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the %s is %s: it has %llu bytes, and should have %llu",
                      kind->name, size < stated ? "cut short" : "damaged", (unsigned long long)size,
                      (unsigned long long)stated);
}

bool bough_container_next(bough_container *container, bough_file_chunk *chunk) {
    bough_cursor *chunks = &container->chunks;
    if (chunks->left == 0) {
        return false;
    }
    chunk->tag = bough_take_u32(chunks);
    chunk->index = bough_take_u32(chunks);
    uint64_t size = bough_take_u64(chunks);
    chunk->data = (bough_cursor){bough_take(chunks, size), (size_t)size, false};
    bough_take(chunks, (0 - size) % BOUGH_CHUNK_ALIGNMENT);
    return !chunks->overrun;
}

static bool chunks_fill(bough_container container) {
    bough_file_chunk chunk;
    while (bough_container_next(&container, &chunk)) {
    }
    return bough_cursor_done(&container.chunks);
}

bool bough_container_open(bough_container *container, const bough_file_kind *kind, const void *bytes,
                          size_t size, bough_error *error) {
    const uint8_t *header = bytes;
    if (!check_magic(kind, header, size, error) || !check_kind(kind, header, error) ||
        !check_size(kind, header, size, error)) {
        return false;
    }
    if (bough_load_u64(header + BOUGH_HEADER_CHECKSUM) !=
        bough_checksum(header + BOUGH_HEADER_KIND, size - BOUGH_HEADER_KIND)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the %s is damaged: its checksum is wrong", kind->name);
    }
    container->platform = (const char *)header + BOUGH_HEADER_PLATFORM;
    container->chunks = (bough_cursor){header + BOUGH_HEADER_SIZE, size - BOUGH_HEADER_SIZE, false};
    return (header[BOUGH_HEADER_SIZE - 1] == 0 && chunks_fill(*container)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the %s is damaged: its parts do not add up", kind->name);
}

bool bough_container_is_for(const bough_container *container, const char *platform, bough_error *error) {
    return !platform || strcmp(platform, container->platform) == 0 ||
           BOUGH_FAIL(error, BOUGH_ERROR_PLATFORM,
                      "the file is for the platform \"%s\"; compile it for \"%s\"", container->platform,
                      platform);
}

static bool fail_to_read(bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_IO, "cannot read: %s", strerror(errno));
}

/* Leaves the file at its start. */
static bool measure(FILE *file, const bough_file_kind *kind, size_t *size, bough_error *error) {
    uint8_t header[BOUGH_HEADER_SIZE];
    size_t count = fread(header, 1, sizeof header, file);
    long end = ferror(file) || fseek(file, 0, SEEK_END) != 0 ? -1 : ftell(file);
    if (end < 0 || fseek(file, 0, SEEK_SET) != 0) {
        return fail_to_read(error);
    }
    *size = (size_t)end;
    return check_magic(kind, header, count, error) && check_kind(kind, header, error) &&
           check_size(kind, header, *size, error);
}

void *bough_container_read_file(const char *path, const bough_file_kind *kind,
                                const bough_allocator *allocator, size_t *size, bough_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_to_read(error);
        return NULL;
    }
    void *bytes = measure(file, kind, size, error) ? bough_allocate(allocator, *size, 1, error) : NULL;
    if (bytes) {
        *size = fread(bytes, 1, *size, file);
    }
    if (bytes && ferror(file)) {
        fail_to_read(error);
        bough_release(allocator, bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}
