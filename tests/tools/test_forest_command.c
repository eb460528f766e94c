/* bough forest, run as a user runs it. */
#include "compiler/image/image.h"
#include "support/forests.h"
#include "support/programs.h"
#include "support/trees.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char sample[] = BOUGH_SOURCE_DIR "/../shared/samples/aerial/images/claremont_2018_33.jpg";

#define forest(status, ...)                                                                                  \
    run_program(status, "bough", "forest", "--params", "mix.xml", "--metres-per-pixel", "0.6", __VA_ARGS__)

static void save_grey(const char *path, const uint8_t *pixels, uint32_t width, uint32_t height) {
    size_t size = 0;
    uint8_t *png = bough_image_encode_png(pixels, width, height, 1, &size, NULL);
    assert_true(png && bough_write_file(path, png, size, NULL));
    free(png);
}

static void save_plain(const char *path, uint8_t value, uint32_t width, uint32_t height) {
    static uint8_t pixels[128 * 128];
    save_grey(path, memset(pixels, value, sizeof pixels), width, height);
}

static void save_mix(void) {
    save_text("tree.xml",
              "<tree name='Sapling'><trunk length='6'/><level count='6'><leaves/></level></tree>");
    save_text("mix.xml", "<forest><species file='tree.xml'/></forest>");
}

/* Checks each row of trees.csv against the masks, and returns how many there are. */
static int check_rows(const bough_mask *mask, const bough_mask *exclusion, double height) {
    bough_bytes table = load_bytes("trees.csv");
    assert_memory_equal(table.data, "x,z,", 4);
    int rows = 0;
    for (char *at = strchr((char *)table.data, '\n'); at && at[1]; at = strchr(at, '\n'), rows++) {
        double x = strtod(at + 1, &at);
        double z = strtod(at + 1, &at);
        assert_near(strtod(at + 1, &at), height, 0.001);
        assert_true(mask_holds(mask, x, z));
        assert_false(exclusion && mask_holds(exclusion, x, z));
    }
    bough_bytes_release(&table);
    return rows;
}

static void a_mask_becomes_each_kind_of_file(void **state) {
    (void)state;
    bough_mask masks[2] = {patchy_mask(200, 0.6f, 1), patchy_mask(200, 0.6f, 2)};
    save_mix();
    save_grey("mask.png", masks[0].pixels, 200, 200);
    save_grey("roads.png", masks[1].pixels, 200, 200);
    save_plain("ground.png", 51, 10, 10);
    forest(0, "--mask", "mask.png", "-o", "trees.csv");
    int count = check_rows(masks, NULL, 0);
    forest(0, "--mask", "mask.png", "--exclude", "roads.png", "--heights", "ground.png", "--height-range",
           "100", "-o", "trees.csv");
    assert_in_range(check_rows(masks, masks + 1, 20), 10, count - 1);
    forest(0, "--mask", "mask.png", "--variants", "2", "-o", "trees.forest");
    bough_forest *loaded = bough_forest_load("trees.forest", NULL, NULL);
    assert_int_equal(bough_forest_describe(loaded).tree_count, count);
    assert_int_equal(bough_forest_describe(loaded).model_count, 2);
    bough_forest_close(loaded);
    forest(0, "--mask", "mask.png", "--no-textures", "-o", "trees.glb");
    forest(0, "roads.png", "--mask", "mask.png", "--placement", "pattern", "--no-textures", "--size", "64x40",
           "--wind", "8", "-o", "trees.png");
    bough_image picture;
    assert_true(bough_image_read(&picture, "trees.png", NULL));
    int green = 0;
    for (size_t i = 0; i < (size_t)64 * 40; i++) {
        green += picture.pixels[4 * i + 1] > picture.pixels[4 * i + 2] + 15;
    }
    assert_in_range(green, 20, 64 * 20);
    bough_image_release(&picture);
    free((void *)masks[0].pixels);
    free((void *)masks[1].pixels);
}

static void an_empty_mask_gives_an_empty_forest_and_says_so(void **state) {
    (void)state;
    save_mix();
    save_plain("mask.png", 0, 32, 32);
    const char *outputs[] = {"a.csv", "a.forest", "a.glb", "a.png"};
    for (int i = 0; i < 4; i++) {
        const program_result *result =
            forest(0, "--mask", "mask.png", "--no-textures", "--size", "16x16", "-o", outputs[i]);
        assert_contains(result->err, "mask.png: the mask is empty, so the forest is empty");
        assert_string_equal(result->out, "0 trees\n");
    }
    assert_file_holds("a.csv", "x,z,y,species,variant,rotation,scale\n");
    bough_forest *loaded = bough_forest_load("a.forest", NULL, NULL);
    assert_int_equal(bough_forest_describe(loaded).tree_count, 0);
    bough_forest_close(loaded);
}

