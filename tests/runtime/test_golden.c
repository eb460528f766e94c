/* One hash that every compiler, build type and form of the wide-float type must give. It changes only when
 * trees are meant to. */
#include "support/every_feature.h"
#include "support/trees.h"

#define GOLDEN_HASH UINT64_C(0xf631d0516e39badc)
#define COLONIZED_HASH UINT64_C(0x866e5b08548e4773)

/* FNV-1a. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static uint64_t hash_mesh(uint64_t hash, const test_tree *tree, const bough_layout *layout) {
    test_mesh mesh = mesh_in_layout(tree, layout);
    hash = hash_bytes(hash, mesh.buffers.streams[0], mesh.buffers.stream_sizes[0]);
    hash = hash_bytes(hash, mesh.buffers.indices, mesh.buffers.indices_size);
    hash = hash_bytes(hash, &mesh.bounds, sizeof mesh.bounds);
    release_mesh(&mesh);
    return hash;
}

static uint64_t hash_trees(const char *xml, const bough_surroundings *around, bool use_avx2) {
    test_seed seed = seed_from_xml(xml);
    bough_tree_def def = bough_default_tree_def();
    def.use_avx2 = use_avx2;
    test_tree tree = {.tree = bough_tree_create(&def, NULL), .def = bough_seed_mesh_def(seed.seed)};
    bough_layout layouts[] = {bough_basic_layout(), bough_compact_layout(), bough_full_layout()};
    layouts[1].index_size = 2;
    layouts[1].space = (bough_space){{BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_Y}, true, 100};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (int32_t variant = 0; variant < 4; variant++) {
        assert_true(bough_tree_grow_among(tree.tree, seed.seed, (uint32_t)variant,
                                          variant % 2 ? around : NULL, NULL));
        tree.def.leaf_layout = variant;
        tree.def.ring_stride = 1 + variant / 3;
        for (int i = 0; i < 3; i++) {
            hash = hash_mesh(hash, &tree, &layouts[i]);
        }
        const float *hertz;
        assert_true(bough_tree_frequencies(tree.tree, &hertz, NULL));
        hash = hash_bytes(hash, hertz, bough_tree_skeleton(tree.tree).stem_count * sizeof *hertz);
    }
    release_tree(&tree);
    release_seed(&seed);
    return hash;
}

static void every_build_gives_the_same_bytes(void **state) {
    (void)state;
    assert_int_equal(hash_trees(EVERY_FEATURE_XML, NULL, false), GOLDEN_HASH);
    assert_int_equal(hash_trees(EVERY_FEATURE_XML, NULL, true), GOLDEN_HASH);
}

static void every_build_colonizes_alike(void **state) {
    (void)state;
    static const float corners[3][3] = {{2, -1, -30}, {3, -1, 30}, {1, 40, 0}};
    bough_bvh *wall = bough_bvh_create(&(bough_triangle_list){corners, 0, NULL, 3, 1}, NULL, NULL);
    bough_surroundings around = {bough_bvh_surface(wall), &(bough_sphere){{-3, 6, 3}, 3}, .sphere_count = 1};
    assert_int_equal(hash_trees(COLONIZED_XML, &around, false), COLONIZED_HASH);
    assert_int_equal(hash_trees(COLONIZED_XML, &around, true), COLONIZED_HASH);
    bough_bvh_destroy(wall);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_build_gives_the_same_bytes),
                                       cmocka_unit_test(every_build_colonizes_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
