/* What must hold for any valid parameters. */
#include "support/random_species.h"

#include <stdlib.h>

static float precision_at(const float *position) {
    return 1e-5f + 2e-6f * glm_vec3_norm((float *)position);
}

static void check_frame(const float *direction, const float *normal) {
    assert_near(dot_of(direction, direction), 1, 2e-3);
    assert_near(dot_of(normal, normal), 1, 2e-3);
    assert_near(dot_of(direction, normal), 0, 2e-3);
}

static void check_skeleton(const test_tree *tree) {
    vec3 expected;
    for (uint32_t i = 0; i < tree->skeleton.stem_count; i++) {
        const bough_stem *stem = &tree->skeleton.stems[i];
        for (const bough_node *node = first_node(tree, i); node <= last_node(tree, i); node++) {
            check_frame(node->direction, node->normal);
            assert_true(node->radius > 0 || (node->radius == 0 && node == last_node(tree, i)));
        }
        if (stem->parent != BOUGH_NO_PARENT) {
            assert_true(stem->parent < i);
            point_on_stem(tree, stem->parent, stem->along, expected);
            assert_near(distance_between(first_node(tree, i)->position, expected), 0, precision_at(expected));
        }
    }
    for (uint32_t i = 0; i < tree->skeleton.leaf_count; i++) {
        const bough_leaf *leaf = &tree->skeleton.leaves[i];
        point_on_stem(tree, leaf->stem, leaf->along, expected);
        assert_near(distance_between(leaf->anchor, expected), 0, precision_at(expected));
        check_frame(leaf->direction, leaf->normal);
    }
}

static void check_vertex(const bough_full_vertex *vertex, const bough_bounds *bounds, bool leaf) {
    float values[sizeof *vertex / sizeof(float)];
    memcpy(values, vertex, sizeof values);
    for (size_t i = 0; i < BOUGH_COUNT_OF(values); i++) {
        assert_true(isfinite(values[i]));
    }
    for (int axis = 0; axis < 3; axis++) {
        assert_between(vertex->position[axis], bounds->min[axis], bounds->max[axis]);
    }
    assert_near(dot_of(vertex->normal, vertex->normal), 1, 5e-3);
    assert_near(dot_of(vertex->tangent, vertex->normal), 0, 5e-3);
    assert_near(vertex->leaf[1], leaf, 0);
    assert_between(vertex->leaf[2], 0, 2);
    assert_between(vertex->color[0], 0, 1);
    assert_between(vertex->wind[0][0], 0, 1);
    assert_near(vertex->wind[2][0] + vertex->wind[2][1] + vertex->wind[2][2], 1, 1e-4);
}

/* Unwritten bytes would show as indices out of range, and every vertex must be used by its own kind. */
static void check_mesh(const test_mesh *mesh) {
    const bough_mesh_plan *plan = &mesh->plan;
    bool *used = calloc(plan->vertex_count + 1, sizeof *used);
    assert_int_equal(plan->index_count, 3 * plan->triangle_count);
    for (uint32_t i = 0; i < plan->index_count; i++) {
        assert_true(mesh->indices[i] < plan->vertex_count);
        assert_true((i < plan->bark_index_count) == (mesh->indices[i] < plan->bark_vertex_count));
        used[mesh->indices[i]] = true;
    }
    for (uint32_t i = 0; i < plan->vertex_count; i++) {
        assert_true(used[i]);
        check_vertex(&mesh->vertices[i], &mesh->bounds, i >= plan->bark_vertex_count);
    }
    free(used);
}

