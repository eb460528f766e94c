/* The public calls, and the checks on what they are given. */
#include "compiler/canopy/tiles.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"

/* What 12 bits in a 16-bit file come to. */
#define NEARLY_BLACK 16

bough_canopy_def bough_default_canopy_def(void) {
    return (bough_canopy_def){0};
}

static bool check_scale(const bough_canopy_def *def, bough_error *error) {
    if (!def || def->metres_per_pixel == 0) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the image's scale is missing: set metres_per_pixel");
    }
    return (def->metres_per_pixel >= (float)BOUGH_CANOPY_FINEST_SCALE &&
            def->metres_per_pixel <= (float)BOUGH_CANOPY_COARSEST_SCALE) ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "metres_per_pixel is %g, allowed is %g to %g",
                      def->metres_per_pixel, BOUGH_CANOPY_FINEST_SCALE, BOUGH_CANOPY_COARSEST_SCALE);
}

/* A sensor's raw counts would otherwise pass for a place without trees. Plain black is taken as blank. */
static bool check_exposure(bough_image image, const char *name, bough_error *error) {
    size_t size = (size_t)image.width * image.height * 4;
    int brightest = 0;
    for (size_t i = 0; i < size && brightest <= NEARLY_BLACK; i++) {
        brightest = i % 4 != 3 && image.pixels[i] > brightest ? image.pixels[i] : brightest;
    }
    return brightest == 0 || brightest > NEARLY_BLACK ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                      "%s%sthe image is nearly black; if it holds a sensor's raw counts, such as 12 bits in "
                      "16, stretch them to the full range",
                      name, *name ? ": " : "");
}

static bool find(bough_canopy *canopy, bough_image image, const char *name, const bough_canopy_def *def,
                 bough_error *error) {
    bough_weights weights;
    if (!check_exposure(image, name, error) || !bough_weights_load(&weights, def->weights, error)) {
        return false;
    }
    bool ok = bough_run_tiles(canopy, image, &weights, def, BOUGH_TILE_HEIGHT, error);
    bough_weights_release(&weights);
    if (!ok) {
        bough_canopy_release(canopy);
    }
    return ok;
}

bool bough_canopy_find(bough_canopy *canopy, const uint8_t *rgba, uint32_t width, uint32_t height,
                       const bough_canopy_def *def, bough_error *error) {
    *canopy = (bough_canopy){0};
    if (!rgba) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "rgba is NULL");
    }
    if (width < 1 || height < 1 || width > BOUGH_CANOPY_MAX_SIDE || height > BOUGH_CANOPY_MAX_SIDE) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the image is %u x %u, allowed is 1 to %d a side",
                          width, height, BOUGH_CANOPY_MAX_SIDE);
    }
    return check_scale(def, error) &&
           find(canopy, (bough_image){(uint8_t *)rgba, width, height}, "", def, error);
}

bool bough_canopy_find_in_file(bough_canopy *canopy, const char *path, const bough_canopy_def *def,
                               bough_error *error) {
    *canopy = (bough_canopy){0};
    bough_image image = {0};
    bool ok = check_scale(def, error) && bough_image_read(&image, path, error) &&
              find(canopy, image, path, def, error);
    bough_image_release(&image);
    return ok;
}

void bough_canopy_release(bough_canopy *canopy) {
    bough_release(NULL, canopy->mask);
    bough_release(NULL, canopy->centres);
    *canopy = (bough_canopy){0};
}
