/* However the wind blows, a tree stays a tree. */
#include "support/random_species.h"
#include "support/wind.h"

#include <stdlib.h>

static const char *const species_names[] = {"oak",    "birch",  "maple",  "beech", "aspen",
                                            "poplar", "willow", "cherry", "pine",  "spruce",
                                            "palm",   "shrub",  "linden", "acacia"};

/* A mesh whose vertices are moved onto their pivots: one for each node, and then one for each leaf. */
static test_mesh pivots_of(test_tree *tree) {
    tree->def = bough_default_mesh_def();
    tree->def.max_sides = 3;
    test_mesh mesh = full_mesh(tree);
    uint32_t from = 0;
    uint32_t to = 0;
    for (uint32_t stem = 0; stem < tree->skeleton.stem_count; stem++) {
        for (const bough_node *node = first_node(tree, stem); node <= last_node(tree, stem); node++) {
            mesh.vertices[to++] = mesh.vertices[from];
            from += node->radius > 0 ? 4 : 1;
        }
        from += last_node(tree, stem)->radius > 0;
    }
    for (; from < mesh.plan.vertex_count; from += 4) {
        mesh.vertices[to++] = mesh.vertices[from];
    }
    mesh.plan.vertex_count = to;
    for (uint32_t i = 0; i < to; i++) {
        memcpy(mesh.vertices[i].position, mesh.vertices[i].wind[1], sizeof(vec3));
    }
    return mesh;
}

typedef struct strain {
    float stretch; /* of any stem, as a share of its length */
    float gap;     /* between a child or leaf and its stem, as a share of that segment's length */
} strain;

static float gap_from_stem(const test_tree *tree, const bough_posed_vertex *posed, uint32_t index,
                           float along, const float *point) {
    const bough_stem *stem = &tree->skeleton.stems[index];
    uint32_t segment = (uint32_t)fminf(along, (float)stem->node_count - 2);
    const bough_posed_vertex *from = &posed[stem->first_node + segment];
    vec3 expected;
    glm_vec3_lerp((float *)from->position, (float *)from[1].position, along - (float)segment, expected);
    return fmaxf(distance_between(point, expected) - 1e-4f, 0) /
           distance_between(from->position, from[1].position);
}

static void note_strain(const test_tree *tree, const bough_posed_vertex *posed, strain *worst) {
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        const bough_stem *stem = &tree->skeleton.stems[i];
        const bough_posed_vertex *nodes = posed + stem->first_node;
        float length = 0;
        for (uint32_t node = 1; node < stem->node_count; node++) {
            length += distance_between(nodes[node - 1].position, nodes[node].position);
        }
        worst->stretch =
            fmaxf(worst->stretch, fmaxf(fabsf(length - last_node(tree, i)->distance) - 1e-5f, 0) / length);
        if (stem->parent == BOUGH_NO_PARENT) {
            assert_memory_equal(nodes->position, first_node(tree, i)->position, sizeof(vec3));
        } else {
            worst->gap =
                fmaxf(worst->gap, gap_from_stem(tree, posed, stem->parent, stem->along, nodes->position));
        }
    }
    for (uint32_t i = 0; i < tree->skeleton.leaf_count; i++) {
        const bough_leaf *leaf = &tree->skeleton.leaves[i];
        worst->gap = fmaxf(worst->gap, gap_from_stem(tree, posed, leaf->stem, leaf->along,
                                                     posed[tree->skeleton.node_count + i].position));
    }
}

static strain strain_in(const test_tree *tree, const test_mesh *pivots, float speed) {
    bough_layout layout = bough_full_layout();
    strain worst = {0};
    for (int moment = 0; moment < 10; moment++) {
        bough_wind wind = wind_at(speed, moment * 7.37);
        bough_pose_def def = bough_default_pose_def();
        def.turn = (float)moment;
        bough_posed_vertex *posed = pose_mesh(pivots, &layout, &wind, &def);
        note_strain(tree, posed, &worst);
        free(posed);
    }
    return worst;
}

static void check_strain(test_tree *tree, strain worst[2]) {
    test_mesh pivots = pivots_of(tree);
    for (int i = 0; i < 2; i++) {
        strain found = strain_in(tree, &pivots, i == 0 ? 12 : 30);
        worst[i] = (strain){fmaxf(worst[i].stretch, found.stretch), fmaxf(worst[i].gap, found.gap)};
    }
    release_mesh(&pivots);
    release_tree(tree);
}

static void assert_slight(const strain worst[2]) {
    print_message("stretch %.1f%% at 12 m/s and %.1f%% at 30; gaps %.1f%% and %.1f%% of a segment\n",
                  100 * worst[0].stretch, 100 * worst[1].stretch, 100 * worst[0].gap, 100 * worst[1].gap);
    assert_between(worst[0].stretch, 0, 0.03);
    assert_between(worst[1].stretch, 0, 0.10);
    assert_between(worst[1].gap, 0, 0.03);
}

