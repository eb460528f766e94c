/* Built-in platforms, and a studio's own. */
#include "compiler/platform/platform.h"
#include "support/mesh_files.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

static bough_platform platform_of(const char *text) {
    bough_platform platform;
    bough_error error;
    save_text("p.xml", text);
    if (!bough_platform_read(&platform, "p.xml", NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return platform;
}

static test_seed seed_for(const char *platform, const char *xml, bool textures) {
    bough_compile_def def = bough_default_compile_def();
    def.platform = platform;
    def.textures = textures;
    test_seed made = {0};
    assert_true(bough_compile_memory(xml, strlen(xml), "test.xml", &def, &made.compiled, NULL));
    made.seed = bough_seed_open(made.compiled.bytes, made.compiled.size, NULL, NULL);
    assert_non_null(made.seed);
    return made;
}

static void each_built_in_platform_has_its_formats(void **state) {
    (void)state;
    static const struct {
        const char *name;
        bough_texture_format bark;
        bough_texture_format leaves;
        int index_size;
        int stride;
        int frames;
    } cases[] = {{"desktop", BOUGH_TEXTURE_BC1, BOUGH_TEXTURE_BC3, 4, 72, 2},
                 {"mobile", BOUGH_TEXTURE_ASTC_6X6, BOUGH_TEXTURE_ASTC_4X4, 2, 64, 1},
                 {"web", BOUGH_TEXTURE_RGBA8, BOUGH_TEXTURE_RGBA8, 2, 64, 1}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        test_seed made = seed_for(cases[i].name,
                                  "<tree><bark resolution='16'/><spray resolution='32' frames='2'/>"
                                  "<impostor count='1'/></tree>",
                                  true);
        assert_string_equal(bough_seed_platform(made.seed), cases[i].name);
        assert_int_equal(bough_seed_texture(made.seed, BOUGH_TEXTURE_BARK_COLOR)->format, cases[i].bark);
        assert_int_equal(bough_seed_texture(made.seed, BOUGH_TEXTURE_LEAF_COLOR)->format, cases[i].leaves);
        assert_int_equal(bough_seed_impostor(made.seed, 0)->textures[BOUGH_IMPOSTOR_COLOR].format,
                         cases[i].leaves);
        assert_int_equal(bough_seed_layout(made.seed).index_size, cases[i].index_size);
        assert_int_equal(bough_seed_layout(made.seed).strides[0], cases[i].stride);
        assert_int_equal(bough_seed_atlas(made.seed).frames, cases[i].frames);
        bough_mean_colors means = bough_seed_mean_colors(made.seed);
        assert_true(means.leaf[1] > means.leaf[0] && means.bark[0] > means.bark[2]);
        release_seed(&made);
    }
}

static void sizes_and_budgets_follow_the_platform(void **state) {
    (void)state;
    save_text(
        "p.xml",
        "<platform name='tiny' atlas_size='128' bark_size='40' budget_scale='0.5' impostor_size='128'/>");
    static const char xml[] = "<tree><level><leaves/></level><lod/><lod triangles='400'/></tree>";
    test_seed made = seed_for("p.xml", xml, true);
    const bough_mip *atlas = bough_seed_texture(made.seed, BOUGH_TEXTURE_LEAF_COLOR)->mips;
    assert_in_range(atlas->width * atlas->height, 100 * 100, 128 * 128);
    assert_int_equal(bough_seed_texture(made.seed, BOUGH_TEXTURE_LEAF_NORMAL)->mips[0].width,
                     atlas->width / 2);
    assert_int_equal(bough_seed_texture(made.seed, BOUGH_TEXTURE_BARK_COLOR)->mips[0].width, 32);
    assert_int_equal(bough_seed_impostor(made.seed, 0)->textures[0].mips[0].width, 128);
    assert_int_equal(bough_seed_lod_budget(made.seed, 1), 200);
    assert_string_equal(made.compiled.inputs[0], "p.xml");
    release_seed(&made);
}

static void a_studios_layout_reaches_the_runtime(void **state) {
    (void)state;
    test_seed made = seed_for(STUDIO_PLATFORM, "<tree/>", false);
    bough_layout layout = bough_seed_layout(made.seed);
    assert_memory_equal(layout.space.axes, ((uint8_t[]){BOUGH_AXIS_X, BOUGH_AXIS_Z, BOUGH_AXIS_Y}), 3);
    assert_true(layout.space.clockwise && layout.space.units_per_metre == 100 && layout.index_size == 2);
    assert_int_equal(layout.strides[0], 16);
    bough_element normal = layout.elements[BOUGH_NORMAL];
    assert_true(normal.format == BOUGH_FORMAT_SNORM16 && normal.components == 4 && normal.stream == 1 &&
                normal.offset == 8);
    release_seed(&made);
}

static void the_loader_can_refuse_other_platforms(void **state) {
    (void)state;
    test_seed made = seed_for("Mobile", "<tree/>", false);
    assert_true(bough_write_file("a.seed", made.compiled.bytes, made.compiled.size, NULL));
    bough_error error;
    assert_null(bough_seed_load_for("a.seed", "desktop", NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_PLATFORM);
    assert_string_equal(error.message,
                        "a.seed: the file is for the platform \"mobile\"; compile it for \"desktop\"");
    bough_seed *seed = bough_seed_load_for("a.seed", "mobile", NULL, NULL);
    assert_non_null(seed);
    bough_seed_close(seed);
    release_seed(&made);
}

static void offsets_may_be_given_or_left_to_follow(void **state) {
    (void)state;
    bough_layout layout = platform_of("<platform name='a' up='z'><attribute name='position' offset='4'/>"
                                      "<attribute name='color' format='unorm8' components='1' offset='0'/>"
                                      "<attribute name='texcoord' format='half'/></platform>")
                              .layout;
    assert_int_equal(layout.elements[BOUGH_TEXCOORD].offset, 16);
    assert_int_equal(layout.strides[0], 20);
    assert_int_equal(layout.elements[BOUGH_NORMAL].format, BOUGH_FORMAT_NONE);
    assert_int_equal(layout.space.axes[1], BOUGH_AXIS_MINUS_Z);
    assert_int_equal(platform_of("<platform name='a' vertex='basic'/>").layout.strides[0], 32);
}

#define OPEN "<platform name='a'><attribute name='position'/>\n"

static void a_bad_platform_names_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<platform/>", "p.xml:1: <platform> needs a name"},
        {"<platform\nname='Web'/>", "p.xml:2: <platform> needs a name of its own"},
        {"<tree/>", "it must be <platform>"},
        {"<platform name='a'\ntextures='etc2'/>", "p.xml:2: "},
        {"<platform name='a'><attribute name='normal'/></platform>", "has no position"},
        {"<platform name='a'\nvertex='full'><attribute name='position'/></platform>", "p.xml:2: vertex and"},
        {OPEN "<attribute name='position'/></platform>", "p.xml:2: <attribute> needs a name"},
        {OPEN "<attribute format='half'/></platform>", "p.xml:2: <attribute> needs a name"},
        {OPEN "<attribute name='normal' offset='8'/></platform>", "p.xml:2: layout: normal overlaps"},
        {OPEN "<attribute name='normal' format='unorm8'/></platform>",
         "p.xml:2: layout: normal has negative"},
        {OPEN "<attribute name='normal' offset='252'/></platform>", "p.xml:2: layout: stream 0"},
        {OPEN "<stream stride='8'/></platform>", "p.xml:2: layout: position ends past"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(cases); i++) {
        bough_platform platform;
        bough_error error;
        save_text("p.xml", cases[i][0]);
        assert_false(bough_platform_read(&platform, "p.xml", NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_platform_has_its_formats),
        scratch_test(sizes_and_budgets_follow_the_platform),
        cmocka_unit_test(a_studios_layout_reaches_the_runtime),
        scratch_test(the_loader_can_refuse_other_platforms),
        scratch_test(offsets_may_be_given_or_left_to_follow),
        scratch_test(a_bad_platform_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
