/* The programs, run as a user runs them. */
#include "support/glb.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#include <unistd.h>

static const char sapling[] =
    "<tree name='Sapling'><trunk length='4'/><level count_variation='0.5'><leaves/></level>"
    "<impostor count='0'/></tree>";

static void compile_sapling(void) {
    save_text("a.xml", sapling);
    assert_string_equal(run_program(0, "seed-compiler", "a.xml", "-o", "a.seed", "--no-textures")->err, "");
}

static double reported(const program_result *result, const char *path) {
    cJSON *json = cJSON_Parse(result->out);
    double value = number_at(json, path);
    cJSON_Delete(json);
    return value;
}

static void info_is_the_same_for_xml_and_seed(void **state) {
    (void)state;
    compile_sapling();
    static program_result from_xml;
    from_xml = *run_program(0, "bough", "info", "a.xml", "--json", "--variant", "3");
    assert_string_equal(run_program(0, "bough", "info", "--variant=3", "--json", "a.seed")->out,
                        from_xml.out);
    assert_string_not_equal(run_program(0, "bough", "info", "--json", "a.seed")->out, from_xml.out);
    static const char *const keys[] = {"crown_width", "dbh",      "stems",
                                       "leaves",      "trunk_hz", "lods/0/triangles"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        assert_true(reported(&from_xml, keys[i]) > 0);
    }
    assert_float_equal(reported(&from_xml, "height"), 4.5, 1.5);
    assert_contains(run_program(0, "bough", "info", "a.seed", "--stems")->out, "id  parent  level");
}

static void bench_and_export_agree_with_info(void **state) {
    (void)state;
    compile_sapling();
    double first = reported(run_program(0, "bough", "info", "a.seed", "--json"), "lods/0/triangles");
    double second =
        reported(run_program(0, "bough", "info", "a.seed", "--json", "--variant", "1"), "lods/0/triangles");
    const program_result *bench =
        run_program(0, "bough", "bench", "a.seed", "--trees", "2", "--layout", "full", "--json");
    assert_true(reported(bench, "triangles") == first + second);
    assert_true(reported(bench, "seconds") > 0);
    run_program(0, "bough", "export", "a.seed", "-o", "a.glb", "--variant", "1", "--lod", "all");
    bough_bytes file = load_bytes("a.glb");
    glb_file glb = open_glb(file.data, file.size);
    uint32_t bark, leaves;
    glb_accessor(&glb, "meshes/0/primitives/0/indices", &bark);
    glb_accessor(&glb, "meshes/0/primitives/1/indices", &leaves);
    assert_true(bark + leaves == 3 * second);
    cJSON_Delete(glb.json);
    bough_bytes_release(&file);
}

static void bench_alone_times_the_shipped_species(void **state) {
    (void)state;
    const program_result *table = run_program(0, "bough", "bench", "--trees", "1", "--json");
    assert_true(reported(table, "species/0/triangles") > 0);
    assert_true(reported(table, "species/2/peak_bytes") > reported(table, "species/0/peak_bytes"));
    assert_true(reported(table, "grown_by_levels/1/median_per_yardstick") >=
                reported(table, "grown_by_levels/1/slowest_per_yardstick"));
}

static double bench_triangles(const char *lod, const char *threads) {
    return reported(run_program(0, "bough", "bench", "a.seed", "--trees", "5", "--lod", lod, "--threads",
                                threads, "--json"),
                    "triangles");
}

static void bench_does_the_same_work_however_it_is_split(void **state) {
    (void)state;
    compile_sapling();
    double levels = 0;
    for (char lod[] = "0"; lod[0] < '4'; lod[0]++) {
        levels += bench_triangles(lod, "1");
    }
    assert_true(bench_triangles("all", "1") == levels);
    assert_true(bench_triangles("all", "3") == levels);
}

static void baked_textures_reach_the_glb(void **state) {
    (void)state;
    save_text("a.xml", sapling);
    run_program(0, "seed-compiler", "a.xml", "-o", "a.seed");
    run_program(0, "bough", "export", "a.seed", "-o", "a.glb");
    bough_bytes file = load_bytes("a.glb");
    glb_file glb = open_glb(file.data, file.size);
    bough_image leaves = glb_image(&glb, "materials/1/pbrMetallicRoughness/baseColorTexture/index");
    size_t texels = (size_t)leaves.width * leaves.height;
    size_t kept = 0;
    for (size_t i = 0; i < texels; i++) {
        kept += leaves.pixels[4 * i + 3] >= 128;
    }
    assert_in_range(100 * kept, 2 * texels, 90 * texels);
    bough_image_release(&leaves);
    cJSON_Delete(glb.json);
    bough_bytes_release(&file);
}

static void the_minimal_program_grows_a_tree(void **state) {
    (void)state;
    compile_sapling();
    assert_contains(run_program(0, "minimal", "a.seed")->out, "Sapling: ");
    assert_contains(run_program(1, "minimal", "a.xml")->err, "it is XML");
}

