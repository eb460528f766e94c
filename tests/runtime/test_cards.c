#include "support/trees.h"

#define CROWN                                                                                                \
    "<level/><level><leaves size='0.5' aspect='0.6' size_variation='0' offset='0.1' roll_variation='180' "   \
    "face_out='0'/></level>"

static void each_layout_has_its_cards(void **state) {
    (void)state;
    static const uint32_t vertices[] = {4, 8, 12, 6};
    static const uint32_t triangles[] = {2, 4, 6, 4};
    test_tree tree = tree_from_xml(CROWN "<mesh bark='false'/>", 0);
    for (tree.def.leaf_layout = 0; tree.def.leaf_layout < 4; tree.def.leaf_layout++) {
        test_mesh mesh = full_mesh(&tree);
        uint32_t each = vertices[tree.def.leaf_layout];
        assert_int_equal(mesh.plan.vertex_count, each * tree.skeleton.leaf_count);
        assert_int_equal(mesh.plan.triangle_count,
                         triangles[tree.def.leaf_layout] * tree.skeleton.leaf_count);
        for (uint32_t i = 0; i < mesh.plan.vertex_count; i += 2) {
            const bough_leaf *leaf = &tree.skeleton.leaves[i / each];
            const bough_full_vertex *stalk_end = &mesh.vertices[i];
            assert_memory_equal(stalk_end->wind[1], leaf->anchor, sizeof(vec3));
            assert_near(stalk_end->texcoord[1] - stalk_end[1].texcoord[1], 1, 0);
            assert_near(distance_between(stalk_end->position, stalk_end[1].position), 0.5, 1e-4);
            float aside = 0.3f * fabsf(stalk_end->texcoord[0] - 0.5f);
            assert_near(distance_between(stalk_end->position, leaf->anchor), hypotf(0.1f, aside), 1e-4);
            assert_near(stalk_end->leaf[3], tree.def.leaf_layout, 0);
            assert_near(stalk_end->wind[3][3] / bough_leaf_frequency(&tree.wood, 0.5f), 1, 0.016);
        }
        release_mesh(&mesh);
    }
    release_tree(&tree);
}

