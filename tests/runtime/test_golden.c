/* One hash that every compiler, build type and form of the wide-float type must give. It changes only when
 * trees are meant to. */
#include "support/every_feature.h"
#include "support/trees.h"

#define GOLDEN_HASH UINT64_C(0x8c0314b90f65a212)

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

static uint64_t hash_trees(bool use_avx2) {
    test_seed seed = seed_from_xml(EVERY_FEATURE_XML);
    bough_tree_def def = bough_default_tree_def();
    def.use_avx2 = use_avx2;
    test_tree tree = {.tree = bough_tree_create(&def, NULL), .def = bough_seed_mesh_def(seed.seed)};
    bough_layout layouts[] = {bough_basic_layout(), bough_compact_layout(), bough_full_layout()};
    layouts[1].index_size = 2;
    layouts[1].space = (bough_space){{BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_Y}, true, 100};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (int32_t variant = 0; variant < 4; variant++) {
        assert_true(bough_tree_grow(tree.tree, seed.seed, (uint32_t)variant, NULL));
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
    assert_int_equal(hash_trees(false), hash_trees(true));
    assert_int_equal(hash_trees(true), GOLDEN_HASH);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_build_gives_the_same_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
