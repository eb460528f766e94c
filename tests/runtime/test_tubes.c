#include "support/trees.h"

#include <stdlib.h>

#define SMOOTH "bark_noise='0' lobe_depth='0' root_flare='0' junction_flare='0' "

/* Each ring starts at U = 0 and rises; a point stands alone. Returns the ring's sides. */
static uint32_t sides_from(const test_mesh *mesh, uint32_t first) {
    uint32_t last = first;
    while (mesh->vertices[first].texcoord[0] == 0 &&
           mesh->vertices[last + 1].texcoord[0] > mesh->vertices[last].texcoord[0]) {
        last++;
    }
    return last - first;
}

static void rings_follow_the_radius_and_never_gain_sides(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk radius='0.5' segments='20' radius_curve='0:1 0.4:0.3 0.6:0.6 1:0'/>"
                      "<mesh edge_length='0.1' min_sides='4' max_sides='28' " SMOOTH "/>",
                      0);
    test_mesh mesh = full_mesh(&tree);
    uint32_t vertex = 0;
    float most = 28;
    for (const bough_node *node = first_node(&tree, 0); node < last_node(&tree, 0); node++) {
        most = fmaxf(fminf(ceilf(2 * GLM_PIf * node->radius / 0.1f), most), 4);
        assert_int_equal(sides_from(&mesh, vertex), (uint32_t)most);
        assert_near(distance_between(mesh.vertices[vertex + 1].position, node->position), node->radius, 1e-4);
        assert_memory_equal(mesh.vertices[vertex].wind[1], node->position, sizeof(vec3));
        vertex += (uint32_t)most + 1;
    }
    assert_int_equal(mesh.plan.vertex_count, vertex + 1);
    assert_memory_equal(mesh.vertices[vertex].position, last_node(&tree, 0)->position, sizeof(vec3));
    assert_near(mesh.vertices[28].texcoord[0], roundf(2 * GLM_PIf * 0.5f / 0.7f), 0);
    release_mesh(&mesh);
    release_tree(&tree);
}

