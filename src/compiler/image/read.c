#include "compiler/image/image.h"

#include "runtime/base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Static, because engines embed their own copy. stb then declares functions that it never defines. */
#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

/* stb makes up the pixels that a cut TGA lacks, so the reader notes a read past the end. */
typedef struct source {
    FILE *file;
    int refill; /* the size of stb's first read, which fills its buffer and may come up short */
    bool overrun;
} source;

static int source_read(void *user, char *bytes, int size) {
    source *from = user;
    size_t got = fread(bytes, 1, (size_t)size, from->file);
    memset(bytes + got, 0, (size_t)size - got);
    from->refill = from->refill ? from->refill : size;
    from->overrun |= got < (size_t)size && (got == 0 || size != from->refill);
    return (int)got;
}

static void source_skip(void *user, int count) {
    source *from = user;
    from->overrun |= fseek(from->file, count, SEEK_CUR) != 0;
}

static int source_ended(void *user) {
    const source *from = user;
    return from->overrun;
}

static bool decode(bough_image *image, FILE *file, const char *path, bool grey, bough_error *error) {
    source from = {.file = file};
    stbi_io_callbacks callbacks = {source_read, source_skip, source_ended};
    int width = 0;
    int height = 0;
    if (!stbi_info_from_callbacks(&callbacks, &from, &width, &height, NULL)) {
        return ferror(file) ? BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot read: %s", path, strerror(errno))
                            : BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                                         "%s: not a PNG, JPEG or TGA image, or a damaged or huge one", path);
    }
    if (width > BOUGH_IMAGE_MAX_SIDE || height > BOUGH_IMAGE_MAX_SIDE ||
        (uint32_t)width * (uint32_t)height > BOUGH_IMAGE_MAX_PIXELS) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "%s: the image is %d x %d, allowed is %d a side and 12288 x 12288 pixels in all",
                          path, width, height, BOUGH_IMAGE_MAX_SIDE);
    }
    from = (source){file, 0, fseek(file, 0, SEEK_SET) != 0};
    uint8_t *pixels =
        grey ? (uint8_t *)stbi_load_16_from_callbacks(&callbacks, &from, &width, &height, NULL, 2)
             : stbi_load_from_callbacks(&callbacks, &from, &width, &height, NULL, 4);
    if (!pixels || from.overrun) {
        stbi_image_free(pixels);
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "%s: the image is damaged (%s)", path,
                          from.overrun ? "cut short" : stbi_failure_reason());
    }
    *image = (bough_image){pixels, (uint32_t)width, (uint32_t)height};
    return true;
}

static bool read_as(bough_image *image, const char *path, bool grey, bough_error *error) {
    *image = (bough_image){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot open: %s", path, strerror(errno));
    }
    bool done = decode(image, file, path, grey, error);
    fclose(file);
    return done;
}

bool bough_image_read(bough_image *image, const char *path, bough_error *error) {
    return read_as(image, path, false, error);
}

bool bough_image_read_grey(bough_image *image, const char *path, bough_error *error) {
    return read_as(image, path, true, error);
}
