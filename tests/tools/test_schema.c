/* The reference page and the XML Schema, which are both made from the parameter table. */
#include "runtime/base/memory.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#include <glob.h>
#include <libxml/xmlschemas.h>

#define SCHEMA "data/schema/bough.xsd"

static xmlSchema *schema;

static int load_schema(void **state) {
    (void)state;
    xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(BOUGH_SOURCE_DIR "/" SCHEMA);
    schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    return schema ? 0 : -1;
}

static int free_schema(void **state) {
    (void)state;
    xmlSchemaFree(schema);
    return 0;
}

static void assert_current(const char *path, const char *printed) {
    bough_bytes file = load_bytes(path);
    bool current = strcmp(printed, bough_bytes_text(&file)) == 0;
    bough_bytes_release(&file);
    if (!current) {
        fail_msg("%s is out of date; build the target update_reference", path);
    }
}

static void the_page_and_the_schema_are_current(void **state) {
    (void)state;
    assert_current(BOUGH_SOURCE_DIR "/docs/parameters.md", run_program(0, "bough", "parameters")->out);
    assert_current(BOUGH_SOURCE_DIR "/" SCHEMA, run_program(0, "bough", "parameters", "--xsd")->out);
}

static bool is_valid(const char *xml) {
    xmlDoc *document = xmlReadDoc(BAD_CAST xml, "test.xml", NULL, XML_PARSE_NONET);
    assert_non_null(document);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    bool valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(document);
    return valid;
}

static void every_shipped_file_is_valid(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(BOUGH_SOURCE_DIR "/data/*/*.xml", 0, NULL, &found), 0);
    assert_int_equal(glob(BOUGH_SOURCE_DIR "/tests/fixtures/studio.xml", GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob(BOUGH_SOURCE_DIR "/tests/golden/species/*.xml", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        bough_bytes xml = load_bytes(found.gl_pathv[i]);
        if (!is_valid(bough_bytes_text(&xml))) {
            fail_msg("%s is not valid", found.gl_pathv[i]);
        }
        bough_bytes_release(&xml);
    }
    globfree(&found);
}

static void the_schema_and_the_compiler_agree(void **state) {
    (void)state;
    static const char *const good[] = {
        "<tree xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:noNamespaceSchemaLocation='a.xsd'/>",
        "<tree scale='0.01'><mesh>\n<!-- a note -->\n</mesh><level count='2'/><trunk "
        "seed='4294967295'/></tree>",
        "<tree><trunk radius_curve=' 0:1  .5:6e-1, 1:0 ' noise_curve='2' attraction_point='0, 1, "
        "-2'/></tree>",
        "<tree><season spring_color='#4A7c2f'/><level/><stem id='9' points='1 0.5 0; 2 2 1'/></tree>"};
    static const char *const bad[] = {"<tree><trunk lenght='3'/></tree>",
                                      "<tree><leaves/></tree>",
                                      "<tree><mesh>7</mesh></tree>",
                                      "<tree scale='101'/>",
                                      "<tree scale='NaN'/>",
                                      "<tree><level count='1.5'/></tree>",
                                      "<tree><level arrangement='ring'/></tree>",
                                      "<tree><mesh bark='maybe'/></tree>",
                                      "<tree><trunk radius_curve='0:1 1'/></tree>",
                                      "<tree><trunk radius_curve='-1'/></tree>",
                                      "<tree><trunk attraction_point='0 1'/></tree>",
                                      "<tree><season spring_color='green'/></tree>"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(good); i++) {
        assert_true(is_valid(good[i]));
        test_seed seed = seed_from_xml(good[i]);
        release_seed(&seed);
    }
    for (size_t i = 0; i < BOUGH_COUNT_OF(bad); i++) {
        if (is_valid(bad[i])) {
            fail_msg("the schema allows %s", bad[i]);
        }
        assert_int_equal(refusal_of_xml(bad[i]).status, BOUGH_ERROR_FORMAT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_page_and_the_schema_are_current),
                                       cmocka_unit_test(every_shipped_file_is_valid),
                                       cmocka_unit_test(the_schema_and_the_compiler_agree)};
    return cmocka_run_group_tests(tests, load_schema, free_schema);
}
