/* The XML reader: what it accepts, and what it says about the rest. */
#include "compiler/seed/source.h"
#include "compiler/xml/value.h"
#include "compiler/xml/xml.h"
#include "runtime/base/hash.h"
#include "runtime/seed/seed.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define TREE(content) "<tree name='Ash'>" content "</tree>"
#define CLEAN                                                                                                \
    TREE("<trunk length='1.5' radius_curve='0:1 0.5:0.6 1:0' pull_direction='0 1 -0.5'/>"                    \
         "<level arrangement='whorled' noise_curve='0.125'/><mesh bark='false'/>")

static void assert_compiles_like_clean(const void *xml, size_t size) {
    test_seed clean = seed_from_xml(CLEAN);
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    bough_compiled compiled;
    bough_error error;
    if (!bough_compile_memory(xml, size, "test.xml", &def, &compiled, &error)) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(compiled.size, clean.compiled.size);
    assert_memory_equal(compiled.bytes, clean.compiled.bytes, compiled.size);
    bough_compiled_release(&compiled);
    release_seed(&clean);
}

static void values_reach_their_fields(void **state) {
    (void)state;
    test_seed seed = seed_from_xml(CLEAN);
    const bough_species *species = bough_seed_species(seed.seed);
    const bough_level_params *level = species->levels.items;
    assert_string_equal(species->name, "Ash");
    assert_true(species->trunk.length == 1.5f);
    assert_true(species->trunk.pull_direction[2] == -0.5f);
    assert_true(bough_curve_at(&species->trunk.radius_curve, 0.5f) == 0.6f);
    assert_int_equal(species->levels.count, 1);
    assert_int_equal(level->placement.arrangement, BOUGH_WHORLED);
    assert_true(bough_curve_at(&level->noise_curve, 0.9f) == 0.125f);
    assert_false(species->mesh.bark);
    assert_true(species->mesh.leaves);
    release_seed(&seed);
}

static void other_spellings_give_the_same_seed(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "\xef\xbb\xbf" CLEAN,
        "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- \xe9 -->\r\n" CLEAN "\r\n\r\n",
        "<!DOCTYPE tree>" CLEAN,
        "<Tree xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
        "xsi:noNamespaceSchemaLocation='a.xsd'\r\n"
        " NAME=' Ash '><MESH Bark='No'></MESH><!-- note --><level arrangement=' WHORLED' "
        "noise_curve='0,125'/>"
        "<trunk length = ' 1,5 ' radius_curve='0 : 1,\r\n .5:.6; 1:0' pull_direction='0, 1, -0.5'/></Tree>",
        TREE("<trunk length='+15e-1\xc2\xa0' radius_curve='0:1 0.5:0.6 1:0' pull_direction='0,1,\xe2\x88\x92"
             "0.5'/><level arrangement='2' noise_curve='0:0.125'/><mesh bark='0' leaves='ON'/>"),
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(spellings); i++) {
        assert_compiles_like_clean(spellings[i], strlen(spellings[i]));
    }
}

static void utf16_gives_the_same_seed(void **state) {
    (void)state;
    static const char text[] = "<?xml version='1.0' encoding='UTF-8'?>\r\n" CLEAN;
    for (size_t low = 0; low < 2; low++) {
        uint8_t wide[2 * sizeof text] = {0};
        wide[low] = 0xff;
        wide[1 - low] = 0xfe;
        for (size_t i = 0; text[i]; i++) {
            wide[2 + 2 * i + low] = (uint8_t)text[i];
        }
        assert_compiles_like_clean(wide, sizeof wide);
    }
}

static void the_hosts_locale_changes_nothing(void **state) {
    (void)state;
    test_seed plain = seed_from_xml(CLEAN);
    use_decimal_comma(true);
    test_seed german = seed_from_xml(CLEAN);
    bough_error error = refusal_of_xml("<tree scale='0.001'/>");
    char hosts[8];
    snprintf(hosts, sizeof hosts, "%.1f", 1.5);
    use_decimal_comma(false);
    assert_string_equal(hosts, "1,5");
    assert_memory_equal(german.compiled.bytes, plain.compiled.bytes, plain.compiled.size);
    assert_contains(error.message, "0.01 to 100");
    release_seed(&plain);
    release_seed(&german);
}

typedef struct fault {
    const char *xml;
    int line;
    const char *says;
} fault;

static void assert_faults(const fault *faults, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bough_error error = refusal_of_xml(faults[i].xml);
        char place[32];
        snprintf(place, sizeof place, "test.xml:%d: ", faults[i].line);
        assert_contains(error.message, faults[i].says);
        assert_contains(error.message, place);
        assert_int_equal(error.status, BOUGH_ERROR_FORMAT);
    }
}

