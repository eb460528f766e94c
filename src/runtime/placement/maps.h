/* Looks places up in masks and height maps. */
#ifndef BOUGH_PLACEMENT_MAPS_H
#define BOUGH_PLACEMENT_MAPS_H

#include <bough/placement.h>

/* Pixel coordinates have 16 bits of fraction. Being whole numbers, they move exactly with a mask's corner. */
#define BOUGH_PIXEL 65536

typedef struct bough_mask_reader {
    const uint8_t *pixels;
    uint64_t width;
    uint64_t height;
    int64_t corner[2];
    double per_metre;
} bough_mask_reader;

typedef struct bough_mask_point {
    int64_t x;
    int64_t z;
} bough_mask_point;

static inline bool bough_in_world(float metres) {
    return metres >= -BOUGH_WORLD_LIMIT && metres <= BOUGH_WORLD_LIMIT;
}

bough_mask_reader bough_mask_reader_of(const bough_mask *mask);

static inline bough_mask_point bough_mask_locate(const bough_mask_reader *mask, float x, float z) {
    return (bough_mask_point){(int64_t)(x * mask->per_metre) - mask->corner[0],
                              (int64_t)(z * mask->per_metre) - mask->corner[1]};
}

static inline bool bough_mask_is_set(const bough_mask_reader *mask, int64_t x, int64_t z) {
    uint64_t column = (uint64_t)x / BOUGH_PIXEL;
    uint64_t row = (uint64_t)z / BOUGH_PIXEL;
    return column < mask->width && row < mask->height && mask->pixels[row * mask->width + column] >= 128;
}

/* How many of the four corners of a square are set. */
int bough_mask_corners(const bough_mask_reader *mask, bough_mask_point middle, int64_t half);

/* The same for a trunk, which takes up a little room so that the host's own rounding agrees with ours. */
static inline int bough_mask_under_trunk(const bough_mask_reader *mask, float x, float z) {
    const int64_t half = BOUGH_PIXEL / 128;
    bough_mask_point foot = bough_mask_locate(mask, x, z);
    uint64_t straddles =
        (uint64_t)(((foot.x - half) ^ (foot.x + half)) | ((foot.z - half) ^ (foot.z + half)));
    return straddles >= BOUGH_PIXEL ? bough_mask_corners(mask, foot, half)
                                    : 4 * bough_mask_is_set(mask, foot.x, foot.z);
}

float bough_height_at(const bough_height_map *map, float x, float z);

#endif