/* Between the first vertices of neighbouring rings, V must gain as fast as U does round them. */
static void texels_stay_square_with_the_grain_along_the_stem(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<trunk/><level/><level/><mesh " SMOOTH "/>", 0);
    test_mesh mesh = full_mesh(&tree);
    uint32_t vertex = 0;
    for (uint32_t stem = 0; stem < tree.skeleton.stem_count; stem++, vertex++) {
        for (const bough_node *node = first_node(&tree, stem); node < last_node(&tree, stem); node++) {
            const bough_full_vertex *ring = &mesh.vertices[vertex];
            uint32_t sides = sides_from(&mesh, vertex);
            float u_per_metre = ring[sides].texcoord[0] / (GLM_PIf * (node->radius + node[1].radius));
            float v_per_metre =
                (ring[sides + 1].texcoord[1] - ring->texcoord[1]) / (node[1].distance - node->distance);
            assert_near(v_per_metre / u_per_metre, 1, 0.01);
            assert_near(ring[sides].texcoord[1], ring->texcoord[1], 0);
            vertex += sides + 1;
        }
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

/* The first vertex of each node's ring, for a mesh with a ring or point at every node. */
static uint32_t *vertices_by_node(const test_tree *tree, const test_mesh *mesh) {
    uint32_t *vertices = calloc(tree->skeleton.node_count, sizeof *vertices);
    for (uint32_t node = 1; node < tree->skeleton.node_count; node++) {
        const bough_full_vertex *before = &mesh->vertices[vertices[node - 1]];
        vertices[node] = vertices[node - 1] + sides_from(mesh, vertices[node - 1]) + 1;
        const bough_full_vertex *next = &mesh->vertices[vertices[node]];
        bool collar =
            distance_between(before->wind[1], next->wind[1]) == 0 && before->wind[0][1] == next->wind[0][1];
        vertices[node] += collar ? sides_from(mesh, vertices[node]) + 1 : 0;
    }
    return vertices;
}

static float mode_weight(const bough_full_vertex *vertex, int mode) {
    return vertex->wind[0][0] * vertex->wind[2][mode];
}

static void children_start_with_their_parents_v_and_wind(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk forks='2'/><level forks='1'/><level count='3'/><level count='2'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    uint32_t *rings = vertices_by_node(&tree, &mesh);
    for (const bough_stem *stem = tree.skeleton.stems + 1;
         stem < tree.skeleton.stems + tree.skeleton.stem_count; stem++) {
        uint32_t node = tree.skeleton.stems[stem->parent].first_node + (uint32_t)stem->along;
        float share = stem->along - floorf(stem->along);
        const bough_full_vertex *base = &mesh.vertices[rings[stem->first_node]];
        const bough_full_vertex *from = &mesh.vertices[rings[node]];
        const bough_full_vertex *to = &mesh.vertices[rings[node + 1]];
        assert_near(base->texcoord[1], glm_lerp(from->texcoord[1], to->texcoord[1], share), 1e-3);
        for (int i = 0; i < 3; i++) {
            assert_near(base->wind[1][i], glm_lerp(from->wind[1][i], to->wind[1][i], share), 1e-4);
            assert_near(mode_weight(base, i), glm_lerp(mode_weight(from, i), mode_weight(to, i), share),
                        share == 0 ? 0 : 0.02);
            assert_true(mode_weight(base, i) == 0 || base->wind[3][i] == from->wind[3][i]);
        }
    }
    free(rings);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void a_base_ring_lies_inside_its_parent(void **state) {
    (void)state;
    test_tree tree = tree_from_xml("<trunk noise='0' pull='0' angle_variation='0' radius_curve='1'/>"
                                   "<level count='20' radius='1' radius_limit='1'/>"
                                   "<mesh max_sides='4' root_flare='0' junction_flare='1'/>",
                                   0);
    test_mesh mesh = full_mesh(&tree);
    uint32_t bases = 0;
    for (const bough_full_vertex *at = mesh.vertices; at < mesh.vertices + mesh.plan.vertex_count; at++) {
        /* Only a limb's base ring has no weight in its own mode. */
        if (at->wind[0][3] == 1 && mode_weight(at, 1) == 0) {
            assert_between(hypotf(at->position[0], at->position[2]), 0,
                           first_node(&tree, 0)->radius * cosf(GLM_PIf / 4));
            bases++;
        }
    }
    assert_int_equal(bases, 20 * 5);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void a_thick_limb_swells_into_its_parent(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk radius='0.5' radius_curve='1'/><level count='1' radius='0.1' length='8' "
                      "angle='90' angle_curve='1' angle_variation='0' radius_curve='1'/>"
                      "<mesh junction_flare='0.5' bark_noise='0'/>",
                      0);
    test_mesh mesh = full_mesh(&tree);
    const bough_full_vertex *base = &mesh.vertices[mesh.plan.vertex_count];
    while (base[-1].wind[0][3] == 1) {
        base--;
    }
    const bough_full_vertex *collar = base + sides_from(&mesh, (uint32_t)(base - mesh.vertices)) + 1;
    vec3 offset;
    glm_vec3_sub((float *)collar->position, (float *)base->wind[1], offset);
    float along = dot_of(offset, first_node(&tree, 1)->direction);
    assert_near(distance_between(base->position, base->wind[1]), 0.23, 1e-3);
    assert_near(along, 0.66, 0.02);
    assert_near(sqrtf(dot_of(offset, offset) - along * along), 0.1125, 1e-3);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void normals_and_tangents_follow_lobes_lumps_and_flare(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk radius='0.5' segments='128' noise='0' radius_curve='0:1 1:0.5'/>"
                      "<mesh min_sides='64' max_sides='64' lobes='4' lobe_depth='0.1' bark_noise='0.2' "
                      "root_flare='0.4' root_flare_height='3'/>",
                      0);
    test_mesh mesh = full_mesh(&tree);
    float furthest_from_round = 0;
    for (uint32_t ring = 1; ring < 127; ring++) {
        for (uint32_t side = 1; side < 64; side++) {
            bough_full_vertex *at = &mesh.vertices[ring * 65 + side];
            vec3 around;
            vec3 along;
            glm_vec3_sub(at[1].position, at[-1].position, around);
            glm_vec3_sub(at[65].position, at[-65].position, along);
            assert_between(degrees_between(at->tangent, around), 0, 2.5);
            assert_near(degrees_between(at->normal, along), 90, 3);
            glm_vec3_cross(at->normal, at->tangent, around);
            assert_true(dot_of(around, along) * at->tangent[3] < 0);
            glm_vec3_sub(at->position, at->wind[1], around);
            furthest_from_round = fmaxf(furthest_from_round, degrees_between(at->normal, around));
        }
    }
    assert_between(furthest_from_round, 30, 80);
    release_mesh(&mesh);
    release_tree(&tree);
}

static uint32_t triangles_of(const test_tree *tree, const bough_mesh_def *def) {
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    assert_true(bough_tree_plan_mesh(tree->tree, def, &layout, &plan, NULL));
    return plan.triangle_count;
}

static void options_thin_the_mesh(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk segments='12' radius='0.3'/><level count='5' segments='4' radius='0.02'/>"
                      "<level count='2' segments='1' radius='0.01'><leaves count='10'/></level>"
                      "<mesh max_sides='3'/>",
                      0);
    const uint32_t trunk = 11 * 6 + 3;
    const uint32_t bark = trunk + 5 * (3 * 6 + 3) + 10 * 3;
    bough_mesh_def def = tree.def;
    assert_int_equal(triangles_of(&tree, &def), bark + 200);
    def.bark = false;
    assert_int_equal(triangles_of(&tree, &def), 200);
    def.leaf_keep = 0.5f;
    assert_near(triangles_of(&tree, &def), 100, 30);
    def.bark = true;
    def.leaves = false;
    assert_int_equal(triangles_of(&tree, &def), bark);
    def.min_radius = 0.05f;
    assert_int_equal(triangles_of(&tree, &def), trunk);
    def.ring_stride = 5;
    assert_int_equal(triangles_of(&tree, &def), 2 * 6 + 3);
    release_tree(&tree);
}

static bool is_inside_one(const float *point, float scale, const bough_capsule *capsules, uint32_t count) {
    for (const bough_capsule *capsule = capsules; capsule < capsules + count; capsule++) {
        vec3 line;
        vec3 offset;
        glm_vec3_scale((float *)point, scale, offset);
        glm_vec3_sub(offset, (float *)capsule->start, offset);
        glm_vec3_sub((float *)capsule->end, (float *)capsule->start, line);
        glm_vec3_muladds(line, -glm_clamp_zo(dot_of(offset, line) / dot_of(line, line)), offset);
        if (glm_vec3_norm(offset) <= capsule->radius + 1e-4f) {
            return true;
        }
    }
    return false;
}

static void capsules_enclose_the_trunk_and_main_limbs_at_any_scale(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml("<trunk radius='0.4' base_forks='1' noise='20'/><roots/><level/><level/>", 0);
    test_mesh mesh = full_mesh(&tree);
    uint32_t *rings = vertices_by_node(&tree, &mesh);
    bough_capsule capsules[128];
    uint32_t count = bough_tree_capsules(tree.tree, &tree.def, 0.08f, 2.5f, capsules, 128);
    assert_between(count, 4, 128);
    assert_int_equal(bough_tree_capsules(tree.tree, &tree.def, 0.08f, 2.5f, NULL, 0), count);
    for (uint32_t node = 0; node + 1 < tree.skeleton.node_count; node++) {
        bool wanted = tree.skeleton.nodes[node].radius >= 0.08f || mesh.vertices[rings[node]].wind[0][3] == 0;
        for (uint32_t vertex = rings[node]; wanted && vertex < rings[node + 1]; vertex++) {
            assert_true(is_inside_one(mesh.vertices[vertex].position, 2.5f, capsules, count));
        }
    }
    assert_between(capsules->radius, 2.5 * 0.4, 2.5 * 0.4 * 2.1);
    free(rings);
    release_mesh(&mesh);
    release_tree(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_follow_the_radius_and_never_gain_sides),
        cmocka_unit_test(texels_stay_square_with_the_grain_along_the_stem),
        cmocka_unit_test(children_start_with_their_parents_v_and_wind),
        cmocka_unit_test(a_base_ring_lies_inside_its_parent),
        cmocka_unit_test(a_thick_limb_swells_into_its_parent),
        cmocka_unit_test(normals_and_tangents_follow_lobes_lumps_and_flare),
        cmocka_unit_test(options_thin_the_mesh),
        cmocka_unit_test(capsules_enclose_the_trunk_and_main_limbs_at_any_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