static void bad_values_name_the_cause(void **state) {
    (void)state;
    static const fault faults[] = {
        {TREE("\n<trunk\n noise='3'\n length='900'\n bend='2'\n/>"), 4,
         "out of range; allowed is 0 to 200 m"},
        {TREE("<trunk length_curve='0:1\r\n1:2'\r\n length=''/>"), 3, "is empty"},
        {"<tree name=' scale=\"x\" >'\n scale='x'\n/>", 2, "scale=\"x\" is not one plain number"},
        {TREE("<trunk length='12m'/>"), 1, "without a unit"},
        {TREE("<trunk length='nan'/>"), 1, "not one plain number"},
        {TREE("<trunk length='0x10'/>"), 1, "not one plain number"},
        {TREE("<trunk length='1e999'/>"), 1, "out of range"},
        {TREE("<trunk length='1,500'/>"), 1, "ambiguous"},
        {TREE("<level count='1.000'/>"), 1, "ambiguous"},
        {TREE("<level count='2.5'/>"), 1, "is not whole"},
        {TREE("<level seed='-1'/>"), 1, "0 to 4294967295"},
        {TREE("<level arrangement='whorld'/>"), 1,
         "whorled?); allowed is spiral, opposite, whorled, fan or sides"},
        {TREE("<level arrangement='5'/>"), 1, "out of range"},
        {TREE("<mesh bark='2'/>"), 1, "allowed is true or false"},
        {TREE("<trunk radius_curve='0:1 0,5:0,6'/>"), 1, "decimals with a point"},
        {TREE("<trunk radius_curve='0 1 1 0'/>"), 1, "is not a curve"},
        {TREE("<trunk radius_curve='0.5:1 0.5:2'/>"), 1, "x out of place"},
        {TREE("<trunk radius_curve='0:1 1:11'/>"), 1, "with y 0 to 10"},
        {TREE("<trunk pull_direction='0,5 1'/>"), 1, "decimals with a point"},
        {TREE("<trunk pull_direction='0 1 0 1'/>"), 1, "is not three numbers"},
        {TREE("<stem points='0 1 0; 1 2'/>"), 1, "three numbers for each point"},
    };
    assert_faults(faults, BOUGH_COUNT_OF(faults));
}

static void nothing_is_passed_over(void **state) {
    (void)state;
    static const fault faults[] = {
        {TREE("\n<trunk\n lenght='3'\n/>"), 3, "<trunk> has no attribute lenght; did you mean length?"},
        {TREE("\n<levle\n/>"), 2, "did you mean <level>?"},
        {TREE("<wood stiffness='9'/>"), 1, "did you mean wood_stiffness?"},
        {TREE("<wood qqq='9'/>"), 1, "allowed are wood_stiffness, wood_density"},
        {TREE("<trunk edge_length='1'/>"), 1, "belongs directly in <mesh>"},
        {TREE("<leaves/>"), 1, "belongs directly in <trunk> or <colonize> or <level> or <roots>"},
        {TREE("<level>\n<level/></level>"), 2, "belongs directly in <tree>"},
        {TREE("<trunk><length>3</length></trunk>"), 1, "write <trunk length=\"...\">"},
        {TREE("<level leaves='4'/>"), 1, "write <leaves .../> inside <level>"},
        {TREE("<trunk/>\n\n length='3'\n\n"), 3, "holds the text \"length='3'\""},
        {TREE("<trunk/>\n<trunk/>"), 2, "allows at most 1"},
        {TREE("<trunk length='3'\n Length='4'/>"), 2, "sets length twice"},
        {TREE("<level spacing='1'\n count='3'/>"), 2, "count and spacing are both set"},
        {TREE("<level><leaves count='3' spacing='1'/></level>"), 1, "count and spacing are both set"},
        {TREE("<level length='1' length_ratio='0.3'/>"), 1, "length_ratio and length are both set"},
        {TREE("<trunk radius='1' radius_ratio='0.3'/>"), 1, "radius_ratio and radius are both set"},
        {TREE("<roots length_ratio='0.3'/>"), 1, "length_ratio has no effect"},
        {TREE("\n<level start='0.9' end='0.2'/>"), 2, "start is past end"},
        {TREE("<edit id='1'/>\n<edit id='1'/>"), 2, "repeats the id 1 of line 1"},
        {TREE("<level/><stem id='77'/>\n<stem id='77'/>"), 2, "repeats the id 77 of line 1"},
    };
    assert_faults(faults, BOUGH_COUNT_OF(faults));
}

static void broken_documents_name_the_cause(void **state) {
    (void)state;
    static const fault faults[] = {
        {"", 1, "empty"},
        {"oak", 1, "must start with a tag"},
        {"<tree>\n<trunk>\n</tree>", 3, "mismatch"},
        {"<tree name='\xe9'/>", 1, "UTF-8"},
        {"\n<arbaro/>", 2, "it must be <tree>"},
        {"<!DOCTYPE tree [\n<!ENTITY a 'b'>]><tree name='&a;'/>", 2, "entity declarations"},
        {"<!DOCTYPE tree SYSTEM 'tree.dtd'>\n<tree name='&a;'/>", 2, "not defined"},
    };
    assert_faults(faults, BOUGH_COUNT_OF(faults));
}

