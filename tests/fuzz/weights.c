#include "compiler/canopy/tiles.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "runtime/base/hash.h"

#include <stdlib.h>

enum {
    WIDTH = 12,
    HEIGHT = 9
};

static void find_trees(const bough_weights *weights) {
    uint8_t pixels[HEIGHT * WIDTH * 4];
    for (uint32_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(bough_hash(i) >> (i % 4 == 1 ? 24 : 25) | (i % 4 == 3 ? 255 : 0));
    }
    bough_canopy_def def = {.metres_per_pixel = 0.5f, .threads = 1};
    bough_canopy canopy = {0};
    bough_error error;
    bough_image image = {pixels, WIDTH, HEIGHT};
    assert_succeeds(bough_run_tiles(&canopy, image, weights, &def, BOUGH_TILE_HEIGHT, &error), error);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_true(canopy.mask[i] == 0 || canopy.mask[i] == 255);
    }
    for (size_t i = 0; i < canopy.centre_count; i++) {
        assert_between(canopy.centres[i].x / def.metres_per_pixel, 0, WIDTH);
        assert_between(canopy.centres[i].z / def.metres_per_pixel, 0, HEIGHT);
        assert_between(canopy.centres[i].score, 0, 1);
    }
    bough_canopy_release(&canopy);
}

static bool run(const uint8_t *data, size_t size) {
    uint8_t *bytes = sealed_copy(data, size);
    bough_error error = {0};
    bough_weights weights;
    bool parsed = accepted(bough_weights_parse(&weights, bytes, size, &error), &error);
    free(bytes);
    if (parsed) {
        find_trees(&weights);
    }
    bough_weights_release(&weights);
    return parsed;
}

static void save_samples(const char *folder) {
    copy_file(folder, DATA "canopy/canopy.weights");
}

const fuzz_target weights_target = {"weights", run, save_samples, .reads_xml = false};
