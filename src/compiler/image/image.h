/* Reading, resizing and encoding pictures: the only place that touches stb. */
#ifndef BOUGH_IMAGE_IMAGE_H
#define BOUGH_IMAGE_IMAGE_H

#include <bough/base.h>

#define BOUGH_IMAGE_MAX_SIDE 16384
#define BOUGH_IMAGE_MAX_PIXELS (12288U * 12288U)

/* RGBA, 8 bits each, rows from the top down. `pixels` is malloc's. */
typedef struct bough_image {
    uint8_t *pixels;
    uint32_t width;
    uint32_t height;
} bough_image;

/* Transparent black. */
bool bough_image_create(bough_image *image, uint32_t width, uint32_t height, bough_error *error);

/* Accepts a zeroed image, and leaves one. */
void bough_image_release(bough_image *image);

/* Reads a PNG, JPEG or TGA of any depth. A message starts with the path. */
bool bough_image_read(bough_image *image, const char *path, bough_error *error);

/* The same, but each pixel's four bytes are two uint16_t: grey, then alpha. */
bool bough_image_read_grey(bough_image *image, const char *path, bough_error *error);

typedef enum bough_image_kind {
    BOUGH_IMAGE_CUTOUT,       /* sRGB colour, weighted by its alpha */
    BOUGH_IMAGE_TILING_COLOR, /* sRGB colour that wraps round */
    BOUGH_IMAGE_TILING_DATA,
    BOUGH_IMAGE_DATA
} bough_image_kind;

/* Replaces `image` with a filtered copy of another size. */
bool bough_image_resize(bough_image *image, uint32_t width, uint32_t height, bough_image_kind kind,
                        bough_error *error);

/* Returns a PNG file's bytes, for the caller to free. `channels` is 1 (grey), 2 (and alpha), 3 (RGB) or 4
 * (RGBA). */
uint8_t *bough_image_encode_png(const void *pixels, uint32_t width, uint32_t height, uint32_t channels,
                                size_t *size, bough_error *error);

static inline uint8_t *bough_image_at(const bough_image *image, uint32_t x, uint32_t y) {
    return image->pixels + ((size_t)y * image->width + x) * 4;
}

#endif