static void long_values_are_refused(void **state) {
    (void)state;
    bough_bytes curve = {0}, path = {0}, name = {0};
    bough_bytes_print(&curve, "<tree><trunk radius_curve='");
    bough_bytes_print(&path, "<tree><level/><stem points='");
    for (int i = 0; i <= BOUGH_PATH_POINTS; i++) {
        bough_bytes_print(&curve, "%g:1 ", i / 64.0);
        bough_bytes_print(&path, "%d 1 0;", i);
    }
    bough_bytes_print(&curve, "'/></tree>");
    bough_bytes_print(&path, "'/></tree>");
    bough_bytes_print(&name, "<tree name='%0128d'/>", 0);
    const fault faults[] = {{bough_bytes_text(&curve), 1, "more than 16 points"},
                            {bough_bytes_text(&path), 1, "more than 32 points"},
                            {bough_bytes_text(&name), 1, "up to 127 bytes"}};
    assert_faults(faults, BOUGH_COUNT_OF(faults));
    bough_bytes_release(&curve);
    bough_bytes_release(&path);
    bough_bytes_release(&name);
}

/* The parser slides its buffer along, which must not upset the count. */
static void lines_hold_deep_in_a_long_file(void **state) {
    (void)state;
    for (int count = 1; count < 4000; count += 397) {
        bough_bytes xml = {0};
        bough_bytes_print(&xml, "<tree>");
        for (int i = 0; i < count; i++) {
            bough_bytes_print(&xml, "<edit\r\n id='%d'/>\r\n", i + 1);
        }
        bough_bytes_print(&xml, "<edit\n angle='999'\n id='1'%*s\n/></tree>", count, "");
        assert_faults(&(fault){bough_bytes_text(&xml), 2 * count + 2, "angle"}, 1);
        bough_bytes_release(&xml);
    }
}

/* What the reference page shows can be pasted into a file. */
static void assert_defaults_read_back(const bough_section *section) {
    void *object = calloc(1, section->size);
    for (size_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        bough_bytes text = {0}, wrong = {0};
        bough_value_print(param, param->initial, param->initial_count, &text);
        assert_true(bough_param_is_text(param) || bough_value_read(param, object, (char *)text.data, &wrong));
        double values[BOUGH_PARAM_MAX_VALUES];
        for (size_t v = bough_param_get(param, object, values); v-- > 0;) {
            assert_true((float)values[v] == (float)param->initial[v]);
        }
        bough_bytes_release(&text);
    }
    for (size_t i = 0; i < section->child_count; i++) {
        assert_defaults_read_back(section->children[i].section);
    }
    free(object);
}

static void printed_defaults_read_back(void **state) {
    (void)state;
    for (size_t i = 0; i < BOUGH_SOURCE_PARTS; i++) {
        assert_defaults_read_back(bough_source_sections[i]);
    }
}

static void any_typo_is_read_or_given_a_line(void **state) {
    (void)state;
    for (uint32_t round = 0; round < 2000; round++) {
        static const char keys[] = "<>/='\" \n:;,.-e09&!x";
        char text[] = CLEAN;
        for (uint32_t i = 0; i <= round % 3; i++) {
            uint32_t hash = bough_hash_pair(round, i);
            text[hash % (sizeof text - 1)] = keys[(hash >> 16) % (sizeof keys - 1)];
        }
        bough_error error = {0};
        bough_xml *xml = bough_xml_parse(text, sizeof text - 1, "test.xml", &error);
        bough_species species;
        if (xml) {
            bough_xml_read(xml, &(bough_xml_target){&bough_species_section, &species}, 1, &error);
            bough_section_release(&bough_species_section, &species, NULL);
        }
        bough_xml_close(xml);
        if (error.status != BOUGH_OK) {
            assert_in_range(strtol(error.message + strlen("test.xml:"), NULL, 10), 1, 4);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_reach_their_fields),
        cmocka_unit_test(other_spellings_give_the_same_seed),
        cmocka_unit_test(utf16_gives_the_same_seed),
        cmocka_unit_test(the_hosts_locale_changes_nothing),
        cmocka_unit_test(bad_values_name_the_cause),
        cmocka_unit_test(nothing_is_passed_over),
        cmocka_unit_test(broken_documents_name_the_cause),
        cmocka_unit_test(long_values_are_refused),
        cmocka_unit_test(lines_hold_deep_in_a_long_file),
        cmocka_unit_test(printed_defaults_read_back),
        cmocka_unit_test(any_typo_is_read_or_given_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
