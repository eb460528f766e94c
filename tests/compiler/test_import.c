/* Imported species grow as the formulas of Weber and Penn's paper say. */
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"
#include "support/programs.h"
#include "support/trees.h"

#include <bough/import.h>

#include <stdio.h>

/* A straight trunk of 10 m. */
#define POLE "Flare=0 0CurveRes=4 "

/* `settings` reads "Name=value Name=value". The first is on line 2. */
static bough_bytes arbaro_file(const char *name, const char *settings) {
    bough_bytes file = {0};
    bough_bytes_print(&file, "<arbaro><species name='%s'>\n", name);
    char key[32];
    char value[32];
    for (int used; sscanf(settings, " %31[^=]=%31s%n", key, value, &used) == 2; settings += used) {
        bough_bytes_print(&file, "<param name='%s' value='%s'/>\n", key, value);
    }
    bough_bytes_print(&file, "</species></arbaro>\n");
    return file;
}

static bough_imported import_named(const char *name, const char *settings) {
    bough_bytes file = arbaro_file(name, settings);
    bough_imported imported;
    bough_error error;
    assert_succeeds(bough_import_arbaro(file.data, file.size, "in.xml", &imported, &error), error);
    bough_bytes_release(&file);
    return imported;
}

static test_tree grow(const char *settings, uint32_t variant) {
    bough_imported imported = import_named("test", settings);
    test_tree tree = tree_among(seed_from_xml(imported.xml), variant, NULL);
    bough_imported_release(&imported);
    return tree;
}

static float length_of(const test_tree *tree, uint32_t stem) {
    return last_node(tree, stem)->distance - first_node(tree, stem)->distance;
}

/* Degrees from the vertical. */
static float lean_of(const test_tree *tree, uint32_t stem, uint32_t segment) {
    const bough_node *node = first_node(tree, stem) + segment;
    vec3 step;
    glm_vec3_sub((float *)node[1].position, (float *)node->position, step);
    return degrees_between(step, GLM_YUP);
}

static uint32_t stems_of_level(const test_tree *tree, uint16_t level) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        count += tree->skeleton.stems[i].level == level;
    }
    return count;
}

static void a_conical_crown_has_the_models_lengths_angles_and_radii(void **state) {
    (void)state;
    test_tree tree = grow(POLE "Levels=2 Ratio=0.02 RatioPower=2 BaseSize=0.25 1Branches=12 1Length=0.4 "
                               "1CurveRes=1 1DownAngle=60 1DownAngleV=-30",
                          0);
    assert_int_equal(tree.skeleton.stem_count, 13);
    for (uint32_t i = 1; i < 13; i++) {
        float ratio = (10 - first_node(&tree, i)->position[1]) / 7.5f;
        assert_near(length_of(&tree, i), 4 * ratio, 0.03);
        assert_near(lean_of(&tree, i, 0), 60 - 30 * (1 - 2 * ratio), 0.5);
        assert_near(first_node(&tree, i)->radius, 0.2 * pow(0.4 * ratio, 2), 0.001);
    }
    release_tree(&tree);
}

static void counts_fall_along_the_parent_and_deep_levels_reuse_the_last(void **state) {
    (void)state;
    test_tree tree =
        grow(POLE "Levels=5 Shape=3 1Branches=6 2Branches=7 3Branches=9 Leaves=8 LeafQuality=0.5", 0);
    assert_int_equal(stems_of_level(&tree, 2), 42);
    /* 9 x (1 - at / 2), rounded down, has a mean of about 6.2. The tapered shape's mean is 0.75. */
    assert_near(stems_of_level(&tree, 3), 42 * 6.2, 12);
    assert_near(stems_of_level(&tree, 4), stems_of_level(&tree, 3) * 6.2, 60);
    assert_near(tree.skeleton.leaf_count, stems_of_level(&tree, 4) * 4 * 0.75, 150);
    assert_near(tree.skeleton.leaves->size, 0.2 * sqrt(2), 1e-3);
    release_tree(&tree);
}

static void curves_start_at_the_second_segment_and_change_halfway(void **state) {
    (void)state;
    test_tree tree = grow(POLE "Levels=2 1Branches=1 1CurveRes=5 1Curve=50 1CurveBack=-20", 0);
    static const float leans[] = {30, 50, 70, 62, 54};
    for (uint32_t i = 0; i < 5; i++) {
        assert_near(lean_of(&tree, 1, i), leans[i], 0.3);
    }
    release_tree(&tree);
}

