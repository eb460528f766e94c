#include "compiler/image/image.h"

#include "runtime/base/error.h"

#include <stdlib.h>

/* Static, because engines embed their own copy. stb then declares functions that it never defines. */
#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_RESIZE_STATIC
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
/* stb asserts that a filter's weights sum to about 1, which a triangle's do not at a scale near 0.7. It then
 * normalises them anyway. */
#define STBIR_ASSERT(condition) ((void)0)
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

static bool out_of_memory(uint32_t width, uint32_t height, bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory for an image of %u x %u", width, height);
}

bool bough_image_create(bough_image *image, uint32_t width, uint32_t height, bough_error *error) {
    *image = (bough_image){calloc((size_t)width * height, 4), width, height};
    return image->pixels || out_of_memory(width, height, error);
}

void bough_image_release(bough_image *image) {
    free(image->pixels);
    *image = (bough_image){0};
}

bool bough_image_resize(bough_image *image, uint32_t width, uint32_t height, bough_image_kind kind,
                        bough_error *error) {
    if (width == image->width && height == image->height) {
        return true;
    }
    bough_image resized;
    if (!bough_image_create(&resized, width, height, error)) {
        return false;
    }
    bool tiles = kind == BOUGH_IMAGE_TILING_COLOR || kind == BOUGH_IMAGE_TILING_DATA;
    bool srgb = kind == BOUGH_IMAGE_TILING_COLOR || kind == BOUGH_IMAGE_CUTOUT;
    int done = stbir_resize_uint8_generic(image->pixels, (int)image->width, (int)image->height, 0,
                                          resized.pixels, (int)width, (int)height, 0, 4,
                                          kind == BOUGH_IMAGE_CUTOUT ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0,
                                          tiles ? STBIR_EDGE_WRAP : STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE,
                                          srgb ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, NULL);
    bough_image_release(image);
    *image = resized;
    return done || out_of_memory(width, height, error);
}

uint8_t *bough_image_encode_png(const void *pixels, uint32_t width, uint32_t height, uint32_t channels,
                                size_t *size, bough_error *error) {
    int length = 0;
    uint8_t *bytes = stbi_write_png_to_mem(pixels, 0, (int)width, (int)height, (int)channels, &length);
    *size = (size_t)length;
    if (!bytes) {
        out_of_memory(width, height, error);
    }
    return bytes;
}
