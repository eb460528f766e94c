/* A forest's XML, and its CSV and GLB. */
#include "support/forests.h"
#include "support/glb.h"
#include "support/programs.h"
#include "support/trees.h"

#include <stdlib.h>

static bough_planting planting;

static bool load(const char *xml, bough_error *error) {
    bough_planting_def def = bough_default_planting_def();
    def.compile.textures = false;
    def.species_folder = BOUGH_SOURCE_DIR "/data/species";
    def.default_mix = "usual.xml";
    save_text("usual.xml", "<forest><placement size_preference='0.5'/><species file='own.xml'/></forest>");
    save_text("own.xml", "<tree name='=1+1, \"Own\"'><trunk length='4'/><level count='4'/></tree>");
    save_text("forest.xml", xml);
    return bough_planting_load(&planting, "forest.xml", &def, error);
}

static void xml_gives_rules_and_a_measured_mix(void **state) {
    (void)state;
    bough_error error;
    assert_succeeds(load("<forest variants='3'><placement spacing='9'/><species name='Shrub' weight='2'/>"
                         "<species file='own.xml' crown_width='7'/></forest>",
                         &error),
                    error);
    assert_int_equal(planting.variants, 3);
    assert_near(planting.rules.spacing, 9, 0);
    assert_near(planting.mix[0].weight, 2, 0);
    assert_between(planting.mix[0].crown_width, 1.5, 4);
    assert_near(planting.mix[1].crown_width, 7, 0);
    assert_string_equal(planting.inputs[planting.input_count - 1], "own.xml");
    bough_planting_release(&planting);
    assert_succeeds(load("<forest><placement seed='4'/></forest>", &error), error);
    assert_int_equal(planting.species_count, 1);
    assert_int_equal(planting.rules.seed, 4);
    assert_near(planting.rules.size_preference, 0.5, 0);
    bough_planting_release(&planting);
}

static void faults_name_their_line(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"<forest>\n<placement jitter='2'/></forest>", "jitter"},
        {"<forest>\n<placement cluster_ratio='2'/></forest>", "cluster_ratio"},
        {"<forest>\n<placement spacing='2'/></forest>", "min_distance"},
        {"<forest>\n<species/></forest>", "name"},
        {"<forest>\n<species name='../oak'/></forest>", "one word"},
        {"<forest>\n<species name='oaf'/></forest>", "oaf.xml"},
        {"<forest>\n<species file='own.xml' min_scale='3'/></forest>", "max_scale"},
        {"\n<forest><species file='own.xml' weight='0'/></forest>", "weight of 0"},
        {"\n<tree/>", "<forest>"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        bough_error error;
        assert_false(load(faults[i][0], &error));
        assert_contains(error.message, "forest.xml:2: ");
        assert_contains(error.message, faults[i][1]);
    }
}

static void csv_keeps_names_as_text_in_any_locale(void **state) {
    (void)state;
    bough_placed placed = {&(bough_tree_instance){{1.5f, 2, 3.03125f}, 0.5f, (float)M_PI, 0, 77}, 1};
    use_decimal_comma(true);
    assert_true(load("<forest><species file='own.xml' weight='1.5'/></forest>", NULL));
    bough_exported exported = export_trees(&planting, &placed, "a.CSV");
    use_decimal_comma(false);
    assert_string_equal(exported.files[0].bytes,
                        "x,z,y,species,variant,rotation,scale\n"
                        "1.50000,3.03125,2.000,\"'=1+1, \"\"Own\"\"\",77,180.00,0.5000\n");
    bough_exported_release(&exported);
    bough_error error;
    assert_false(bough_export_forest(&planting, &placed, 0, "a.txt", &exported, &error));
    assert_contains(error.message, ".forest, .csv or .glb");
    placed.instances->species = 1;
    assert_false(bough_export_forest(&planting, &placed, 0, "a.csv", &exported, &error));
    assert_contains(error.message, "tree 0");
    bough_planting_release(&planting);
}

static void assert_glb_of(const bough_planting *small, float side, bool distinct) {
    bough_placed placed = plant_square(small, side);
    bough_exported exported = export_trees(small, &placed, "a.glb");
    glb_file glb = open_glb(exported.files[0].bytes, exported.files[0].size);
    assert_int_equal(cJSON_GetArraySize(json_at(glb.json, "meshes")), distinct ? placed.count : 6);
    assert_int_equal(cJSON_GetArraySize(json_at(glb.json, "materials")), 4);
    assert_int_equal(cJSON_GetArraySize(json_at(glb.json, "scenes/0/nodes")), placed.count);
    const cJSON *node = json_at(glb.json, "nodes/0");
    for (const bough_tree_instance *tree = placed.instances; node; node = node->next, tree++) {
        assert_near(number_at(node, "translation/2"), tree->position[2], 0);
        assert_near(number_at(node, "scale/1"), tree->scale, 1e-6);
        assert_near(number_at(node, "rotation/1"), sinf(tree->turn / 2), 1e-6);
        assert_true(distinct || number_at(node, "mesh") == tree->species * 3 + tree->variant);
    }
    cJSON_Delete(glb.json);
    bough_exported_release(&exported);
    free(placed.instances);
}

static void a_small_glb_has_a_mesh_for_each_tree_and_a_large_one_shares(void **state) {
    (void)state;
    bough_planting *small = small_planting();
    assert_glb_of(small, 24, true);
    assert_glb_of(small, 100, false);
    release_planting(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(xml_gives_rules_and_a_measured_mix),
        scratch_test(faults_name_their_line),
        scratch_test(csv_keeps_names_as_text_in_any_locale),
        cmocka_unit_test(a_small_glb_has_a_mesh_for_each_tree_and_a_large_one_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