static void attraction_turns_twigs_by_their_lean(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 POLE
                 "Shape=3 1Branches=1 1DownAngle=0 2Branches=1 2DownAngle=90 2CurveRes=5 AttractionUp=%d",
                 sign);
        test_tree tree = grow(settings, 0);
        double lean = 90;
        for (uint32_t i = 0; i < 5; i++) {
            assert_near(lean_of(&tree, 2, i), lean, 0.3);
            lean -= sign * lean * sin(lean * M_PI / 180) / 5;
        }
        release_tree(&tree);
    }
}

static void base_splits_lean_out_and_share_the_branches(void **state) {
    (void)state;
    test_tree tree = grow("Levels=2 0CurveRes=6 0BaseSplits=2 0SplitAngle=30 BaseSize=0.5 1Branches=30", 0);
    assert_int_equal(stems_of_level(&tree, 0), 3);
    assert_near(lean_of(&tree, 0, 5), 30, 0.3);
    assert_near(lean_of(&tree, 1, 0), 24, 0.3);
    assert_near(lean_of(&tree, 2, 4), 0, 0.3);
    uint32_t branches[3] = {0};
    for (uint32_t i = 3; i < tree.skeleton.stem_count; i++) {
        branches[tree.skeleton.stems[i].parent]++;
    }
    assert_int_equal(branches[0] + branches[1] + branches[2], 30);
    for (int i = 0; i < 3; i++) {
        assert_near(branches[i], 10, 1);
    }
    release_tree(&tree);
}

static void a_whole_split_at_every_node_doubles_the_arms_and_their_leaves(void **state) {
    (void)state;
    test_tree tree =
        grow(POLE "Levels=2 1Branches=5 1CurveRes=4 1SegSplits=1 1SplitAngle=10 Leaves=40 LeafDistrib=3", 0);
    assert_int_equal(stems_of_level(&tree, 1), 5 * 8);
    assert_near(tree.skeleton.leaf_count, 5 * (1 + 2 + 4 + 8) * 10, 15);
    release_tree(&tree);
}

static void fractions_of_a_leaf_add_up(void **state) {
    (void)state;
    for (uint32_t variant = 0; variant < 4; variant++) {
        test_tree tree = grow(POLE "Levels=2 1Branches=6 Leaves=3 LeafQuality=0.5 LeafDistrib=3", variant);
        assert_int_equal(tree.skeleton.leaf_count, 9);
        release_tree(&tree);
    }
}

static void a_negative_rotate_sets_children_to_either_side(void **state) {
    (void)state;
    test_tree tree = grow(POLE "Levels=2 1Branches=6 1CurveRes=1 1Rotate=-60", 0);
    for (uint32_t i = 1; i < 7; i++) {
        const float *tip = last_node(&tree, i)->position;
        assert_near(glm_deg(atan2f(tip[2], -tip[0])), i % 2 ? 60 : -60, 0.1);
    }
    release_tree(&tree);
}

static void all_limbs_vary_together_and_few_variants_cover_the_range(void **state) {
    (void)state;
    int halves[2] = {0};
    for (uint32_t variant = 0; variant < 7; variant++) {
        test_tree tree = grow(POLE "Levels=2 Shape=3 1Length=0.4 1LengthV=0.2", variant);
        assert_near(length_of(&tree, 1), 4, variant == 0 ? 0.01 : 2);
        assert_near(length_of(&tree, 9), length_of(&tree, 1), 1e-3);
        halves[length_of(&tree, 1) > 4] += variant > 0;
        release_tree(&tree);
    }
    assert_int_equal(halves[0], halves[1]);
}

/* Each of 15 turns is drawn evenly from -10 to 10 degrees, so their sum has a mean square of 15 x 100 / 3. */
static void random_turns_add_up(void **state) {
    (void)state;
    test_tree tree = grow("Levels=1 0Branches=400 0CurveRes=16 0CurveV=160", 0);
    double square = 0;
    for (uint32_t i = 0; i < 400; i++) {
        assert_near(lean_of(&tree, i, 0), 0, 0.1);
        square += pow(lean_of(&tree, i, 15), 2) / 400;
    }
    assert_near(square, 500, 75);
    release_tree(&tree);
}

static void pruned_limbs_end_in_the_envelope_and_have_fewer_twigs(void **state) {
    (void)state;
    test_tree tree = grow(
        POLE "Shape=3 1Branches=8 1Length=0.8 1DownAngle=80 2Branches=20 PruneRatio=1 PruneWidth=0.2", 0);
    for (uint32_t i = 1; i <= stems_of_level(&tree, 1); i++) {
        const float *tip = last_node(&tree, i)->position;
        assert_between(hypotf(tip[0], tip[2]), 0.3, 2);
    }
    assert_between(stems_of_level(&tree, 2), 8 * 2, 8 * 9);
    release_tree(&tree);
}

