/* bough retouch, run as a user runs it. */
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"
#include "support/trees.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define retouch(status, ...) run_program(status, "bough", "retouch", __VA_ARGS__)

#define SPECIES(retouches)                                                                                   \
    "<tree>\n  <!-- Stays. -->\n  <trunk length='4'/><level count='30'><leaves count='8' "                   \
    "size='0.7'/></level>\n"                                                                                 \
    "  <bark resolution='16'/><spray resolution='32' sprites='1' frames='1'/>\n"                             \
    "  <lod/><lod triangles='150' pixels='32'/><impostor count='1' pixels='16'/>\n" retouches "</tree>\n"

/* The sum of the sizes of the three colour drifts on a line of the output. */
static double color_drift(const char *output, const char *line) {
    const char *start = strstr(output, line);
    assert_non_null(start);
    char *at = strstr(start, "colour") + strlen("colour");
    double sum = 0;
    for (int i = 0; i < 3; i++, at++) {
        sum += fabs(strtod(at, &at));
    }
    return sum;
}

static void each_level_comes_closer_and_the_file_keeps_its_text(void **state) {
    (void)state;
    save_text("a.xml", SPECIES("  <retouch lod='1' light='3 3 3'/><retouch lod='5'/>\n"));
    const char *output = retouch(0, "a.xml", "-o", "b.xml", "--rounds", "2")->out;
    assert_between(color_drift(output, "round 1, LOD 1"), 0, 40);
    assert_between(color_drift(output, "round 2, LOD 1"), 0, 0.5 * color_drift(output, "round 1, LOD 1"));
    assert_between(color_drift(output, "round 2, LOD 2"), 0, 0.5 * color_drift(output, "round 1, LOD 2"));
    bough_bytes written = load_bytes("b.xml");
    const char *text = bough_bytes_text(&written);
    assert_contains(text, "<!-- Stays. -->");
    assert_contains(text, "<impostor count='1' pixels='16' light='");
    assert_contains(text, "<retouch lod=\"1\" light=\"");
    assert_null(strstr(strstr(text, "<retouch") + 1, "<retouch"));
    bough_bytes_release(&written);
    run_program(0, "bough", "info", "b.xml");
}

static void bad_input_is_refused_before_any_drawing(void **state) {
    (void)state;
    save_text("a.xml", SPECIES(""));
    assert_contains(retouch(1, "a.xml", "-o", "a.xml")->err, "would overwrite the input");
    assert_file_holds("a.xml", SPECIES(""));
    assert_contains(retouch(2, "a.seed", "-o", "b.xml")->err, "is not XML");
    save_text("bad.xml", "<tree>\n<retouch lod='0'/></tree>");
    assert_contains(retouch(1, "bad.xml", "-o", "b.xml")->err, "bad.xml:2");
    assert_int_equal(count_files(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_level_comes_closer_and_the_file_keeps_its_text),
                                       scratch_test(bad_input_is_refused_before_any_drawing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
