/* Bark from photographs. A stem's v rises with height, so they are stored bottom row first. */
#include "compiler/bark/surface.h"

#include <string.h>

/* In the order of the `normal_green` row. */
enum {
    GREEN_AUTO,
    GREEN_UP,
    GREEN_DOWN
};

/* A strip twice as tall as wide is laid twice side by side, rather than squashed. */
static bool read_tile(const bough_source *source, const char *field, bough_image_kind kind, uint32_t size,
                      bough_image *tile, bough_error *error) {
    bough_image image = {0};
    bool done = bough_source_image(source, field, &image, error);
    uint32_t width = size;
    uint32_t height = size;
    while (done && width > 1 && 2 * image.width * height * 1.0 < 1.42 * image.height * width) {
        width /= 2;
    }
    while (done && height > 1 && 2 * image.height * width * 1.0 < 1.42 * image.width * height) {
        height /= 2;
    }
    done = done && bough_image_resize(&image, width, height, kind, error) &&
           bough_image_create(tile, size, size, error);
    for (uint32_t y = 0; done && y < size; y++) {
        for (uint32_t x = 0; x < size; x += width) {
            memcpy(bough_image_at(tile, x, size - 1 - y), bough_image_at(&image, 0, y % height),
                   (size_t)width * 4);
        }
    }
    bough_image_release(&image);
    return done;
}

bool bough_bark_from_photo(const bough_source *source, bough_bark_point *points, uint32_t size,
                           bough_error *error) {
    const bough_bark_params *params = source->merged;
    bough_image tile = {0};
    bool done = read_tile(source, params->image, BOUGH_IMAGE_TILING_COLOR, size, &tile, error);
    for (size_t i = 0; done && i < (size_t)size * size; i++) {
        const uint8_t *pixel = &tile.pixels[i * 4];
        points[i] = (bough_bark_point){bough_color_load(pixel), (float)(pixel[0] + pixel[1]) / 1000,
                                       params->roughness};
    }
    bough_image_release(&tile);
    return done;
}

/* The slopes of a real surface have no curl: x's change along y equals y's change along x. Whether the two
 * agree or oppose tells which way green points. Here it is true if it points to later rows. */
static bool green_follows_rows(const bough_image *map) {
    int64_t agreement = 0;
    for (uint32_t y = 1; y + 1 < map->height; y++) {
        for (uint32_t x = 1; x + 1 < map->width; x++) {
            int red = bough_image_at(map, x, y + 1)[0] - bough_image_at(map, x, y - 1)[0];
            int green = bough_image_at(map, x + 1, y)[1] - bough_image_at(map, x - 1, y)[1];
            agreement += (int64_t)red * green;
        }
    }
    return agreement >= 0;
}

static bool apply_normals(const bough_source *source, const bough_image *normals, bough_error *error) {
    const bough_bark_params *params = source->merged;
    bough_image map = {0};
    bool done = read_tile(source, params->normal_image, BOUGH_IMAGE_TILING_DATA, normals->width, &map, error);
    bool invert =
        params->normal_green == GREEN_AUTO ? green_follows_rows(&map) : params->normal_green == GREEN_UP;
    for (size_t i = 0; done && i < (size_t)map.width * map.height * 4; i += 4) {
        normals->pixels[i] = map.pixels[i];
        normals->pixels[i + 1] = (uint8_t)(invert ? 255 - map.pixels[i + 1] : map.pixels[i + 1]);
    }
    bough_image_release(&map);
    return done;
}

static bool apply_roughness(const bough_source *source, const bough_image *normals, bough_error *error) {
    const bough_bark_params *params = source->merged;
    bough_image map = {0};
    bool done =
        read_tile(source, params->roughness_image, BOUGH_IMAGE_TILING_DATA, normals->width, &map, error);
    for (size_t i = 0; done && i < (size_t)map.width * map.height * 4; i += 4) {
        normals->pixels[i + 2] = map.pixels[i + 1];
    }
    bough_image_release(&map);
    return done;
}

bool bough_bark_apply_maps(const bough_source *source, const bough_image *normals, bough_error *error) {
    const bough_bark_params *params = source->merged;
    return (!params->normal_image[0] || apply_normals(source, normals, error)) &&
           (!params->roughness_image[0] || apply_roughness(source, normals, error));
}
