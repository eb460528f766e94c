#include "compiler/io/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(bough_bytes *bytes, size_t more) {
    if (more < bytes->capacity - bytes->size) {
        return true;
    }
    if (more > SIZE_MAX / 4 - bytes->size) {
        return false;
    }
    size_t capacity = bytes->size * 2 + more + 256;
    uint8_t *data = realloc(bytes->data, capacity);
    if (data) {
        bytes->data = data;
        bytes->capacity = capacity;
    }
    return data != NULL;
}

uint8_t *bough_bytes_extend(bough_bytes *bytes, size_t size) {
    bytes->failed = bytes->failed || !reserve(bytes, size);
    if (bytes->failed) {
        return NULL;
    }
    bytes->size += size;
    bytes->data[bytes->size] = 0;
    return bytes->data + bytes->size - size;
}

void bough_bytes_add(bough_bytes *bytes, const void *data, size_t size) {
    uint8_t *room = bough_bytes_extend(bytes, size);
    if (room && size > 0) {
        memcpy(room, data, size);
    }
}

void bough_bytes_print(bough_bytes *bytes, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (length < sizeof line) {
        bough_bytes_add(bytes, line, length);
        return;
    }
    char *room = (char *)bough_bytes_extend(bytes, length);
    if (room) {
        va_start(arguments, format);
        vsnprintf(room, length + 1, format, arguments);
        va_end(arguments);
    }
}

void bough_bytes_set_number(bough_bytes *bytes, size_t offset, uint64_t value, size_t width) {
    for (size_t i = 0; i < width && !bytes->failed; i++) {
        bytes->data[offset + i] = (uint8_t)(value >> (8 * i));
    }
}

void bough_bytes_add_number(bough_bytes *bytes, uint64_t value, size_t width) {
    if (bough_bytes_extend(bytes, width)) {
        bough_bytes_set_number(bytes, bytes->size - width, value, width);
    }
}

void bough_bytes_add_float(bough_bytes *bytes, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bough_bytes_add_number(bytes, bits, sizeof bits);
}

void bough_bytes_pad(bough_bytes *bytes, size_t alignment, uint8_t filler) {
    while (!bytes->failed && bytes->size % alignment != 0) {
        bough_bytes_add(bytes, &filler, 1);
    }
}

const char *bough_bytes_text(const bough_bytes *bytes) {
    return bytes->data ? (const char *)bytes->data : "";
}

bool bough_bytes_check(const bough_bytes *bytes, bough_error *error) {
    return !bytes->failed || BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
}

void bough_bytes_release(bough_bytes *bytes) {
    free(bytes->data);
    *bytes = (bough_bytes){0};
}