static void shipped_species_keep_their_lengths_and_joints(void **state) {
    (void)state;
    strain worst[2] = {0};
    for (size_t i = 0; i < BOUGH_COUNT_OF(species_names); i++) {
        test_tree tree = tree_from_species(species_names[i], (uint32_t)i);
        check_strain(&tree, worst);
    }
    assert_slight(worst);
}

static void random_species_keep_their_lengths_and_joints(void **state) {
    (void)state;
    strain worst[2] = {0};
    for (uint32_t seed = 0; seed < 50; seed++) {
        bough_species species;
        (seed < 40 ? start_species : start_colonized_species)(&species);
        randomize_species(&species, seed, false);
        species.wood.drag = seed % 2 ? 10 : 1;
        test_tree tree;
        bough_error error;
        if (try_growing(&species, seed, &tree, &error)) {
            check_strain(&tree, worst);
        }
        release_species(&species);
    }
    assert_slight(worst);
}

static void no_wind_is_exactly_the_rest_pose(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SWAYING_TREE, 0);
    test_mesh mesh = full_mesh(&tree);
    bough_layout layout = bough_full_layout();
    bough_wind wind = wind_at(25, 3);
    bough_weather calm = bough_default_weather();
    assert_true(bough_wind_set_weather(&wind, &calm, NULL));
    for (int second = 4; second < 20; second++) {
        bough_wind_update(&wind, second);
    }
    bough_posed_vertex *posed = pose_mesh(&mesh, &layout, &wind, NULL);
    for (uint32_t i = 0; i < mesh.plan.vertex_count; i++) {
        assert_near(distance_between(posed[i].position, mesh.vertices[i].position), 0, 0);
        assert_near(distance_between(posed[i].normal, mesh.vertices[i].normal), 0, 0);
        assert_near(distance_between(posed[i].tangent, mesh.vertices[i].tangent) + fabsf(posed[i].flipbook),
                    0, 0);
    }
    free(posed);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void the_margin_holds_a_hurricane_and_a_blast(void **state) {
    (void)state;
    bough_layout layout = bough_full_layout();
    for (size_t i = 0; i < BOUGH_COUNT_OF(species_names); i += 2) {
        test_tree tree = tree_from_species(species_names[i], 0);
        test_mesh mesh = full_mesh(&tree);
        float margin;
        assert_true(bough_tree_sway_margin(tree.tree, &tree.def, &margin, NULL));
        bough_wind wind = wind_at(200, 0);
        assert_true(bough_wind_add_blast(&wind, &(bough_wind_source){{-3, 0, 1}, 50, 200}, NULL));
        float furthest = 0;
        for (int moment = 1; moment < 4; moment++) {
            bough_wind_update(&wind, 0.3 * moment);
            bough_posed_vertex *posed = pose_mesh(&mesh, &layout, &wind, NULL);
            for (uint32_t v = 0; v < 3 * mesh.plan.vertex_count; v++) {
                float value = posed[v / 3].position[v % 3];
                furthest =
                    fmaxf(furthest, fmaxf(value - mesh.bounds.max[v % 3], mesh.bounds.min[v % 3] - value));
            }
            free(posed);
        }
        assert_between(furthest, 0.01, margin);
        assert_between(margin, 0, mesh.bounds.max[1]);
        release_mesh(&mesh);
        release_tree(&tree);
    }
}

/* A ring or a flat card moves rigidly, so its normal and tangent must keep their angles to its edges. */
static void normals_and_tangents_turn_with_the_surface(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SWAYING_TREE, 0);
    test_mesh mesh = full_mesh(&tree);
    bough_layout layout = bough_full_layout();
    bough_wind wind = wind_at(25, 1.7);
    bough_posed_vertex *posed = pose_mesh(&mesh, &layout, &wind, NULL);
    float most_turned = 0;
    for (uint32_t i = 1; i < mesh.plan.vertex_count; i++) {
        const bough_full_vertex *rest = &mesh.vertices[i];
        vec3 edges[2];
        glm_vec3_sub((float *)rest->position, (float *)rest[-1].position, edges[0]);
        glm_vec3_sub(posed[i].position, posed[i - 1].position, edges[1]);
        if (distance_between(rest->wind[1], rest[-1].wind[1]) == 0 &&
            rest->wind[0][1] == rest[-1].wind[0][1]) {
            assert_near(dot_of(edges[1], posed[i].normal), dot_of(edges[0], rest->normal), 1e-4);
            assert_near(dot_of(edges[1], posed[i].tangent), dot_of(edges[0], rest->tangent), 1e-4);
        }
        most_turned = fmaxf(most_turned, degrees_between(posed[i].normal, rest->normal));
    }
    assert_between(most_turned, 20, 120);
    free(posed);
    release_mesh(&mesh);
    release_tree(&tree);
}