static void the_platform_and_the_depfile_are_written(void **state) {
    (void)state;
    save_text("my #1 $tree.xml", sapling);
    run_program(0, "seed-compiler", "my #1 $tree.xml", "-o", "a.seed", "--no-textures", "--platform",
                "mobile", "--depfile", "a.d");
    assert_file_holds("a.d", "a.seed: my\\ \\#1\\ $$tree.xml\n");
    assert_contains(run_program(0, "bough", "info", "a.seed")->out, " mobile\n");
    save_text("a;b.xml", "<bark/>");
    save_text("c.xml", "<tree><bark file='a;b.xml' resolution='64'/></tree>");
    assert_contains(run_program(1, "seed-compiler", "c.xml", "-o", "c.seed", "--depfile", "a.d")->err,
                    "a;b.xml: a depfile cannot hold");
}

static void bad_input_exits_with_1_and_keeps_the_old_output(void **state) {
    (void)state;
    save_text("a.xml", "<tree>\n<trunk length='-1'/></tree>");
    save_text("a.seed", "old");
    const program_result *result = run_program(1, "seed-compiler", "a.xml", "-o", "a.seed");
    assert_string_equal(result->err,
                        "a.xml:2: <trunk> length=\"-1\" is out of range; allowed is 0 to 200 m\n");
    assert_string_equal(result->out, "");
    assert_contains(run_program(1, "bough", "export", "a.seed", "-o", "a.glb")->err, "a.seed: not a seed");
    assert_contains(run_program(1, "bough", "info", "absent.xml")->err, "absent.xml: cannot read");
    assert_file_holds("a.seed", "old");
    assert_int_equal(count_files(), 2);
}

static void the_limits_are_options(void **state) {
    (void)state;
    compile_sapling();
    assert_contains(run_program(1, "seed-compiler", "a.xml", "-o", "b.seed", "--max-parts", "20")->err,
                    "max_parts");
    assert_contains(run_program(1, "bough", "info", "a.seed", "--max-triangles", "20")->err,
                    "a.seed: the mesh");
}

static void an_input_is_never_overwritten(void **state) {
    (void)state;
    compile_sapling();
    assert_int_equal(symlink("a.xml", "link.seed"), 0);
    assert_int_equal(link("a.seed", "b.mtl"), 0);
    assert_contains(run_program(1, "seed-compiler", "a.xml", "--no-textures", "-o", "link.seed")->err,
                    "overwrite");
    run_program(1, "seed-compiler", "a.xml", "--no-textures", "-o", "b.seed", "--depfile", "./a.xml");
    run_program(1, "bough", "export", "a.seed", "-o", "b.obj");
    assert_file_holds("a.xml", sapling);
    assert_int_equal(count_files(), 4);
}

static void bad_usage_exits_with_2(void **state) {
    (void)state;
    static const struct {
        const char *arguments[8];
        const char *says;
    } cases[] = {
        {{"bough"}, "usage: bough COMMAND"},
        {{"bough", "exprot"}, "did you mean export?"},
        {{"bough", "info"}, "FILE is missing"},
        {{"bough", "info", "a.xml", "b.xml"}, "one argument too many"},
        {{"bough", "info", "a.xml", "--colour"}, "--colour is not an option"},
        {{"bough", "info", "a.xml", "--variant"}, "needs a value"},
        {{"bough", "info", "a.xml", "--variant", "-1"}, "whole number from 0 to 4294967295"},
        {{"bough", "info", "a.xml", "--variant", "4294967296"}, "whole number"},
        {{"bough", "bench", "--trees", "1.5"}, "whole number"},
        {{"bough", "bench", "--layout", "wide"}, "basic|compact|full"},
        {{"bough", "export", "a.xml", "-o", "a.fbx"}, ".glb|.obj"},
        {{"bough", "export", "a.xml", "-o", "a.glb", "--lod", "9"}, "--lod"},
        {{"seed-compiler", "a.xml"}, "-o OUT is missing"},
        {{"seed-compiler", "a.xml", "-o", "a.xml"}, "allowed is OUT.seed"},
        {{"seed-compiler", "a.xml", "-o", "a.seed", "--depfile", "a.seed"}, "same file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(run_arguments(2, cases[i].arguments)->err, cases[i].says);
    }
    assert_contains(run_program(0, "bough", "export", "--help")->out, "--variant N");
    assert_int_equal(count_files(), 0);
}

static void bytes_that_cannot_be_decoded_get_one_message(void **state) {
    (void)state;
    save_text("a.xml", "<?xml version='1.0' encoding='windows-1252'?>\n<tree name='\x81'/>");
    assert_string_equal(run_program(1, "bough", "info", "a.xml")->err,
                        "a.xml:2: not valid XML: it has bytes that its encoding lacks; save it as UTF-8\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(info_is_the_same_for_xml_and_seed),
        scratch_test(bench_and_export_agree_with_info),
        scratch_test(bench_alone_times_the_shipped_species),
        scratch_test(bench_does_the_same_work_however_it_is_split),
        scratch_test(baked_textures_reach_the_glb),
        scratch_test(the_minimal_program_grows_a_tree),
        scratch_test(the_platform_and_the_depfile_are_written),
        scratch_test(bad_input_exits_with_1_and_keeps_the_old_output),
        scratch_test(the_limits_are_options),
        scratch_test(an_input_is_never_overwritten),
        scratch_test(bytes_that_cannot_be_decoded_get_one_message),
        scratch_test(bad_usage_exits_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
