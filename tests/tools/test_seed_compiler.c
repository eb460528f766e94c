/* seed-compiler in a build, and its .mesh files in the other tools. */
#include "support/glb.h"
#include "support/mesh_files.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"
#include "support/textures.h"

#include <sys/stat.h>
#include <unistd.h>

static const char sapling[] =
    "<tree name='Sapling'><trunk length='3'/><level count='9'><leaves count='9'/></level>"
    "<bark resolution='16'/><spray resolution='32' frames='1'/><impostor count='1'/></tree>";

static bool same_bytes(const char *first, const char *second) {
    bough_bytes a = load_bytes(first);
    bough_bytes b = load_bytes(second);
    bool same = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    bough_bytes_release(&a);
    bough_bytes_release(&b);
    return same;
}

static void save_inputs(void) {
    save_text("a.xml", sapling);
    save_text("p.xml", "<platform name='small' textures='astc' impostor_size='128' up='z' vertex='basic'/>");
}

static void many_inputs_give_the_bytes_that_each_does_alone(void **state) {
    (void)state;
    save_inputs();
    assert_int_equal(mkdir("art", 0777), 0);
    save_text("art/B.XML",
              "<tree><bark file='bark.xml'/><spray resolution='32' frames='1'/><impostor count='0'/></tree>");
    save_text("art/bark.xml", "<bark resolution='16'/>");
    run_program(0, "seed-compiler", "a.xml", "--platform", "p.xml", "art/B.XML", "-o", "out", "--depfile",
                "out.d");
    assert_file_holds("out.d", "out/a.seed: a.xml p.xml\nout/B.seed: art/B.XML p.xml art/bark.xml\n");
    run_program(0, "seed-compiler", "./a.xml", "-o", "a.seed", "--platform", "p.xml");
    assert_true(same_bytes("a.seed", "out/a.seed"));
}

static void a_mesh_has_the_same_bytes_every_time(void **state) {
    (void)state;
    save_inputs();
    run_program(0, "seed-compiler", "a.xml", "-o", "out/", "--mesh", "--no-textures", "--platform",
                STUDIO_PLATFORM);
    run_program(0, "seed-compiler", "a.xml", "-o", "a.mesh", "--no-textures", "--platform", STUDIO_PLATFORM);
    run_program(0, "seed-compiler", "a.xml", "-o", "b.mesh", "--no-textures", "--platform", STUDIO_PLATFORM,
                "--variant", "1");
    assert_true(same_bytes("a.mesh", "out/a.mesh"));
    assert_false(same_bytes("a.mesh", "b.mesh"));
}

static void a_bad_input_does_not_stop_the_others(void **state) {
    (void)state;
    save_inputs();
    save_text("bad.xml", "<tree>\n<trunk length='-1'/></tree>");
    const program_result *result = run_program(1, "seed-compiler", "bad.xml", "a.xml", "gone.xml", "-o", ".",
                                               "--no-textures", "--depfile", "all.d");
    assert_contains(result->err, "bad.xml:2: ");
    assert_contains(result->err, "m\ngone.xml: cannot read");
    assert_int_equal(access("a.seed", R_OK), 0);
    assert_int_equal(count_files(), 4);
}

static void a_muddled_command_writes_nothing(void **state) {
    (void)state;
    static const struct {
        const char *arguments[8];
        const char *says;
    } cases[] = {
        {{"seed-compiler", "-o", "a.seed"}, "IN.xml is missing"},
        {{"seed-compiler", "a.xml", "b.xml", "-o", "a.seed"}, "must be a folder"},
        {{"seed-compiler", "a.xml", "art/A.xml", "-o", "out"}, "would both be written"},
        {{"seed-compiler", "a.xml", "-o", "a.seed", "--variant", "0"}, "--variant is for a .mesh"},
        {{"seed-compiler", "a.xml", "-o", "a.seed", "--mesh"}, "--mesh writes"},
        {{"seed-compiler", "a.xml", "-o", "a.seed", "--platform", "toaster"},
         "desktop, mobile, web or FILE.xml"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(run_arguments(2, cases[i].arguments)->err, cases[i].says);
    }
    assert_contains(run_program(1, "seed-compiler", "a.xml", "-o", "out/", "--platform", "p.xml")->err,
                    "p.xml: cannot read");
    assert_int_equal(count_files(), 0);
}

static void info_is_the_same_for_a_mesh_and_its_seed(void **state) {
    (void)state;
    save_inputs();
    run_program(0, "seed-compiler", "a.xml", "-o", "a.seed", "--platform", "p.xml");
    run_program(0, "seed-compiler", "a.xml", "-o", "a.mesh", "--platform", "p.xml", "--variant", "7");
    static program_result from_seed;
    from_seed = *run_program(0, "bough", "info", "a.seed", "--json", "--variant", "7");
    assert_string_equal(run_program(0, "bough", "info", "a.mesh", "--json")->out, from_seed.out);
    assert_contains(run_program(1, "bough", "info", "a.mesh", "--variant", "0")->err, "only variant 7");
    bough_mesh_file *file = bough_mesh_file_load("a.mesh", "small", NULL, NULL);
    assert_int_equal(bough_seed_impostor(bough_mesh_file_seed(file), 0)->info.variant, 7);
    assert_null(bough_seed_impostor(bough_mesh_file_seed(file), 1));
    bough_mesh_file_close(file);
}

static void a_mesh_is_exported_with_its_textures(void **state) {
    (void)state;
    save_inputs();
    run_program(0, "seed-compiler", "a.xml", "-o", "a.mesh", "--platform", "p.xml");
    run_program(0, "bough", "export", "a.mesh", "-o", "a.glb", "--lod", "all");
    bough_bytes file = load_bytes("a.glb");
    glb_file glb = open_glb(file.data, file.size);
    bough_image leaves = glb_image(&glb, "materials/1/pbrMetallicRoughness/baseColorTexture/index");
    assert_in_range(100 * coverage_of(&leaves), 2, 90);
    bough_image_release(&leaves);
    cJSON_Delete(glb.json);
    bough_bytes_release(&file);
    assert_contains(run_program(1, "bough", "export", "a.mesh", "-o", "a.glb", "--wind", "5")->err,
                    "a.mesh: wind needs");
}

static void a_mesh_is_exported_in_wind(void **state) {
    (void)state;
    save_inputs();
    run_program(0, "seed-compiler", "a.xml", "-o", "a.mesh", "--no-textures");
    run_program(0, "bough", "export", "a.mesh", "-o", "still.glb");
    run_program(0, "bough", "export", "a.mesh", "-o", "windy.glb", "--wind", "10");
    assert_false(same_bytes("still.glb", "windy.glb"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(many_inputs_give_the_bytes_that_each_does_alone),
        scratch_test(a_mesh_has_the_same_bytes_every_time),
        scratch_test(a_bad_input_does_not_stop_the_others),
        scratch_test(a_muddled_command_writes_nothing),
        scratch_test(info_is_the_same_for_a_mesh_and_its_seed),
        scratch_test(a_mesh_is_exported_with_its_textures),
        scratch_test(a_mesh_is_exported_in_wind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
