/* Edits leave every other byte of the user's text alone. */
#include "compiler/xml/edit.h"
#include "runtime/base/hash.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static bough_bytes text;

static void start(const char *xml) {
    bough_bytes_release(&text);
    bough_bytes_print(&text, "%s", xml);
}

static int release_text(void **state) {
    (void)state;
    bough_bytes_release(&text);
    return 0;
}

#define assert_text(xml) assert_string_equal(bough_bytes_text(&text), xml)

static void only_the_value_changes(void **state) {
    (void)state;
    start("<!-- <level a='0'> -->\r\n<Tree>\r\n\t<level a = '1' b='>'/> <!-- one -->\r\n\t<LEVEL "
          "A='2'/>\r\n</Tree>");
    assert_true(bough_xml_set(&text, "level[1]", "a", "3", NULL));
    assert_true(bough_xml_set(&text, "level", "c", "it's <&>", NULL));
    assert_true(bough_xml_set(&text, "mesh", "d", "4", NULL));
    assert_text("<!-- <level a='0'> -->\r\n<Tree>\r\n\t<level a = '1' b='>' c='it&apos;s &lt;&amp;>'/> <!-- "
                "one -->\r\n"
                "\t<LEVEL A='3'/>\r\n\t<mesh d=\"4\"/>\r\n</Tree>");
}

static void elements_come_go_and_move_with_their_comments(void **state) {
    (void)state;
    start("<tree>\n  <!-- limbs -->\n  <level a=\"1\"/>\n  <level a=\"2\"/> <!-- twigs -->\n</tree>\n");
    assert_true(bough_xml_move(&text, "level[1]", 0, NULL));
    assert_true(bough_xml_insert(&text, "level[1]/leaves", NULL));
    assert_text(
        "<tree>\n  <level a=\"2\"/> <!-- twigs -->\n  <!-- limbs -->\n  <level a=\"1\">\n    <leaves/>\n"
        "  </level>\n</tree>\n");
    assert_true(bough_xml_remove(&text, "level[1]", NULL));
    assert_text("<tree>\n  <level a=\"2\"/> <!-- twigs -->\n  <!-- limbs -->\n</tree>\n");
}

static void runs_of_elements_are_pasted_and_cleared(void **state) {
    (void)state;
    start("<?xml version='1.0' encoding='latin1'?>\r\n<tree>\r\n\t<b/>\r\n</tree>");
    assert_true(bough_xml_paste(&text, "a", "<a x='\xc3\xa9&amp;'/>\n<a/>\n", NULL));
    assert_text("<?xml version='1.0' encoding='latin1'?>\r\n<tree>\r\n\t<b/>\r\n\t<a "
                "x='&#233;&amp;'/>\r\n\t<a/>\r\n</tree>");
    assert_true(bough_xml_clear(&text, "a", NULL));
    assert_text("<?xml version='1.0' encoding='latin1'?>\r\n<tree>\r\n\t<b/>\r\n</tree>");
}

static void other_encodings_stay_as_they_are(void **state) {
    (void)state;
    start("<?xml version='1.0' encoding='ISO-8859-1'?><tree><!-- \xe9 --></tree>");
    assert_true(bough_xml_set(&text, "", "name", "\xc3\xa9", NULL));
    assert_text("<?xml version='1.0' encoding='ISO-8859-1'?><tree name=\"&#233;\"><!-- \xe9 --></tree>");
    static const char wide[] = "\xff\xfe<\0t\0 \0a\0=\0'\0001\0'\0/\0>";
    start("");
    bough_bytes_add(&text, wide, sizeof wide);
    assert_true(bough_xml_set(&text, "", "a", "2", NULL));
    assert_int_equal(text.size, sizeof wide);
    assert_memory_equal(text.data, "\xff\xfe<\0t\0 \0a\0=\0'\0002\0'\0/\0>", sizeof wide);
}

static void a_path_to_nowhere_changes_nothing(void **state) {
    (void)state;
    bough_error error;
    start("<tree><level/></tree>");
    assert_false(bough_xml_set(&text, "roots/leaves[2]", "a", "1", &error));
    assert_int_equal(error.status, BOUGH_ERROR_ARGUMENT);
    assert_false(bough_xml_remove(&text, "level[1]", NULL));
    assert_false(bough_xml_move(&text, "level", 1, NULL));
    assert_text("<tree><level/></tree>");
}

static void what_is_added_and_removed_again_leaves_no_trace(void **state) {
    (void)state;
    const char *original =
        "<tree>\n  <!-- a -->\n  <level x='1'\n         y='2'/>\n  <level/> <!-- b -->\n</tree>\n";
    for (uint32_t trial = 0; trial < 50; trial++) {
        char path[16];
        char value[128];
        snprintf(path, sizeof path, "level[%u]", bough_hash(trial) % 2);
        snprintf(value, sizeof value, "%0*u", (int)(bough_hash_pair(trial, 1) % 120), trial);
        start(original);
        assert_true(bough_xml_set(&text, path, "z", value, NULL) &&
                    bough_xml_insert(&text, "level[2]", NULL));
        assert_non_null(strstr(bough_bytes_text(&text), value));
        assert_true(bough_xml_remove(&text, "level[2]", NULL) && bough_xml_set(&text, path, "z", NULL, NULL));
        assert_text(original);
    }
}

static void text_cut_short_is_refused(void **state) {
    (void)state;
    const char *whole =
        "<?xml version='1.0'?><!-- c --><tree a='1'><level b=\"2\"><![CDATA[<x>]]></level></tree>";
    for (size_t length = 0; length < strlen(whole); length++) {
        start("");
        bough_bytes_add(&text, whole, length);
        assert_false(bough_xml_set(&text, "level", "b", "3", NULL));
        assert_int_equal(text.size, length);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_value_changes),
        cmocka_unit_test(elements_come_go_and_move_with_their_comments),
        cmocka_unit_test(runs_of_elements_are_pasted_and_cleared),
        cmocka_unit_test(other_encodings_stay_as_they_are),
        cmocka_unit_test(a_path_to_nowhere_changes_nothing),
        cmocka_unit_test(what_is_added_and_removed_again_leaves_no_trace),
        cmocka_unit_test(text_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, release_text);
}
