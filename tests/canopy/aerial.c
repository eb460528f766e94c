#include "canopy/aerial.h"

#include "support/test.h"

#define PLOT 19.0f /* metres to each tree */

static float hashed(int x, int y, uint32_t salt) {
    uint32_t bits = ((uint32_t)x * 0x9e3779b1U) ^ ((uint32_t)y * 0x85ebca77U) ^ (salt * 0xc2b2ae3dU);
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)((bits ^ bits >> 13) & 0xffff) / 65535;
}

static float mottle(float x, float y) {
    int left = (int)x;
    int top = (int)y;
    float across = x - (float)left;
    float down = y - (float)top;
    return (hashed(left, top, 0) * (1 - across) + hashed(left + 1, top, 0) * across) * (1 - down) +
           (hashed(left, top + 1, 0) * (1 - across) + hashed(left + 1, top + 1, 0) * across) * down;
}

static void paint(uint8_t *pixel, float red, float green, float blue, float light) {
    pixel[0] = (uint8_t)(red * light);
    pixel[1] = (uint8_t)(green * light);
    pixel[2] = (uint8_t)(blue * light);
    pixel[3] = 255;
}

static void paint_park(uint8_t *pixel, float x, float z) {
    int column = (int)(x / PLOT);
    int row = (int)(z / PLOT);
    float grain = mottle(x / 1.3f, z / 1.3f);
    float radius = 3.5f + 2 * hashed(column, row, 1) + grain;
    float across = (x - ((float)column + 0.4f + 0.2f * hashed(column, row, 2)) * PLOT) / radius;
    float down = (z - ((float)row + 0.45f + 0.15f * hashed(column, row, 3)) * PLOT) / radius;
    if (across * across + down * down < 1) {
        paint(pixel, 70, 94, 62, 0.65f + 0.6f * grain + 0.25f * down);
    } else if (across * across + (down + 0.4f) * (down + 0.4f) < 1) {
        paint(pixel, 36, 44, 52, 0.9f + 0.2f * grain);
    } else if (column % 3 == 0) {
        paint(pixel, 104, 134, 84, 0.98f + 0.04f * grain);
    } else {
        paint(pixel, 160, 152, 138, 0.97f + 0.06f * grain);
    }
}

bough_image draw_park(uint32_t width, uint32_t height, float metres_per_pixel) {
    bough_image image;
    assert_true(bough_image_create(&image, width, height, NULL));
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            paint_park(bough_image_at(&image, x, y), ((float)x + 0.5f) * metres_per_pixel,
                       ((float)y + 0.5f) * metres_per_pixel);
        }
    }
    return image;
}

bough_canopy find_canopy(bough_image image, float metres_per_pixel) {
    bough_canopy_def def = bough_default_canopy_def();
    def.metres_per_pixel = metres_per_pixel;
    bough_canopy canopy;
    bough_error error;
    if (!bough_canopy_find(&canopy, image.pixels, image.width, image.height, &def, &error)) {
        fail_msg("%s", error.message);
    }
    return canopy;
}

double canopy_share(const bough_canopy *canopy) {
    size_t pixels = (size_t)canopy->width * canopy->height;
    size_t marked = 0;
    for (size_t i = 0; i < pixels; i++) {
        marked += canopy->mask[i] == 255;
    }
    return (double)marked / (double)pixels;
}