static void helices_fans_and_stubs_keep_their_size(void **state) {
    (void)state;
    test_tree tree = grow("Scale=1 Shape=3 0CurveRes=5 0CurveV=-45 1Branches=1 1Length=0.0007 2Branches=6 "
                          "2Length=100 Leaves=-7 LeafDistrib=3",
                          0);
    assert_near(last_node(&tree, 0)->position[1], 1, 0.02);
    assert_int_equal(stems_of_level(&tree, 2), 6);
    assert_between(length_of(&tree, 2), 0.06, 0.07);
    assert_int_equal(tree.skeleton.leaf_count, 42);
    assert_near(distance_between(tree.skeleton.leaves->anchor, last_node(&tree, 2)->position), 0, 1e-5);
    release_tree(&tree);
}

static void stems_thinner_than_a_micrometre_are_not_grown(void **state) {
    (void)state;
    /* The radius is 0.5 m x (0.002 x ratio)^2, which is a micrometre at a ratio of 0.707. */
    test_tree tree = grow(POLE "Levels=2 BaseSize=0 RatioPower=2 1Length=0.002 1Branches=100", 0);
    assert_near(stems_of_level(&tree, 1), 29, 1);
    release_tree(&tree);
}

static void decimal_commas_and_the_locale_change_nothing(void **state) {
    (void)state;
    bough_imported plain = import_named("test", "Scale=12.125 Ratio=0.02 Leaves=4");
    use_decimal_comma(true);
    bough_imported comma = import_named("test", "scale=12,125 Ratio=0,02 Leaves=4,0");
    use_decimal_comma(false);
    assert_string_equal(plain.xml, comma.xml);
    assert_string_equal(comma.notes, "");
    bough_imported_release(&plain);
    bough_imported_release(&comma);
}

static void what_is_lost_is_named(void **state) {
    (void)state;
    static const char *const losses[][2] = {
        {"0Taper=2.5", "in.xml:2: 0Taper keeps its width, but not its beads"},
        {"1Lenght=2", "in.xml:2: 1Lenght is left out: it is no parameter; did you mean 1Length?"},
        {"Leaves=3 LeafShape=star", "in.xml:3: LeafShape \"star\""},
        {"ScaleV=20", "in.xml:2: ScaleV needs <tree scale_variation=\"2\">"},
        {"Scale=4 Scale=5", "in.xml:2: Scale is given again on line 3"},
        {"0ScaleV=0.2", "in.xml:2: 0ScaleV is left out"},
        {"1Branches=900 2Branches=900 Leaves=90", "--max-parts"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(losses); i++) {
        bough_imported imported = import_named("test", losses[i][0]);
        assert_contains(imported.notes, losses[i][1]);
        bough_imported_release(&imported);
    }
}

static void faults_name_their_line(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"<tree/>", "in.xml:1: the root is <tree>, so this is Bough XML already"},
        {"<arbaro/>", "must start with a <species>"},
        {"<arbaro><species/></arbaro>", "<species> is empty"},
        {"<arbaro><species>\n<param name='Scale'/></species></arbaro>", "in.xml:2: <param> is not a whole"},
        {"<arbaro><species>\n\n<param name='Scale' value='9 m'/></species></arbaro>",
         "in.xml:3: Scale=\"9 m\""},
        {"<arbaro><species><param name='Levels' value='9'/></species></arbaro>", "a whole number 1 to 8"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(faults); i++) {
        bough_imported imported;
        bough_error error;
        assert_false(bough_import_arbaro(faults[i][0], strlen(faults[i][0]), "in.xml", &imported, &error));
        assert_contains(error.message, faults[i][1]);
        assert_null(imported.xml);
    }
}

static void the_name_stays_text(void **state) {
    (void)state;
    bough_imported imported = import_named("&quot;&gt;&lt;x/&gt; --> &amp; \xc3\xa9", "Levels=1");
    test_seed seed = seed_from_xml(imported.xml);
    assert_string_equal(bough_seed_name(seed.seed), "\"><x/> --> & \xc3\xa9");
    release_seed(&seed);
    bough_imported_release(&imported);
}

static void a_large_tree_gets_a_ladder_for_games(void **state) {
    (void)state;
    bough_imported imported = import_named("test", "Ratio=0.015 Shape=3 1Branches=40 2Branches=30 Leaves=25");
    test_seed seed = seed_from_xml(imported.xml);
    test_tree tree = tree_from_seed(seed.seed, 0);
    assert_true(bough_tree_fit_lod(tree.tree, seed.seed, bough_seed_ladder(seed.seed).mesh_count - 1,
                                   &tree.def, NULL));
    test_mesh mesh = full_mesh(&tree);
    assert_between(mesh.plan.triangle_count, 100, 500);
    release_mesh(&mesh);
    release_tree(&tree);
    release_seed(&seed);
    bough_imported_release(&imported);
}