static void bad_input_is_named_and_nothing_is_written(void **state) {
    (void)state;
    save_mix();
    save_plain("image.png", 90, 64, 64);
    save_plain("mask.png", 255, 64, 32);
    save_plain("ones.png", 1, 64, 64);
    save_text("broken.jpg", "not a picture");
    int files = count_files();
    assert_contains(forest(1, "image.png", "--mask", "mask.png", "-o", "a.csv")->err,
                    "mask.png: the mask is 64 x 32, but must be the size of image.png, 64 x 64");
    assert_contains(forest(1, "--mask", "mask.png", "--exclude", "image.png", "-o", "a.csv")->err,
                    "image.png: ");
    assert_contains(forest(1, "--mask", "ones.png", "-o", "a.csv")->err, "brightest pixel is 1");
    assert_contains(forest(1, "broken.jpg", "-o", "a.csv")->err, "broken.jpg: ");
    assert_contains(
        forest(1, "image.png", "--heights", "mask.png", "--height-range", "9", "-o", "a.csv")->err,
        "proportions");
    assert_contains(
        forest(1, "--mask", "mask.png", "--no-textures", "--size", "16x16", "-o", "mask.png")->err,
        "mask.png");
    assert_contains(forest(2, "-o", "a.csv")->err, "IMAGE");
    assert_contains(forest(2, "--mask", "mask.png", "--placement", "detected", "-o", "a.csv")->err, "IMAGE");
    assert_contains(run_program(2, "bough", "forest", "image.png", "-o", "a.csv")->err, "scale is missing");
    assert_int_equal(count_files(), files);
}

static const char *plant_site(int status, const char *site) {
    char text[400];
    snprintf(text, sizeof text, "<forest>\n%s<species file='../tree.xml'/></forest>", site);
    save_text("maps/site.xml", text);
    const program_result *result =
        run_program(status, "bough", "forest", "--params", "maps/site.xml", "-o", "trees.csv");
    return status == 0 ? result->out : result->err;
}

static void a_site_names_its_files_and_corrects_them_by_strokes(void **state) {
    (void)state;
    static uint8_t right[128][128];
    for (int row = 0; row < 128; row++) {
        memset(&right[row][64], 255, 64);
    }
    save_mix();
    assert_int_equal(mkdir("maps", 0700), 0);
    save_plain("maps/full.png", 255, 128, 128);
    save_plain("maps/lawn.png", 120, 128, 128);
    plant_site(0, "<site mask='full.png' metres_per_pixel='1'>"
                  "<stroke erase='true' points='0 0 64; 0 128 64'/></site>");
    assert_in_range(check_rows(&(bough_mask){right[0], {128, 128, 0, 0, 1}}, NULL, 0), 100, 300);
    assert_string_equal(plant_site(0, "<site image='lawn.png'/>"), "0 trees\n");
    assert_string_equal(plant_site(0, "<site image='lawn.png'><stroke points='50 50 5'/></site>"),
                        "1 tree\n");
    /* A row of 60 m, with a tree every 7.5 to 10 m. */
    plant_site(0, "<site image='lawn.png'><stroke points='100 10 4; 100 110 4'/></site>");
    assert_in_range(check_rows(&(bough_mask){right[0], {128, 128, 0, 0, 0.6f}}, NULL, 0), 6, 9);
    assert_contains(plant_site(1, ""), "no <site>");
    assert_contains(plant_site(1, "<site image='none.png'/>"), "maps/none.png");
    assert_contains(plant_site(1, "<site mask='full.png'><stroke points='1 2'/></site>"), "site.xml:2: ");
}

static void trees_from_an_image_stand_in_its_canopy(void **state) {
    (void)state;
    if (access(sample, R_OK) != 0) {
        skip();
    }
    run_program(0, "bough", "canopy", sample, "--metres-per-pixel", "0.6", "-o", "mask.png");
    run_program(0, "bough", "forest", sample, "--metres-per-pixel", "0.6", "-o", "trees.csv");
    bough_image image;
    assert_true(bough_image_read(&image, "mask.png", NULL));
    for (size_t i = 0; i < (size_t)256 * 256; i++) {
        image.pixels[i] = image.pixels[4 * i];
    }
    /* People marked 110 trees there. */
    assert_in_range(check_rows(&(bough_mask){image.pixels, {256, 256, 0, 0, 0.6f}}, NULL, 0), 70, 160);
    bough_image_release(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_mask_becomes_each_kind_of_file),
        scratch_test(an_empty_mask_gives_an_empty_forest_and_says_so),
        scratch_test(bad_input_is_named_and_nothing_is_written),
        scratch_test(a_site_names_its_files_and_corrects_them_by_strokes),
        scratch_test(trees_from_an_image_stand_in_its_canopy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
