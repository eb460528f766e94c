/* bough canopy, as a user runs it. */
#include "canopy/aerial.h"
#include "compiler/io/file.h"
#include "support/programs.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char park[] = BOUGH_SOURCE_DIR "/tests/canopy/park.png";
static const char park_16_bit[] = BOUGH_SOURCE_DIR "/tests/canopy/park-16-bit.png";
static const char weights[] = BOUGH_SOURCE_DIR "/data/canopy/canopy.weights";

#define run_canopy(status, image, ...)                                                                       \
    run_program(status, "bough", "canopy", image, "--metres-per-pixel", "0.6", __VA_ARGS__)
#define assert_says(text, words) assert_non_null(strstr(text, words))

static bough_image read_image(const char *path) {
    bough_image image;
    assert_true(bough_image_read(&image, path, NULL));
    return image;
}

static void save_png(const char *path, const uint8_t *pixels, bough_image size, uint32_t channels) {
    bough_file file = {.path = path};
    file.bytes = bough_image_encode_png(pixels, size.width, size.height, channels, &file.size, NULL);
    assert_true(bough_write_files(&file, 1, NULL));
    free((void *)file.bytes);
}

static void assert_mask_file(const char *path, const bough_canopy *expected) {
    bough_bytes file = load_bytes(path);
    assert_memory_equal(file.data + 24, "\x08\x00", 2); /* the PNG's depth, and its code for grey */
    bough_image mask = read_image(path);
    assert_true(mask.width == expected->width && mask.height == expected->height);
    for (size_t i = 0; i < (size_t)mask.width * mask.height; i++) {
        assert_int_equal(mask.pixels[4 * i], expected->mask[i]);
    }
    bough_image_release(&mask);
    bough_bytes_release(&file);
}

static void it_writes_the_mask_and_the_centres(void **state) {
    (void)state;
    bough_image image = read_image(park);
    bough_canopy canopy = find_canopy(image, PARK_SCALE);
    assert_true(canopy.centre_count >= 3);
    const program_result *result = run_canopy(0, park, "-o", "mask.png", "--centres", "trees.csv", "--json");
    assert_int_equal(strtol(strchr(strstr(result->out, "\"trees\""), ':') + 1, NULL, 10),
                     canopy.centre_count);
    assert_mask_file("mask.png", &canopy);
    bough_bytes table = load_bytes("trees.csv");
    assert_memory_equal(table.data, "x,z,score\n", 10);
    assert_float_equal(strtof(bough_bytes_text(&table) + 10, NULL), canopy.centres[0].x, 0.001);
    bough_bytes_release(&table);
    bough_canopy_release(&canopy);
    bough_image_release(&image);
}

static void rgba_and_16_bit_files_give_the_same_mask(void **state) {
    (void)state;
    bough_image image = read_image(park);
    bough_canopy canopy = find_canopy(image, PARK_SCALE);
    save_png("rgba.png", image.pixels, image, 4);
    run_canopy(0, "rgba.png", "-o", "from-rgba.png");
    assert_mask_file("from-rgba.png", &canopy);
    run_canopy(0, park_16_bit, "-o", "from-16-bit.png", "--weights", weights);
    assert_mask_file("from-16-bit.png", &canopy);
    bough_canopy_release(&canopy);
    bough_image_release(&image);
}

static void trees_are_found_in_a_grey_file(void **state) {
    (void)state;
    bough_image image = draw_park(128, 128, PARK_SCALE);
    bough_canopy in_colour = find_canopy(image, PARK_SCALE);
    for (size_t i = 0; i < (size_t)128 * 128; i++) {
        const uint8_t *pixel = image.pixels + 4 * i;
        image.pixels[i] = (uint8_t)((3 * pixel[0] + 6 * pixel[1] + pixel[2]) / 10);
    }
    save_png("grey.png", image.pixels, image, 1);
    bough_canopy in_grey;
    assert_true(bough_canopy_find_in_file(&in_grey, "grey.png",
                                          &(bough_canopy_def){.metres_per_pixel = PARK_SCALE}, NULL));
    assert_float_equal((canopy_share(&in_grey) / canopy_share(&in_colour)), 1, 0.2);
    bough_canopy_release(&in_grey);
    bough_canopy_release(&in_colour);
    bough_image_release(&image);
}

static void an_empty_mask_is_reported(void **state) {
    (void)state;
    save_png("blank.png", (const uint8_t[]){200}, (bough_image){NULL, 1, 1}, 1);
    assert_says(run_canopy(0, "blank.png", "-o", "mask.png")->err, "no trees were found");
}

static void faults_are_named_and_nothing_is_lost(void **state) {
    (void)state;
    save_text("old.png", "old");
    assert_says(run_program(2, "bough", "canopy", park, "-o", "old.png")->err, "--metres-per-pixel");
    assert_says(run_canopy(2, park, "-o", "mask.jpg")->err, ".png");
    assert_says(run_canopy(2, park, "-o", "old.png", "--centres", "old.png")->err, ".csv");
    assert_says(run_canopy(1, "absent.jpg", "-o", "old.png")->err, "absent.jpg: cannot open");
    assert_says(run_canopy(1, "old.png", "-o", "mask.png")->err, "old.png: not a PNG");
    assert_says(run_canopy(1, park, "-o", "old.png", "--weights", "old.png")->err,
                "old.png: not a weights file");
    assert_file_holds("old.png", "old");
    assert_int_equal(count_files(), 1);
    save_png("photo.png", (const uint8_t[]){200}, (bough_image){NULL, 1, 1}, 1);
    assert_says(run_canopy(1, "photo.png", "-o", "./photo.png")->err, "overwrite the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_writes_the_mask_and_the_centres),
        scratch_test(rgba_and_16_bit_files_give_the_same_mask),
        scratch_test(trees_are_found_in_a_grey_file),
        scratch_test(an_empty_mask_is_reported),
        scratch_test(faults_are_named_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