static void add_wild_settings(bough_bytes *settings, uint32_t seed) {
    static const char *const positive[] = {"Scale",      "Ratio",      "LeafScale",   "LeafScaleX", "Flare",
                                           "PruneWidth", "0Scale",     "0Length",     "1Length",    "2Length",
                                           "0SegSplits", "1SegSplits", "1BranchDist", "0BranchDist"};
    static const char *const any[] = {"ScaleV",     "LeafStemLen", "AttractionUp", "0LengthV",
                                      "1LengthV",   "0DownAngle",  "1DownAngle",   "1DownAngleV",
                                      "1Rotate",    "3Rotate",     "3RotateV",     "0Curve",
                                      "1CurveBack", "0CurveV",     "1CurveV",      "0SplitAngle"};
    static const char *const shares[] = {"BaseSize", "PruneRatio", "PruneWidthPeak", "RatioPower", "1Taper"};
    static const char *const wholes[] = {"Shape", "Leaves", "0Branches", "1Branches", "0BaseSplits"};
    static const double sizes[] = {1e-5, 0.01, 0.5, 1, 3, 90, 1000};
    for (uint32_t i = 0; i < 12; i++) {
        uint32_t draw = bough_hash_pair(seed, i);
        double size = sizes[(draw >> 8) % BOUGH_COUNT_OF(sizes)];
        if (i < 3) {
            bough_bytes_print(settings, "%s=%g ", positive[draw % BOUGH_COUNT_OF(positive)], size);
        } else if (i < 8) {
            bough_bytes_print(settings, "%s=%g ", any[draw % BOUGH_COUNT_OF(any)], draw >> 31 ? size : -size);
        } else if (i < 10) {
            bough_bytes_print(settings, "%s=%g ", shares[draw % BOUGH_COUNT_OF(shares)],
                              (draw >> 8) % 3 / 2.0);
        } else {
            bough_bytes_print(settings, "%s=%u ", wholes[draw % BOUGH_COUNT_OF(wholes)], (draw >> 8) % 9);
        }
    }
}

static void whatever_is_imported_compiles_or_is_too_large(void **state) {
    (void)state;
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    def.tree.max_parts = 3000;
    for (uint32_t seed = 0; seed < 150; seed++) {
        bough_bytes settings = {0};
        add_wild_settings(&settings, seed);
        bough_imported imported = import_named("test", bough_bytes_text(&settings));
        bough_compiled compiled;
        bough_error error;
        if (!bough_compile_memory(imported.xml, imported.size, "out.xml", &def, &compiled, &error) &&
            error.status != BOUGH_ERROR_LIMIT) {
            fail_msg("%s: %s", bough_bytes_text(&settings), error.message);
        }
        bough_compiled_release(&compiled);
        bough_imported_release(&imported);
        bough_bytes_release(&settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conical_crown_has_the_models_lengths_angles_and_radii),
        cmocka_unit_test(counts_fall_along_the_parent_and_deep_levels_reuse_the_last),
        cmocka_unit_test(curves_start_at_the_second_segment_and_change_halfway),
        cmocka_unit_test(attraction_turns_twigs_by_their_lean),
        cmocka_unit_test(base_splits_lean_out_and_share_the_branches),
        cmocka_unit_test(a_whole_split_at_every_node_doubles_the_arms_and_their_leaves),
        cmocka_unit_test(fractions_of_a_leaf_add_up),
        cmocka_unit_test(a_negative_rotate_sets_children_to_either_side),
        cmocka_unit_test(all_limbs_vary_together_and_few_variants_cover_the_range),
        cmocka_unit_test(random_turns_add_up),
        cmocka_unit_test(pruned_limbs_end_in_the_envelope_and_have_fewer_twigs),
        cmocka_unit_test(helices_fans_and_stubs_keep_their_size),
        cmocka_unit_test(stems_thinner_than_a_micrometre_are_not_grown),
        cmocka_unit_test(decimal_commas_and_the_locale_change_nothing),
        cmocka_unit_test(what_is_lost_is_named),
        cmocka_unit_test(faults_name_their_line),
        cmocka_unit_test(the_name_stays_text),
        cmocka_unit_test(a_large_tree_gets_a_ladder_for_games),
        cmocka_unit_test(whatever_is_imported_compiles_or_is_too_large),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
