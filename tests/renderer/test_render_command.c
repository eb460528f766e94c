/* bough render, run as a user runs it. */
#include "compiler/image/image.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#define render(status, ...) run_program(status, "bough", "render", __VA_ARGS__)

/* Without textures, which would take most of the time. */
static void save_seed(const char *path, const char *xml) {
    test_seed seed = seed_from_xml(xml);
    assert_true(bough_write_file(path, seed.compiled.bytes, seed.compiled.size, NULL));
    release_seed(&seed);
}

static void save_sapling(void) {
    save_seed("a.seed", "<tree><trunk length='4'/><level><leaves/></level></tree>");
}

static bough_image load_picture(const char *path) {
    bough_image image;
    assert_true(bough_image_read(&image, path, NULL));
    return image;
}

/* How many rows have something in them, between two columns. */
static uint32_t drawn_height(const bough_image *image, uint32_t left, uint32_t right) {
    uint32_t rows = 0;
    for (uint32_t y = 0; y < image->height; y++) {
        bool drawn = false;
        for (uint32_t x = left; x < right; x++) {
            drawn |= bough_image_at(image, x, y)[3] > 0;
        }
        rows += drawn;
    }
    return rows;
}

static void test_grid_of_variants_fills_a_picture_of_any_size(void **state) {
    (void)state;
    save_sapling();
    render(0, "a.seed", "-o", "a.png", "--size", "61X47", "--variants", "4", "--rows", "2", "--view",
           "below");
    bough_image image = load_picture("a.png");
    assert_true(image.width == 61 && image.height == 47);
    for (uint32_t i = 0; i < 61 * 47; i++) {
        assert_true(image.pixels[i * 4 + 1] > 0 && image.pixels[i * 4 + 3] == 255);
    }
    assert_memory_not_equal(bough_image_at(&image, 0, 10), bough_image_at(&image, 31, 10), 120);
    bough_image_release(&image);
}

static void test_files_stand_in_order_at_true_size(void **state) {
    (void)state;
    save_seed("tall.seed", "<tree><trunk length='8' radius='1' noise='0' radius_curve='1'/></tree>");
    save_seed("short.seed", "<tree><trunk length='4' radius='1' noise='0' radius_curve='1'/></tree>");
    render(0, "--transparent", "tall.seed", "short.seed", "--size", "128x128", "--supersample", "2", "-o",
           "a.png");
    bough_image image = load_picture("a.png");
    assert_float_equal((float)drawn_height(&image, 0, 58) / (float)drawn_height(&image, 70, 128), 2, 0.3);
    assert_in_range(drawn_height(&image, 0, 128), 100, 124);
    bough_image_release(&image);
}

static void test_each_view_is_of_the_tree(void **state) {
    (void)state;
    save_sapling();
    const char *const views[] = {"whole", "trunk", "fork"};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        render(0, "a.seed", "-o", "a.png", "--size", "48x48", "--transparent", "--view", views[i],
               "--azimuth", "-70");
        bough_image image = load_picture("a.png");
        assert_true(drawn_height(&image, 20, 28) > 30);
        bough_image_release(&image);
    }
}

static void test_bad_options_are_named(void **state) {
    (void)state;
    const char *const bad[][2] = {{"--size", "100"},     {"--size", "0x10"},    {"--size", "10x10x"},
                                  {"--size", "1.5x9"},   {"--size", "9000x10"}, {"--size", "8000x8000"},
                                  {"--sun", "1,0,0"},    {"--sun", "1,1"},      {"--sun", "1,nan,1"},
                                  {"--sun", "0,5,1,0"},  {"--season", "2"},     {"--view", "side"},
                                  {"--variants", "101"}, {"--lod", "9"}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_contains(render(2, "a.seed", "-o", "a.png", bad[i][0], bad[i][1])->err, bad[i][0]);
    }
    assert_contains(render(2, "-o", "a.png")->err, "FILE is missing");
    assert_contains(render(2, "a.seed", "b.seed", "--variants", "51", "-o", "a.png")->err, "at most 100");
    assert_int_equal(count_files(), 0);
}

static void test_failure_keeps_what_was_there(void **state) {
    (void)state;
    save_sapling();
    save_text("a.png", "old");
    assert_contains(render(1, "a.seed", "missing.seed", "-o", "a.png")->err, "missing.seed");
    assert_contains(render(1, "a.seed", "-o", "a.png", "--max-triangles", "5")->err, "a.seed");
    assert_file_holds("a.png", "old");
    save_seed("seed.png", "<tree/>");
    assert_contains(render(1, "a.seed", "seed.png", "-o", "seed.png", "--size", "8x8")->err, "overwrite");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(test_grid_of_variants_fills_a_picture_of_any_size),
        scratch_test(test_files_stand_in_order_at_true_size),
        scratch_test(test_each_view_is_of_the_tree),
        scratch_test(test_bad_options_are_named),
        scratch_test(test_failure_keeps_what_was_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
