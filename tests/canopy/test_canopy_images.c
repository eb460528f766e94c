/* What bough_canopy_find makes of images of every kind, size and scale. */
#include "canopy/accuracy.h"
#include "canopy/aerial.h"
#include "compiler/canopy/view.h"
#include "runtime/base/memory.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

#define METRES 114.0f /* six trees each way */

static bough_canopy find_in_park(float scale) {
    uint32_t side = (uint32_t)lroundf(METRES / scale);
    bough_image image = draw_park(side, side, scale);
    bough_canopy canopy = find_canopy(image, scale);
    bough_image_release(&image);
    return canopy;
}

static uint8_t mask_at(const bough_canopy *canopy, float x, float z, float scale) {
    return canopy->mask[(size_t)(z / scale) * canopy->width + (size_t)(x / scale)];
}

static void each_tree_of_a_park_is_found(void **state) {
    (void)state;
    bough_canopy canopy = find_in_park(PARK_SCALE);
    bough_tree_centre plots[36];
    for (int i = 0; i < 36; i++) {
        int row = i / 6;
        plots[i] =
            (bough_tree_centre){((float)(i % 6) + 0.5f) * METRES / 6, ((float)row + 0.5f) * METRES / 6, 0};
    }
    assert_true(count_matches(canopy.centres, canopy.centre_count, plots, 36) >= 34);
    assert_true(canopy.centre_count <= 40);
    for (size_t i = 0; i < canopy.centre_count; i++) {
        const bough_tree_centre *centre = &canopy.centres[i];
        assert_int_equal(mask_at(&canopy, centre->x, centre->z, PARK_SCALE), 255);
        assert_true(centre->score > 0 && centre->score <= 1);
        assert_true(i == 0 || centre[-1].z <= centre->z);
    }
    bough_canopy_release(&canopy);
}

static void other_scales_give_the_same_trees(void **state) {
    (void)state;
    const float scales[] = {0.15f, 0.5f, 1};
    bough_canopy usual = find_in_park(PARK_SCALE);
    for (size_t i = 0; i < BOUGH_COUNT_OF(scales); i++) {
        bough_canopy other = find_in_park(scales[i]);
        assert_int_equal(other.width, lroundf(METRES / scales[i]));
        accuracy counts = {0};
        for (uint32_t y = 0; y < usual.height; y++) {
            for (uint32_t x = 0; x < usual.width; x++) {
                bool here = usual.mask[y * usual.width + x];
                bool there = mask_at(&other, ((float)x + 0.5f) * PARK_SCALE, ((float)y + 0.5f) * PARK_SCALE,
                                     scales[i]);
                counts.pixels_in_both += here && there;
                counts.pixels_in_either += here || there;
            }
        }
        assert_true(accuracy_iou(counts) > 0.85);
        assert_true(count_matches(other.centres, other.centre_count, usual.centres, usual.centre_count) >=
                    34);
        bough_canopy_release(&other);
    }
    bough_canopy_release(&usual);
}

/* Red rises across the image and green down it, so a pixel's colour says where it was taken. */
static void resampling_shifts_nothing(void **state) {
    (void)state;
    const double zooms[] = {0.25, 0.7, 1, 3};
    bough_image image;
    assert_true(bough_image_create(&image, 128, 128, NULL));
    for (uint32_t i = 0; i < 128 * 128; i++) {
        memcpy(image.pixels + (size_t)i * 4, (uint8_t[]){i % 128 * 2, i / 128 * 2, 255, 255}, 4);
    }
    for (size_t i = 0; i < BOUGH_COUNT_OF(zooms); i++) {
        bough_view view = bough_view_of(image, zooms[i]);
        bough_view_reader *reader = bough_view_open(&view, 16, 17, NULL);
        float rgb[3];
        bough_view_read(reader, 20, rgb);
        assert_float_equal((rgb[0] + 1) * 127.5 / 2, (16.5 / zooms[i] - 0.5), 0.05);
        assert_float_equal((rgb[1] + 1) * 127.5 / 2, (20.5 / zooms[i] - 0.5), 0.05);
        assert_float_equal(rgb[2], 1, 1e-5);
        bough_view_close(reader);
    }
    bough_image_release(&image);
}

