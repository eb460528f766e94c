#include "support/allocator.h"
#include "support/every_feature.h"
#include "support/trees.h"

#include <stdlib.h>

#define BUFFER_SIZE ((size_t)16 << 20)

typedef struct workshop {
    test_seed seed;
    test_tree model;
    bough_mesh_buffers buffers;
} workshop;

static int open_workshop(void **state) {
    workshop *shop = *state = calloc(1, sizeof *shop);
    shop->seed = seed_from_xml(EVERY_FEATURE_XML);
    shop->model = tree_from_seed(shop->seed.seed, 0);
    shop->buffers =
        (bough_mesh_buffers){{malloc(BUFFER_SIZE)}, {BUFFER_SIZE}, malloc(BUFFER_SIZE), BUFFER_SIZE};
    return 0;
}

static int close_workshop(void **state) {
    workshop *shop = *state;
    free(shop->buffers.streams[0]);
    free(shop->buffers.indices);
    release_tree(&shop->model);
    release_seed(&shop->seed);
    free(shop);
    return 0;
}

static bough_tree *tree_on(test_heap *heap, bough_error *error) {
    bough_tree_def def = bough_default_tree_def();
    def.allocator = allocator_on(heap);
    return bough_tree_create(&def, error);
}

static bool make_mesh(const workshop *shop, bough_tree *tree, bough_mesh_plan *plan, bough_error *error) {
    bough_layout layout = bough_full_layout();
    return bough_tree_plan_mesh(tree, &shop->model.def, &layout, plan, error) &&
           bough_tree_write_mesh(tree, &shop->buffers, NULL, error);
}

static bool grow_and_mesh(const workshop *shop, bough_tree *tree, uint32_t variant, bough_mesh_plan *plan,
                          bough_error *error) {
    return bough_tree_grow(tree, shop->seed.seed, variant, error) && make_mesh(shop, tree, plan, error);
}

/* After each failure the same tree must do the job, and give all its memory back. */
static void every_allocation_may_fail(void **state) {
    const workshop *shop = *state;
    test_mesh expected = full_mesh(&shop->model);
    bool finished = false;
    int failing = 0;
    while (!finished) {
        test_heap heap = {.failing_call = ++failing};
        bough_error error = {0};
        bough_mesh_plan plan;
        bough_tree *tree = tree_on(&heap, &error);
        finished = tree && bough_tree_set_skeleton(tree, &shop->model.skeleton, NULL, &error) &&
                   make_mesh(shop, tree, &plan, &error) && grow_and_mesh(shop, tree, 0, &plan, &error);
        assert_int_equal(error.status, finished ? BOUGH_OK : BOUGH_ERROR_MEMORY);
        assert_true(finished == (heap.calls < failing));
        heap.failing_call = 0;
        assert_true(!tree || grow_and_mesh(shop, tree, 0, &plan, NULL));
        assert_true(!tree || memcmp(shop->buffers.streams[0], expected.buffers.streams[0],
                                    expected.buffers.stream_sizes[0]) == 0);
        bough_tree_destroy(tree);
        assert_int_equal(heap.bytes, 0);
    }
    assert_between(failing, 15, 100);
    release_mesh(&expected);
}

static void a_warm_tree_allocates_nothing_and_needs_less_than_its_mesh(void **state) {
    test_heap heap = {0};
    bough_tree *tree = tree_on(&heap, NULL);
    bough_mesh_plan plan = {0};
    assert_true(grow_and_mesh(*state, tree, 0, &plan, NULL));
    assert_between((double)heap.peak, 0, (double)plan.vertex_count * sizeof(bough_full_vertex));
    for (uint32_t i = 0; i < 20; i++) {
        heap.calls = i == 10 ? 0 : heap.calls;
        assert_true(grow_and_mesh(*state, tree, i % 10, &plan, NULL));
    }
    assert_int_equal(heap.calls, 0);
    bough_tree_destroy(tree);
}

static void a_billion_stems_are_refused_in_little_memory(void **state) {
    (void)state;
    static const char *const bombs[] = {
        "<tree><level count='1000'/><level count='1000'/><level count='1000'/></tree>",
        "<tree><trunk segments='128' forks='64' fork_depth='16'/></tree>",
        "<tree><level><leaves spacing='0.000000001'/></level></tree>"};
    for (size_t i = 0; i < sizeof bombs / sizeof *bombs; i++) {
        test_heap heap = {0};
        bough_compile_def def = bough_default_compile_def();
        def.tree.allocator = allocator_on(&heap);
        bough_compiled compiled;
        bough_error error;
        assert_false(bough_compile_memory(bombs[i], strlen(bombs[i]), "bomb.xml", &def, &compiled, &error));
        assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
        assert_between((double)heap.peak, 1, 256e6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(a_warm_tree_allocates_nothing_and_needs_less_than_its_mesh),
        cmocka_unit_test(a_billion_stems_are_refused_in_little_memory),
    };
    return cmocka_run_group_tests(tests, open_workshop, close_workshop);
}
