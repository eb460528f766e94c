/* Frequencies, through skeletons that the host hands in. */
#include "support/trees.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_SEGMENTS 20

typedef struct beam {
    float length;
    float base_radius;
    float tip_radius;
    uint32_t segments;
    bough_wood wood;
    uint32_t mass_count;
    bough_leaf masses[8];
} beam;

static beam plain_beam(float tip_radius, uint32_t segments) {
    beam made = {10, 0.15f, tip_radius, segments, bough_default_wood(), 0, {{.age = 1}}};
    made.wood.leaf_load = 100;
    return made;
}

/* A point mass is a leaf of the right area. */
static void add_mass(beam *to, float distance, float kilograms) {
    to->masses[to->mass_count++] = (bough_leaf){.size = 1,
                                                .width = kilograms / to->wood.leaf_load,
                                                .age = 1,
                                                .along = distance / to->length * (float)to->segments};
}

static void lay_nodes(bough_node *nodes, const beam *shape, float from, float to, uint32_t segments) {
    for (uint32_t i = 0; i <= segments; i++) {
        float share = glm_lerp(from, to, (float)i / (float)segments);
        nodes[i] = (bough_node){.position = {0, share * shape->length, 0},
                                .radius = shape->base_radius * (1 - share) + shape->tip_radius * share};
    }
}

static float trunk_frequency(const bough_skeleton *skeleton, const bough_wood *wood) {
    test_tree tree = tree_from_skeleton(skeleton, wood);
    const float *hertz;
    assert_true(bough_tree_frequencies(tree.tree, &hertz, NULL));
    float first = hertz[0];
    release_tree(&tree);
    return first;
}

static float frequency_of(const beam *shape) {
    bough_node nodes[MOST_SEGMENTS + 1];
    lay_nodes(nodes, shape, 0, 1, shape->segments);
    bough_stem stem = {.parent = BOUGH_NO_PARENT, .node_count = shape->segments + 1};
    return trunk_frequency(
        &(bough_skeleton){&stem, nodes, shape->masses, 1, stem.node_count, shape->mass_count}, &shape->wood);
}

/* Reads a number, and steps over the one character after it. */
static float next_number(char **text) {
    float value = strtof(*text, text);
    (*text)++;
    return value;
}

static void reference_cantilevers_hold_within_one_percent(void **state) {
    (void)state;
    FILE *file = fopen(BOUGH_SOURCE_DIR "/../shared/reference/cantilever.csv", "r");
    if (!file) {
        skip();
    }
    char line[256];
    int rows = 0;
    double worst = 0;
    for (char *text = fgets(line, sizeof line, file); text && fgets(line, sizeof line, file); rows++) {
        beam shape = plain_beam(0, 20);
        text = strchr(line, ',') + 1;
        shape.length = next_number(&text);
        shape.base_radius = next_number(&text);
        shape.tip_radius = next_number(&text);
        shape.wood.wood_stiffness = next_number(&text);
        shape.wood.wood_density = next_number(&text);
        while (strchr(text, ':')) {
            float distance = next_number(&text);
            add_mass(&shape, distance, next_number(&text));
        }
        worst = fmax(worst, fabs(frequency_of(&shape) / strtod(strrchr(line, ',') + 1, NULL) - 1));
    }
    fclose(file);
    print_message("worst error %.3f%%\n", 100 * worst);
    assert_int_equal(rows, 36);
    assert_between(worst, 0, 0.01);
}

static void rods_and_cones_match_their_closed_forms(void **state) {
    (void)state;
    for (uint32_t segments = 1; segments <= MOST_SEGMENTS; segments++) {
        beam rod = plain_beam(0.15f, segments);
        beam cone = plain_beam(0, segments);
        float scale = 0.15f / 100 * sqrtf(9e9f / 850);
        double tolerance = segments < 4 ? 0.05 : 0.01;
        assert_near(frequency_of(&rod) / (0.2798 * scale), 1, tolerance);
        assert_near(frequency_of(&cone) / (0.6939 * scale), 1, tolerance);
        add_mass(&rod, 10, 600);
        assert_near(frequency_of(&rod) / bough_rod_frequency(&rod.wood, 10, 0.15f, 600), 1, tolerance);
    }
    bough_wood wood = bough_default_wood();
    assert_near(bough_leaf_frequency(&wood, 0.25f), 2 * wood.leaf_flutter, 1e-5);
    assert_near(bough_rod_frequency(&wood, 2, 0.01f, 3), 0.46346, 1e-4);
}

/* As a point mass at the fork, the upper part would leave the stem nearly twice as fast. */
static void a_child_counts_with_its_reach(void **state) {
    (void)state;
    beam whole = plain_beam(0.05f, 20);
    bough_node nodes[22];
    lay_nodes(nodes, &whole, 0, 0.6f, 12);
    lay_nodes(nodes + 13, &whole, 0.6f, 1, 8);
    bough_stem stems[] = {{.parent = BOUGH_NO_PARENT, .node_count = 13},
                          {.first_node = 13, .node_count = 9, .along = 12, .level = 1}};
    assert_between(trunk_frequency(&(bough_skeleton){stems, nodes, NULL, 2, 22, 0}, &whole.wood) /
                       frequency_of(&whole),
                   1, 1.04);
}

