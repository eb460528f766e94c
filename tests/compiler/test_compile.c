/* What the compiler learns by growing a species, and the files that it reads and writes. */
#include "compiler/xml/xml.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void an_exploding_species_is_refused_at_its_level(void **state) {
    (void)state;
    bough_error error =
        refusal_of_xml("<tree>\n<level count='1000'/>\n<level count='1000'/>\n<level count='1000'/></tree>");
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
    assert_contains(error.message, "test.xml:3: ");
    assert_contains(error.message, "max_parts");
    error = refusal_of_xml("<tree>\n<level/>\n<roots count='100000' segments='100'/></tree>");
    assert_contains(error.message, "test.xml:3: ");
}

static void the_host_sets_the_limits(void **state) {
    (void)state;
    static const char xml[] = "<tree><level/>\n<mesh min_sides='20'/></tree>";
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    def.tree.max_triangles = 100;
    bough_compiled compiled;
    bough_error error;
    assert_false(bough_compile_memory(xml, strlen(xml), "a.xml", &def, &compiled, &error));
    assert_null(compiled.bytes);
    assert_contains(error.message, "a.xml:2: ");
    assert_contains(error.message, "max_triangles");
    def.tree.max_triangles = 10000;
    assert_true(bough_compile_memory(xml, strlen(xml), "a.xml", &def, &compiled, &error));
    assert_int_equal(compiled.input_count, 0);
    bough_compiled_release(&compiled);
    def.platform = "toaster";
    assert_false(bough_compile_memory(xml, strlen(xml), "a.xml", &def, &compiled, &error));
    assert_int_equal(error.status, BOUGH_ERROR_ARGUMENT);
}

static void an_id_must_name_a_stem(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"<tree><level/><edit\n id='12345' prune='true'/></tree>", "test.xml:2: <edit> has the id 12345"},
        {"<tree><level/><stem\n parent='2'/></tree>", "test.xml:2: <stem> has the parent 2"},
        {"<tree><level/><level/>\n<stem level='2'/></tree>", "no such stem at level 1"},
        {"<tree><level/>\n<stem id='1'/></tree>", "a grown stem has too"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(faults); i++) {
        bough_error error = refusal_of_xml(faults[i][0]);
        assert_contains(error.message, faults[i][1]);
    }
}

static void an_id_may_name_a_pruned_or_placed_stem(void **state) {
    (void)state;
    test_seed seed = seed_from_xml("<tree><level count='0'/><level count='0'/><stem id='50'/><stem id='60'/>"
                                   "<stem id='51' level='2' parent='50'/>"
                                   "<edit id='50' prune='true'/><edit id='51' angle='5'/></tree>");
    bough_tree *tree = bough_tree_create(NULL, NULL);
    assert_true(bough_tree_grow(tree, seed.seed, 0, NULL));
    assert_int_equal(bough_tree_skeleton(tree).stem_count, 2);
    bough_tree_destroy(tree);
    release_seed(&seed);
}

static void named_files_are_found_beside_the_xml(void **state) {
    (void)state;
    assert_int_equal(mkdir("art", 0777), 0);
    save_text("art/a.xml", "<tree/>");
    bough_xml *xml = bough_xml_load("art/a.xml", NULL);
    assert_string_equal(bough_xml_resolve(xml, "maps\\bark.png", NULL), "art/maps/bark.png");
    assert_string_equal(bough_xml_resolve(xml, "maps/bark.png", NULL), "art/maps/bark.png");
    assert_string_equal(bough_xml_resolve(xml, "/leaf.png", NULL), "/leaf.png");
    bough_compiled compiled = {0};
    compiled.inputs = bough_xml_take_inputs(xml, &compiled.input_count);
    assert_int_equal(compiled.input_count, 3);
    assert_string_equal(compiled.inputs[0], "art/a.xml");
    bough_compiled_release(&compiled);
    bough_xml_close(xml);
}

static void an_oversized_file_is_refused(void **state) {
    (void)state;
    save_text("big.xml", "<tree/>");
    assert_int_equal(truncate("big.xml", BOUGH_XML_MAX_BYTES + 1), 0);
    bough_compiled compiled;
    bough_error error;
    assert_false(bough_compile_file("big.xml", NULL, &compiled, &error));
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
}

static void a_failed_write_changes_nothing(void **state) {
    (void)state;
    save_text("kept", "old");
    bough_error error;
    assert_false(bough_write_files((bough_file[]){{"kept", "new", 3}, {"absent/b", "new", 3}}, 2, &error));
    assert_contains(error.message, "absent/b: cannot write");
    assert_file_holds("kept", "old");
    assert_int_equal(count_files(), 1);
}

static void a_write_keeps_links_and_permissions(void **state) {
    (void)state;
    save_text("real", "old");
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(symlink("real", "link"), 0);
    save_text("link", "new");
    assert_file_holds("real", "new");
    struct stat status;
    assert_int_equal(stat("real", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exploding_species_is_refused_at_its_level),
        cmocka_unit_test(the_host_sets_the_limits),
        cmocka_unit_test(an_id_must_name_a_stem),
        cmocka_unit_test(an_id_may_name_a_pruned_or_placed_stem),
        scratch_test(named_files_are_found_beside_the_xml),
        scratch_test(an_oversized_file_is_refused),
        scratch_test(a_failed_write_changes_nothing),
        scratch_test(a_write_keeps_links_and_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