static int compare_edges(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Maps each seam's second vertex to its first, which it must match exactly, and marks base rings. */
static void weld_seams(const test_mesh *mesh, uint32_t *welded, bool *on_base) {
    bool base = true;
    for (uint32_t first = 0, last; first < mesh->plan.bark_vertex_count; first = last + 1) {
        const bough_full_vertex *ring = &mesh->vertices[first];
        for (last = first; ring->texcoord[0] == 0 && last + 1 < mesh->plan.bark_vertex_count &&

                           mesh->vertices[last + 1].texcoord[0] > mesh->vertices[last].texcoord[0];) {
            last++;
        }
        for (uint32_t i = first; i <= last; i++) {
            welded[i] = i == last ? first : i;
            on_base[i] = base;
        }
        assert_memory_equal(ring->position, mesh->vertices[last].position, sizeof(vec3));
        assert_memory_equal(ring->normal, mesh->vertices[last].normal, sizeof(vec3));
        assert_memory_equal(ring->tangent, mesh->vertices[last].tangent, sizeof(vec3));
        assert_true(first == last ||
                    mesh->vertices[last].texcoord[0] == roundf(mesh->vertices[last].texcoord[0]));
        base = first == last;
    }
    assert_true(base);
}

/* Each edge is met once in each direction, but for those round a base. */
static void check_no_cracks(const test_mesh *mesh) {
    uint32_t count = mesh->plan.bark_index_count;
    uint32_t *welded = calloc(mesh->plan.vertex_count + 1, sizeof *welded);
    bool *on_base = calloc(mesh->plan.vertex_count + 1, sizeof *on_base);
    uint64_t *edges = calloc(count + 1, sizeof *edges);
    weld_seams(mesh, welded, on_base);
    for (uint32_t i = 0; i < count; i++) {
        edges[i] =
            (uint64_t)welded[mesh->indices[i]] << 32 | welded[mesh->indices[i % 3 == 2 ? i - 2 : i + 1]];
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t reverse = edges[i] << 32 | edges[i] >> 32;
        bool open = on_base[edges[i] >> 32] && on_base[(uint32_t)edges[i]];
        assert_true(edges[i] != edges[i + 1]);
        assert_true(open == !bsearch(&reverse, edges, count, sizeof *edges, compare_edges));
    }
    free(welded);
    free(on_base);
    free(edges);
}

/* The share of the mesh's area that faces the way its normals do. A tube thicker than its bends are wide
 * folds over itself, so it need not be quite all. */
static double outward_share(const test_mesh *mesh) {
    double outward = 1e-12;
    double total = 1e-12;
    for (uint32_t i = 0; i < mesh->plan.index_count; i += 3) {
        const uint32_t *corner = &mesh->indices[i];
        bough_full_vertex *v[3] = {&mesh->vertices[corner[0]], &mesh->vertices[corner[1]],
                                   &mesh->vertices[corner[2]]};
        vec3 first;
        vec3 second;
        glm_vec3_sub(v[1]->position, v[0]->position, first);
        glm_vec3_sub(v[2]->position, v[0]->position, second);
        glm_vec3_cross(first, second, first);
        total += glm_vec3_norm(first);
        bool agrees =
            dot_of(first, v[0]->normal) + dot_of(first, v[1]->normal) + dot_of(first, v[2]->normal) > 0;
        outward += agrees ? glm_vec3_norm(first) : 0;
    }
    return outward / total;
}

/* Returns whether the tree was within the limits. */
static bool check_species(const bough_species *species, uint32_t variant, double least_outward) {
    test_tree tree;
    bough_error error;
    if (!try_growing(species, variant, &tree, &error)) {
        assert_contains(error.message, "limit");
        return false;
    }
    check_skeleton(&tree);
    test_mesh mesh = full_mesh(&tree);
    check_mesh(&mesh);
    check_no_cracks(&mesh);
    assert_between(outward_share(&mesh), least_outward, 1);
    const float *hertz;
    assert_true(bough_tree_frequencies(tree.tree, &hertz, NULL));
    for (uint32_t i = 0; i < tree.skeleton.stem_count; i++) {
        assert_true(tree.skeleton.stems[i].kind == BOUGH_STEM_ROOT ? hertz[i] == 0
                                                                   : hertz[i] > 0 && isfinite(hertz[i]));
    }
    release_mesh(&mesh);
    release_tree(&tree);
    return true;
}

static int check_random_species(void (*start)(bough_species *), int count, bool wild, double least_outward) {
    int grown = 0;
    for (int seed = 0; seed < count; seed++) {
        bough_species species;
        start(&species);
        randomize_species(&species, (uint32_t)seed, wild);
        grown += check_species(&species, (uint32_t)seed, least_outward);
        release_species(&species);
    }
    return grown;
}

static void plausible_species_give_sound_meshes(void **state) {
    (void)state;
    assert_between(check_random_species(start_species, 80, false, 0.98), 60, 80);
    assert_between(check_random_species(start_colonized_species, 20, false, 0.98), 15, 20);
}

static void wild_species_give_finite_closed_meshes(void **state) {
    (void)state;
    assert_between(check_random_species(start_species, 400, true, 0), 80, 400);
    assert_between(check_random_species(start_colonized_species, 200, true, 0), 20, 200);
}

static void try_extremes(const bough_section *section, void *object, void *species) {
    for (const bough_param *param = section->params; param < section->params + section->param_count;
         param++) {
        double before[BOUGH_PARAM_MAX_VALUES];
        size_t count = bough_param_get(param, object, before);
        bool curve = param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY;
        for (uint32_t high = 0; count > 0 && high < 2; high++) {
            double value = high ? param->max : param->min;
            assert_true(bough_param_set(param, object, (double[]){curve ? 0 : value, value, value},
                                        curve ? 2 : count));
            if (species_is_valid(species)) {
                check_species(species, high, 0);
            }
        }
        assert_true(count == 0 || bough_param_set(param, object, before, count));
    }
}

static void each_parameter_works_at_both_ends_of_its_range(void **state) {
    (void)state;
    bough_species species;
    start_species(&species);
    ((bough_level_params *)species.levels.items)[0].placement.count = 3;
    ((bough_level_params *)species.levels.items)[1].placement.count = 2;
    species.mesh.max_sides = 12;
    visit_sections(&bough_species_section, &species, try_extremes, &species);
    release_species(&species);
}

static void each_parameter_of_a_colonized_crown_works_at_both_ends_of_its_range(void **state) {
    (void)state;
    bough_species species;
    start_colonized_species(&species);
    species.mesh.max_sides = 6;
    for (size_t i = 0; i < bough_species_section.child_count; i++) {
        const bough_child *child = &bough_species_section.children[i];
        if (child->offset == offsetof(bough_species, colonize) ||
            child->offset == offsetof(bough_species, trunk)) {
            try_extremes(child->section, bough_child_item(child, &species, 0), &species);
        }
    }
    release_species(&species);
}

static void curves_pass_through_their_points_without_overshoot(void **state) {
    (void)state;
    bough_curve curve = {.count = 5,
                         .points = {{0.125f, 1}, {0.25f, 1}, {0.3125f, 9}, {0.5f, 9.5f}, {0.875f, 0}}};
    bough_curve_bake(&curve);
    for (uint32_t i = 0; i < curve.count; i++) {
        assert_near(bough_curve_at(&curve, curve.points[i][0]), curve.points[i][1], 1e-6);
    }
    for (int i = 0; i < 1000; i++) {
        float step = bough_curve_at(&curve, (float)(i + 1) / 1000) - bough_curve_at(&curve, (float)i / 1000);
        assert_true(i < 250 || i >= 875 ? step == 0 : (i < 500 ? step >= 0 : step <= 0));
    }
    assert_between(bough_curve_at(&curve, 0.52f), 9.4, 9.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plausible_species_give_sound_meshes),
        cmocka_unit_test(wild_species_give_finite_closed_meshes),
        cmocka_unit_test(each_parameter_works_at_both_ends_of_its_range),
        cmocka_unit_test(each_parameter_of_a_colonized_crown_works_at_both_ends_of_its_range),
        cmocka_unit_test(curves_pass_through_their_points_without_overshoot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