static void the_mesh_carries_each_mode_in_whole_cycles(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<level count='1'/><level count='1'/><level count='1'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    const float *hertz;
    assert_true(bough_tree_frequencies(tree.tree, &hertz, NULL));
    const bough_full_vertex *twig = &mesh.vertices[mesh.plan.vertex_count - 1];
    for (int level = 0; level < 4; level++) {
        assert_near(twig->wind[3][level] / fminf(hertz[level], 31.5f), 1, 0.016);
        assert_near(fmodf(twig->wind[3][level] * 256, 1), 0, 0);
    }
    assert_near(twig->wind[0][3], 3, 0);
    assert_near(twig->wind[2][3], tree.wood.damping, 0);
    assert_near(mesh.vertices->wind[0][0], 0, 0);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void a_copied_skeleton_gives_the_same_tree(void **state) {
    (void)state;
    test_tree grown = tree_from_xml("<trunk forks='1'/><roots/><level/><level><leaves/></level>", 0);
    test_tree copy = tree_from_skeleton(&grown.skeleton, &grown.wood);
    const float *hertz[2];
    assert_true(bough_tree_frequencies(grown.tree, &hertz[0], NULL) &&
                bough_tree_frequencies(copy.tree, &hertz[1], NULL));
    for (uint32_t i = 0; i < grown.skeleton.stem_count; i++) {
        assert_near(hertz[1][i], hertz[0][i], 1e-3 * hertz[0][i]);
    }
    test_mesh mesh = full_mesh(&copy);
    assert_near(mesh.bounds.max[1], bough_tree_measure(grown.tree).bounds.max[1], 0.3);
    release_mesh(&mesh);
    release_tree(&grown);
    release_tree(&copy);
}

static void a_bad_skeleton_is_refused_by_name(void **state) {
    (void)state;
    static const char *const causes[] = {
        "stem 1 must come after",  "stem 1 shares nodes", "stem 1 needs at least 2", "stem 1 has an `along`",
        "stem 0 has a node whose", "stem 0 has a radius", "leaf 0 is not on",        "leaf 0 needs a size"};
    bough_tree *tree = bough_tree_create(NULL, NULL);
    for (int fault = 0; fault < 8; fault++) {
        bough_stem stems[] = {{.parent = BOUGH_NO_PARENT, .node_count = 2},
                              {.parent = fault == 0,
                               .first_node = fault == 1 ? 1 : 2,
                               .node_count = fault == 2 ? 3 : 2,
                               .along = fault == 3 ? 1.5f : 1}};
        bough_node nodes[4] = {{.position = {fault == 4 ? NAN : 0}, .radius = fault == 5 ? 0.0f : 1.0f},
                               {.radius = 1},
                               {.radius = 1}};
        bough_leaf leaf = {.stem = fault == 6 ? 2 : 1, .width = 1};
        bough_error error;
        assert_false(
            bough_tree_set_skeleton(tree, &(bough_skeleton){stems, nodes, &leaf, 2, 4, 1}, NULL, &error));
        assert_contains(error.message, causes[fault]);
        assert_int_equal(bough_tree_skeleton(tree).stem_count, 0);
    }
    bough_tree_destroy(tree);
}

static void a_branch_too_thin_to_stand_swings_as_a_pendulum(void **state) {
    (void)state;
    const bough_stem stems[] = {{.parent = BOUGH_NO_PARENT, .node_count = 2},
                                {.parent = 0, .first_node = 2, .node_count = 2, .along = 1, .level = 1}};
    const bough_node nodes[] = {{.radius = 0.2f},
                                {.position = {0, 5, 0}, .radius = 0.2f},
                                {.position = {0, 5, 0}, .radius = 1e-4f},
                                {.position = {0, 3, 0}, .radius = 1e-4f}};
    bough_tree *tree = bough_tree_create(NULL, NULL);
    const float *hertz = NULL;
    assert_true(bough_tree_set_skeleton(tree, &(bough_skeleton){stems, nodes, NULL, 2, 4, 0}, NULL, NULL));
    assert_true(bough_tree_frequencies(tree, &hertz, NULL));
    /* A rod of length L has sqrt(3 g / 2 L) / 2 pi. */
    assert_near(hertz[1], 0.4317, 0.005);
    bough_tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reference_cantilevers_hold_within_one_percent),
        cmocka_unit_test(rods_and_cones_match_their_closed_forms),
        cmocka_unit_test(a_child_counts_with_its_reach),
        cmocka_unit_test(a_branch_too_thin_to_stand_swings_as_a_pendulum),
        cmocka_unit_test(the_mesh_carries_each_mode_in_whole_cycles),
        cmocka_unit_test(a_copied_skeleton_gives_the_same_tree),
        cmocka_unit_test(a_bad_skeleton_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