static float largest_difference(const bough_posed_vertex *a, const bough_posed_vertex *b, uint32_t count) {
    float largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        largest = fmaxf(largest, distance_between(a[i].position, b[i].position));
    }
    return largest;
}

static void every_layout_and_processor_sways_in_step(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SWAYING_TREE, 0);
    bough_layout layouts[] = {bough_full_layout(), bough_compact_layout(), bough_full_layout(),
                              bough_full_layout()};
    layouts[2].space = (bough_space){{BOUGH_AXIS_Z, BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Y}, false, 100};
    bough_wind wind = wind_at(12, 5000.3);
    bough_posed_vertex *posed[4];
    uint32_t count = 0;
    for (int i = 0; i < 4; i++) {
        test_mesh mesh = mesh_in_layout(&tree, &layouts[i]);
        bough_pose_def def = bough_default_pose_def();
        def.use_avx2 = i != 3;
        posed[i] = pose_mesh(&mesh, &layouts[i], &wind, &def);
        count = mesh.plan.vertex_count;
        release_mesh(&mesh);
    }
    for (bough_posed_vertex *at = posed[2]; at < posed[2] + count; at++) {
        glm_vec3_scale((vec3){at->position[1], -at->position[2], at->position[0]}, 0.01f, at->position);
    }
    assert_between(largest_difference(posed[0], posed[1], count), 0, 0.02);
    assert_between(largest_difference(posed[0], posed[2], count), 0, 1e-4);
    assert_memory_equal(posed[0], posed[3], count * sizeof **posed);
    for (int i = 0; i < 4; i++) {
        free(posed[i]);
    }
    release_tree(&tree);
}

static float move_of(const bough_full_vertex *vertex, bough_wind_quality quality) {
    bough_wind wind = wind_at(15, 2);
    bough_pose_def def = bough_default_pose_def();
    def.quality = quality;
    return distance_between(pose_one(vertex, &wind, &def).position, vertex->position);
}

static void quality_and_sway_level_choose_what_moves(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SWAYING_TREE "<wood sway_level='2'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    for (const bough_full_vertex *at = mesh.vertices; at < mesh.vertices + mesh.plan.vertex_count; at += 7) {
        int level = (int)at->wind[0][3];
        bool base = level > 1 && at->wind[level == 2 ? 4 : 5][3] == 0;
        assert_true(base || (move_of(at, BOUGH_WIND_LIMBS) != move_of(at, BOUGH_WIND_TRUNK)) == (level >= 2));
        assert_true(base ||
                    (move_of(at, BOUGH_WIND_BRANCHES) != move_of(at, BOUGH_WIND_LIMBS)) == (level >= 3));
        assert_true((move_of(at, BOUGH_WIND_LEAVES) != move_of(at, BOUGH_WIND_BRANCHES)) ==
                    (at->leaf[1] == 1));
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

static void a_pinned_stem_stays_while_its_leaves_flutter(void **state) {
    (void)state;
    bough_node nodes[] = {
        {{5, 0, 0}, 0.01f, .pin = 1}, {{5, 1, 0}, 0.01f, .pin = 1}, {{5, 2, 0}, 0.01f, .pin = 0}};
    bough_stem stem = {.parent = BOUGH_NO_PARENT, .node_count = 3};
    bough_leaf leaf = {.size = 0.1f, .width = 0.1f, .direction = {0, 0, 1}, .along = 0.5f, .age = 1};
    test_tree tree = tree_from_skeleton(&(bough_skeleton){&stem, nodes, &leaf, 1, 3, 1}, NULL);
    test_mesh mesh = full_mesh(&tree);
    for (const bough_full_vertex *at = mesh.vertices; at < mesh.vertices + mesh.plan.vertex_count; at++) {
        assert_true((move_of(at, BOUGH_WIND_LEAVES) > 0) == (at->leaf[1] == 1 || at->position[1] > 1.5f));
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_species_keep_their_lengths_and_joints),
        cmocka_unit_test(random_species_keep_their_lengths_and_joints),
        cmocka_unit_test(no_wind_is_exactly_the_rest_pose),
        cmocka_unit_test(the_margin_holds_a_hurricane_and_a_blast),
        cmocka_unit_test(normals_and_tangents_turn_with_the_surface),
        cmocka_unit_test(every_layout_and_processor_sways_in_step),
        cmocka_unit_test(quality_and_sway_level_choose_what_moves),
        cmocka_unit_test(a_pinned_stem_stays_while_its_leaves_flutter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