static void a_creased_card_is_a_roof(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(CROWN "<mesh bark='false' leaf_layout='creased' leaf_fold='30'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    for (size_t i = 0; i < tree.skeleton.leaf_count; i++) {
        const bough_full_vertex *card = &mesh.vertices[6 * i];
        const float *normal = tree.skeleton.leaves[i].normal;
        assert_near(dot_of(card[2].position, normal) - dot_of(card[0].position, normal), 0.075, 1e-4);
        assert_near(dot_of(card[2].position, normal) - dot_of(card[4].position, normal), 0.075, 1e-4);
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

/* The mean light on the half of the crown towards +X, less that on the other, under a sun from +X. */
static float sun_side_gain(const test_mesh *mesh) {
    float light[2] = {0};
    float count[2] = {0};
    for (const bough_full_vertex *at = mesh->vertices; at < mesh->vertices + mesh->plan.vertex_count; at++) {
        int side = at->position[0] > (mesh->bounds.min[0] + mesh->bounds.max[0]) / 2;
        light[side] += fmaxf(at->normal[0], 0);
        count[side]++;
    }
    return light[1] / count[1] - light[0] / count[0];
}

static void the_crown_is_lit_and_shaded_as_one_mass(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(CROWN "<mesh bark='false'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    assert_between(sun_side_gain(&mesh), 0.35, 1);
    vec3 centre;
    glm_vec3_center(mesh.bounds.min, mesh.bounds.max, centre);
    float light[2] = {0};
    float count[2] = {0};
    for (const bough_full_vertex *at = mesh.vertices; at < mesh.vertices + mesh.plan.vertex_count; at++) {
        int outer = distance_between(at->position, centre) > 2;
        light[outer] += at->color[0];
        count[outer]++;
    }
    assert_between(light[1] / count[1] - light[0] / count[0], 0.15, 0.65);
    release_mesh(&mesh);
    tree.def.leaf_normal_card = 1;
    mesh = full_mesh(&tree);
    for (size_t i = 0; i < tree.skeleton.leaf_count; i++) {
        assert_near(fabsf(dot_of(mesh.vertices[4 * i].normal, tree.skeleton.leaves[i].normal)), 1, 1e-3);
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

static void oversized_cards_tile_their_sprite(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(CROWN "<mesh bark='false' leaf_tile='0.5' leaf_scale='2.8'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    assert_near(distance_between(mesh.vertices[0].position, mesh.vertices[1].position), 1.4, 1e-4);
    assert_near(mesh.vertices[2].texcoord[0], 3, 0);
    assert_near(mesh.vertices[2].texcoord[1], 3, 0);
    release_mesh(&mesh);
    release_tree(&tree);
}

static void a_clump_grows_in_half_sprites_and_says_how_many(void **state) {
    (void)state;
    test_tree tree =
        tree_from_xml(CROWN "<mesh bark='false' leaf_tile='0.5' leaf_scale='2.6' leaf_single='true'/>", 0);
    test_mesh mesh = full_mesh(&tree);
    assert_near(mesh.vertices[2].texcoord[0], 2.5, 0);
    assert_near(mesh.vertices[2].leaf[3], BOUGH_LEAF_CLUMP + 3, 0);
    release_mesh(&mesh);
    release_tree(&tree);
}

/* The mean distance from a leaf to the middle of the nearest card. */
static double distance_to_cards(const bough_skeleton *skeleton, const test_mesh *mesh) {
    double sum = 0;
    for (uint32_t leaf = 0; leaf < skeleton->leaf_count; leaf++) {
        double least = INFINITY;
        for (uint32_t i = 0; i < mesh->plan.vertex_count; i += 4) {
            float middle[3];
            for (int axis = 0; axis < 3; axis++) {
                middle[axis] = (mesh->vertices[i].position[axis] + mesh->vertices[i + 3].position[axis]) / 2;
            }
            least = fmin(least, distance_between(middle, skeleton->leaves[leaf].anchor));
        }
        sum += least / skeleton->leaf_count;
    }
    return sum;
}

/* A bough left without a card would raise the distance above what fewer cards give. */
static void more_cards_lie_nearer_to_the_leaves(void **state) {
    (void)state;
    static const float shares[] = {0.003f, 0.01f, 0.04f, 0.1f, 0.25f, 0.7f};
    for (uint32_t variant = 0; variant < 4; variant++) {
        test_tree tree = tree_from_xml(CROWN "<mesh bark='false'/>", variant);
        double before = INFINITY;
        for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
            tree.def.leaf_keep = shares[i];
            test_mesh mesh = full_mesh(&tree);
            assert_near(mesh.plan.vertex_count, 4 * round((double)shares[i] * tree.skeleton.leaf_count), 0);
            double distance = distance_to_cards(&tree.skeleton, &mesh);
            assert_between(distance, 0, 0.95 * before);
            before = distance;
            release_mesh(&mesh);
        }
        release_tree(&tree);
    }
}

static void thinning_keeps_every_sprite_in_use(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(CROWN "<mesh bark='false' leaf_keep='0.3'/>", 0);
    tree.def.sprites = 3;
    test_mesh mesh = full_mesh(&tree);
    int uses[3] = {0};
    for (uint32_t i = 0; i < mesh.plan.vertex_count; i += 4) {
        uses[(int)mesh.vertices[i].leaf[2]]++;
    }
    for (int sprite = 0; sprite < 3; sprite++) {
        assert_near(uses[sprite], 40, 16);
    }
    release_mesh(&mesh);
    release_tree(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layout_has_its_cards),
        cmocka_unit_test(a_creased_card_is_a_roof),
        cmocka_unit_test(the_crown_is_lit_and_shaded_as_one_mass),
        cmocka_unit_test(oversized_cards_tile_their_sprite),
        cmocka_unit_test(a_clump_grows_in_half_sprites_and_says_how_many),
        cmocka_unit_test(more_cards_lie_nearer_to_the_leaves),
        cmocka_unit_test(thinning_keeps_every_sprite_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
