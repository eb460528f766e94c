/* Users' images: where they are found, how leaves are cut from them, and what is wrong with them. */
#include "compiler/painter/sheet.h"
#include "runtime/base/memory.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"
#include "support/textures.h"

#include <sys/stat.h>

#define SMALL "<spray resolution='64' sprites='1' frames='1'>"

/* An uncompressed, 32-bit TGA whose header claims this size. It holds 16 x 16 pixels, less `cut` bytes. */
static void save_tga(const char *path, uint16_t side, uint8_t border_alpha, size_t cut) {
    uint8_t bytes[18 + 16 * 16 * 4] = {[2] = 2, [16] = 32, [17] = 8};
    bytes[12] = bytes[14] = (uint8_t)side;
    bytes[13] = bytes[15] = (uint8_t)(side >> 8);
    for (size_t i = 0; i < 256; i++) {
        bytes[18 + i * 4 + 1] = 150;
        bytes[18 + i * 4 + 3] = i % 16 > 3 && i / 16 > 3 ? 255 : border_alpha;
    }
    assert_true(bough_write_file(path, bytes, sizeof bytes - cut, NULL));
}

static void images_are_relative_to_the_file_that_names_them(void **state) {
    (void)state;
    assert_int_equal(mkdir("trees", 0777) | mkdir("sprays", 0777), 0);
    save_tga("sprays/leaf.tga", 16, 0, 0);
    save_tga("trees/bark.tga", 16, 255, 0);
    save_text("sprays/a.xml", SMALL "<leaf image='leaf.tga'/></spray>");
    save_text("trees/a.xml", "<tree><bark resolution='16' image='bark.tga'/>"
                             "<spray file='..\\sprays\\a.xml' frames='3'/></tree>");
    test_seed made;
    bough_compile_def def = bough_default_compile_def();
    def.compress = false;
    assert_true(bough_compile_file("trees/a.xml", &def, &made.compiled, NULL));
    assert_int_equal(made.compiled.input_count, 4);
    assert_string_equal(made.compiled.inputs[3], "trees/../sprays/leaf.tga");
    made.seed = bough_seed_open(made.compiled.bytes, made.compiled.size, NULL, NULL);
    assert_int_equal(bough_seed_atlas(made.seed).sprites, 1);
    assert_int_equal(bough_seed_atlas(made.seed).frames, 3);
    assert_int_equal(
        ((const uint8_t *)bough_seed_texture(made.seed, BOUGH_TEXTURE_BARK_COLOR)->mips[0].bytes)[1], 150);
    release_seed(&made);
}