static void transparent_pixels_hold_no_trees(void **state) {
    (void)state;
    bough_image image = draw_park(96, 96, PARK_SCALE);
    for (uint32_t i = 0; i < 96 * 48; i++) {
        image.pixels[i * 4 + 3] = 0;
    }
    bough_canopy canopy = find_canopy(image, PARK_SCALE);
    assert_null(memchr(canopy.mask, 255, (size_t)96 * 48));
    assert_true(canopy.centre_count >= 3 && canopy.centres[0].z >= 48 * PARK_SCALE);
    bough_canopy_release(&canopy);
    bough_image_release(&image);
}

static void lawns_water_and_blanks_hold_no_trees(void **state) {
    (void)state;
    const uint8_t colours[][3] = {{80, 140, 60}, {45, 80, 40}, {60, 110, 95},
                                  {20, 45, 35},  {0, 0, 0},    {255, 255, 255}};
    bough_image image;
    assert_true(bough_image_create(&image, 160, 160, NULL));
    for (size_t i = 0; i < BOUGH_COUNT_OF(colours); i++) {
        for (size_t byte = 0; byte < (size_t)160 * 160 * 4; byte++) {
            image.pixels[byte] = byte % 4 == 3 ? 255 : colours[i][byte % 4];
        }
        bough_canopy canopy = find_canopy(image, PARK_SCALE);
        assert_true(canopy_share(&canopy) == 0);
        assert_int_equal(canopy.centre_count, 0);
        bough_canopy_release(&canopy);
    }
    bough_image_release(&image);
}

static void the_mask_is_whole_at_awkward_sizes(void **state) {
    (void)state;
    const struct {
        uint32_t width, height;
        float scale;
    } cases[] = {{1, 1, 0.6f}, {1, 1, 0.01f}, {1, 1, 5}, {2100, 1, 0.6f}, {3, 1100, 0.59f}, {17, 33, 2}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        bough_image image = draw_park(cases[i].width, cases[i].height, cases[i].scale);
        bough_canopy canopy = find_canopy(image, cases[i].scale);
        assert_true(canopy.width == image.width && canopy.height == image.height);
        for (size_t pixel = 0; pixel < (size_t)image.width * image.height; pixel++) {
            assert_true(canopy.mask[pixel] == 0 || canopy.mask[pixel] == 255);
        }
        bough_canopy_release(&canopy);
        bough_image_release(&image);
    }
}

static void assert_refused(const uint8_t *rgba, uint32_t width, float scale, const char *words) {
    bough_canopy canopy;
    bough_error error;
    assert_false(
        bough_canopy_find(&canopy, rgba, width, 1, &(bough_canopy_def){.metres_per_pixel = scale}, &error));
    assert_int_equal(error.status, BOUGH_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, words));
    assert_null(canopy.mask);
}

static void bad_arguments_are_named(void **state) {
    (void)state;
    const uint8_t pixel[] = {90, 90, 90, 255};
    assert_refused(pixel, 1, 0, "scale is missing");
    assert_refused(pixel, 1, -1, "allowed is 0.01 to 5");
    assert_refused(pixel, 1, 60, "allowed is 0.01 to 5");
    assert_refused(pixel, 1, NAN, "allowed is 0.01 to 5");
    assert_refused(pixel, 0, 1, "0 x 1");
    assert_refused(pixel, BOUGH_CANOPY_MAX_SIDE + 1, 1, "65536 a side");
    assert_refused(NULL, 1, 1, "NULL");
    assert_refused((const uint8_t[]){3, 9, 5, 255}, 1, 1, "nearly black");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tree_of_a_park_is_found),
        cmocka_unit_test(other_scales_give_the_same_trees),
        cmocka_unit_test(resampling_shifts_nothing),
        cmocka_unit_test(transparent_pixels_hold_no_trees),
        cmocka_unit_test(lawns_water_and_blanks_hold_no_trees),
        cmocka_unit_test(the_mask_is_whole_at_awkward_sizes),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
