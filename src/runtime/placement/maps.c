#include "runtime/placement/maps.h"

bough_mask_reader bough_mask_reader_of(const bough_mask *mask) {
    if (!mask->pixels) {
        return (bough_mask_reader){0};
    }
    return (bough_mask_reader){
        .pixels = mask->pixels,
        .width = mask->frame.width,
        .height = mask->frame.height,
        .corner = {(int64_t)mask->frame.left * BOUGH_PIXEL, (int64_t)mask->frame.top * BOUGH_PIXEL},
        .per_metre = BOUGH_PIXEL / (double)mask->frame.metres_per_pixel};
}

int bough_mask_corners(const bough_mask_reader *mask, bough_mask_point middle, int64_t half) {
    return bough_mask_is_set(mask, middle.x - half, middle.z - half) +
           bough_mask_is_set(mask, middle.x + half, middle.z - half) +
           bough_mask_is_set(mask, middle.x - half, middle.z + half) +
           bough_mask_is_set(mask, middle.x + half, middle.z + half);
}

/* The two pixels either side of a place along one axis, and the second one's share. */
typedef struct pixel_pair {
    size_t first;
    size_t second;
    float share;
} pixel_pair;

static pixel_pair pair_at(float metres, float metres_per_pixel, int32_t corner, uint32_t count) {
    int64_t place = (int64_t)(metres * (BOUGH_PIXEL / (double)metres_per_pixel)) -
                    (int64_t)corner * BOUGH_PIXEL - BOUGH_PIXEL / 2;
    int64_t last = (int64_t)(count - 1) * BOUGH_PIXEL;
    place = place < 0 ? 0 : place > last ? last : place;
    size_t first = (size_t)(place / BOUGH_PIXEL);
    return (pixel_pair){first, first + (place < last), (float)(place % BOUGH_PIXEL) / BOUGH_PIXEL};
}

static float blend(float from, float to, float share) {
    return from + (to - from) * share;
}

float bough_height_at(const bough_height_map *map, float x, float z) {
    const bough_map_frame *frame = &map->frame;
    pixel_pair across = pair_at(x, frame->metres_per_pixel, frame->left, frame->width);
    pixel_pair down = pair_at(z, frame->metres_per_pixel, frame->top, frame->height);
    const float *upper = map->heights + down.first * frame->width;
    const float *lower = map->heights + down.second * frame->width;
    return blend(blend(upper[across.first], upper[across.second], across.share),
                 blend(lower[across.first], lower[across.second], across.share), down.share);
}