static void a_bad_image_names_the_line_and_the_file(void **state) {
    (void)state;
    save_text("text.png", "not a picture");
    save_text("empty.png", "");
    save_tga("cut.tga", 16, 0, 500);
    save_tga("nearly.tga", 16, 0, 3);
    save_tga("huge.tga", 20000, 0, 0);
    save_tga("solid.tga", 16, 255, 0);
    save_tga("leaf.tga", 16, 0, 0);
    save_text("inner.xml", "<spray>\n\n<leaf image='gone.png'/></spray>");
    save_text("loop.xml", "<spray file='loop.xml'/>");
    static const char *const cases[][2] = {
        {"<bark\nimage='gone.png'/>", "test.xml:2: gone.png: cannot open"},
        {"<bark resolution='16'\n\nnormal_image='text.png'/>", "test.xml:3: text.png: not a PNG"},
        {"<bark image='empty.png'/>", "test.xml:1: empty.png: not a PNG"},
        {"<bark image='.'/>", "test.xml:1: .: cannot read"},
        {"<spray>\n<leaf image='cut.tga'/></spray>", "test.xml:2: cut.tga: the image is damaged"},
        {"<spray>\n<leaf image='nearly.tga'/></spray>", "test.xml:2: nearly.tga: the image is damaged"},
        {"<spray>\n<leaf image='huge.tga'/></spray>", "test.xml:2: huge.tga: the image is 20000 x 20000"},
        {"<spray>\n<leaf image='solid.tga'/></spray>", "test.xml:2: solid.tga: nothing in it is transparent"},
        {"<spray><leaf image='leaf.tga'\nopacity_image='gone.png'/></spray>", "test.xml:2: gone.png"},
        {"<spray><leaf image='leaf.tga' piece='2'/></spray>", "leaf.tga: piece is 2, but the image has 1"},
        {"\n<spray file='inner.xml'/>", "test.xml:2: inner.xml:3: gone.png: cannot open"},
        {"\n<spray file='gone.xml'/>", "test.xml:2: gone.xml"},
        {"<spray file='loop.xml'/>", "loop.xml:1: file is not allowed"},
        {"<bark file='inner.xml'/>", "test.xml:1: inner.xml:1:"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        bough_error error = refusal_to_bake(cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

/* Four bars in two uneven rows, each with its number in red at its left end, and a speck. */
static bough_image sheet_of_bars(void) {
    static const uint32_t corners[4][2] = {{10, 14}, {60, 10}, {8, 60}, {55, 58}};
    bough_image sheet;
    assert_true(bough_image_create(&sheet, 100, 100, NULL));
    for (uint8_t bar = 0; bar < 4; bar++) {
        for (uint32_t i = 0; i < 30 * 12; i++) {
            uint8_t *pixel = bough_image_at(&sheet, corners[bar][0] + i % 30, corners[bar][1] + i / 30);
            pixel[0] = i % 30 == 0 ? bar + 1 : 0;
            pixel[3] = 255;
        }
    }
    bough_image_at(&sheet, 1, 1)[3] = 255;
    return sheet;
}

static void pieces_are_counted_in_reading_order_and_stood_up(void **state) {
    (void)state;
    for (uint32_t piece = 1; piece <= 4; piece++) {
        bough_image sheet = sheet_of_bars();
        assert_true(bough_sheet_isolate(&sheet, piece, NULL) && bough_sheet_trim(&sheet, 1, NULL));
        assert_true(sheet.width == 12 && sheet.height == 30);
        assert_int_equal(bough_image_at(&sheet, 5, 29)[0], piece);
        bough_image_release(&sheet);
    }
}

static void the_sample_leaves_work(void **state) {
    (void)state;
    need_sample_textures();
#define SHEET                                                                                                \
    "image='" SAMPLE_TEXTURES "LeafSet019_albedo.png' opacity_image='" SAMPLE_TEXTURES                       \
    "LeafSet019_opacity.png' stalk_side='right'"
    static const char *const attributes[] = {
        "image='" SAMPLE_TEXTURES "LeafSet016_2K_Color_Cropped.png'",
        "image='" SAMPLE_TEXTURES "Autumn_leaf_08_1K_front_Base_Color.png'",
        SHEET " piece='1'",
        SHEET " piece='2'",
        SHEET " piece='3'",
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(attributes); i++) {
        bough_texture_set set = bake_xml(SMALL "<leaf length='0.65' %s/><place/></spray>", attributes[i]);
        bough_image color = bough_mips_level(&set.textures[BOUGH_TEXTURE_LEAF_COLOR], 0);
        assert_in_range(coverage_of(&color) * 100, 8, 40);
        /* The corner has the mean colour: only the autumn leaf is more red than green. */
        assert_int_equal(color.pixels[0] > color.pixels[1], i == 1);
        assert_in_range(color.pixels[1], color.pixels[2] + 20, 255);
        bough_texture_set_release(&set);
    }
}

static void a_flat_colour_stays_flat_at_every_scale(void **state) {
    (void)state;
    for (uint32_t from = 1; from <= 24; from++) {
        for (uint32_t to = 1; to <= 24; to++) {
            bough_image image;
            assert_true(bough_image_create(&image, from, 25 - from, NULL));
            memset(image.pixels, 200, (size_t)image.width * image.height * 4);
            bough_image_kind kind = (from + to) % 2 ? BOUGH_IMAGE_CUTOUT : BOUGH_IMAGE_TILING_COLOR;
            assert_true(bough_image_resize(&image, to, to, kind, NULL));
            for (size_t i = 0; i < (size_t)to * to * 4; i++) {
                assert_int_equal(image.pixels[i], 200);
            }
            bough_image_release(&image);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_colour_stays_flat_at_every_scale),
        scratch_test(images_are_relative_to_the_file_that_names_them),
        scratch_test(a_bad_image_names_the_line_and_the_file),
        cmocka_unit_test(pieces_are_counted_in_reading_order_and_stood_up),
        cmocka_unit_test(the_sample_leaves_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
