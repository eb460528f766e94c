/* The network, its tiles and its accuracy. */
#include "canopy/accuracy.h"
#include "canopy/aerial.h"
#include "compiler/canopy/network.h"
#include "compiler/canopy/tiles.h"
#include "runtime/base/memory.h"
#include "runtime/seed/cursor.h"
#include "support/programs.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define VALIDATION_TILES BOUGH_SOURCE_DIR "/../shared/samples/aerial/val.txt"

static bough_weights weights;

static bough_logits run_network(const bough_view *view, bough_area area) {
    bough_logits logits = {area, calloc(bough_logit_count(area), sizeof(float))};
    assert_true(bough_network_run(&weights, view, &logits, NULL));
    return logits;
}

/* New weights need new logits: data/canopy/reference.py --logits park.png park.logits */
static void logits_match_pytorch(void **state) {
    (void)state;
    bough_image image;
    assert_true(bough_image_read(&image, BOUGH_SOURCE_DIR "/tests/canopy/park.png", NULL));
    bough_bytes expected = load_bytes(BOUGH_SOURCE_DIR "/tests/canopy/park.logits");
    bough_view view = bough_view_of(image, 1);
    bough_logits logits = run_network(&view, (bough_area){0, 0, view.width, view.height});
    assert_int_equal(expected.size, bough_logit_count(logits.area) * sizeof(float));
    float worst = 0;
    for (size_t i = 0; i < bough_logit_count(logits.area); i++) {
        float gap = fabsf(logits.cells[i] - bough_load_float(expected.data + i * sizeof(float)));
        assert_true(gap < 1e-3f);
        worst = fmaxf(worst, gap);
    }
    print_message("largest difference from PyTorch: %g\n", worst);
    free(logits.cells);
    bough_bytes_release(&expected);
    bough_image_release(&image);
}

static void assert_part_of(const bough_logits *part, const bough_logits *whole) {
    for (int y = part->area.top; y < part->area.bottom; y += 2) {
        for (int x = part->area.left; x < part->area.right; x += 2) {
            for (int i = 0; i < BOUGH_CELL_LOGITS; i++) {
                assert_true(fabsf(bough_logits_at(part, x, y)[i] - bough_logits_at(whole, x, y)[i]) < 1e-4f);
            }
        }
    }
}

static void any_area_gives_what_the_whole_does(void **state) {
    (void)state;
    const bough_area areas[] = {
        {96, 96, 112, 112}, {80, 112, 144, 160}, {0, 0, 16, 48}, {176, 208, 240, 240}};
    bough_image image = draw_park(235, 229, PARK_SCALE);
    bough_view view = bough_view_of(image, 1);
    bough_logits whole = run_network(&view, (bough_area){0, 0, view.width, view.height});
    for (size_t i = 0; i < BOUGH_COUNT_OF(areas); i++) {
        bough_logits part = run_network(&view, areas[i]);
        assert_part_of(&part, &whole);
        free(part.cells);
    }
    free(whole.cells);
    bough_image_release(&image);
}

static bough_canopy run_tiles(bough_image image, float scale, int tile_height, uint32_t threads) {
    bough_canopy canopy = {0};
    bough_canopy_def def = {.metres_per_pixel = scale, .threads = threads};
    assert_true(bough_run_tiles(&canopy, image, &weights, &def, tile_height, NULL));
    return canopy;
}

static void tiles_leave_no_seams_at_any_scale(void **state) {
    (void)state;
    const float scales[] = {PARK_SCALE, 0.37f, 1.3f};
    for (size_t i = 0; i < BOUGH_COUNT_OF(scales); i++) {
        bough_image image = draw_park((uint32_t)(151 / scales[i]), (uint32_t)(140 / scales[i]), scales[i]);
        bough_canopy whole = run_tiles(image, scales[i], BOUGH_TILE_HEIGHT, 1);
        bough_canopy tiled = run_tiles(image, scales[i], 80, 0);
        assert_memory_equal(whole.mask, tiled.mask, (size_t)image.width * image.height);
        assert_true(whole.centre_count > 20);
        assert_int_equal(whole.centre_count, tiled.centre_count);
        for (size_t tree = 0; tree < whole.centre_count; tree++) {
            assert_float_equal(whole.centres[tree].x, tiled.centres[tree].x, 0.01);
            assert_float_equal(whole.centres[tree].z, tiled.centres[tree].z, 0.01);
        }
        bough_canopy_release(&whole);
        bough_canopy_release(&tiled);
        bough_image_release(&image);
    }
}

static void threads_change_nothing(void **state) {
    (void)state;
    bough_image image = draw_park(100, 200, PARK_SCALE);
    bough_canopy one = run_tiles(image, PARK_SCALE, 80, 1);
    bough_canopy many = run_tiles(image, PARK_SCALE, 80, 3);
    assert_memory_equal(one.mask, many.mask, (size_t)image.width * image.height);
    assert_int_equal(one.centre_count, many.centre_count);
    assert_memory_equal(one.centres, many.centres, one.centre_count * sizeof *one.centres);
    bough_canopy_release(&one);
    bough_canopy_release(&many);
    bough_image_release(&image);
}

static void trees_are_matched_one_to_one(void **state) {
    (void)state;
    const bough_tree_centre labelled[] = {{0, 0, 0}, {8, 0, 0}, {50, 0, 0}};
    const bough_tree_centre found[] = {{3, 0, 0}, {-5, 0, 0}, {1, 0, 0}, {50, 6.1f, 0}};
    assert_int_equal(count_matches(found, 2, labelled, 3), 2);
    assert_int_equal(count_matches(found, 4, labelled, 3), 2);
}

static void it_is_accurate_on_an_unseen_city(void **state) {
    (void)state;
    if (access(VALIDATION_TILES, R_OK) != 0) {
        skip();
    }
    accuracy counts = measure_accuracy(VALIDATION_TILES, &(bough_canopy_def){.metres_per_pixel = 0.6f});
    print_message("IoU %.4f, F-score %.4f\n", accuracy_iou(counts), accuracy_f_score(counts));
    assert_true(accuracy_iou(counts) >= 0.72);
    assert_true(accuracy_f_score(counts) >= 0.70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logits_match_pytorch),
        cmocka_unit_test(any_area_gives_what_the_whole_does),
        cmocka_unit_test(tiles_leave_no_seams_at_any_scale),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(trees_are_matched_one_to_one),
        cmocka_unit_test(it_is_accurate_on_an_unseen_city),
    };
    int failed = !bough_weights_load(&weights, NULL, NULL) || cmocka_run_group_tests(tests, NULL, NULL);
    bough_weights_release(&weights);
    return failed;
}
