/* The .forest file: what comes back from it, and what happens when it is damaged. */
#include "compiler/seed/write.h"
#include "support/allocator.h"
#include "support/forests.h"
#include "support/programs.h"
#include "support/trees.h"

#include <stdlib.h>

#define FIXTURE BOUGH_SOURCE_DIR "/tests/fixtures/version-1.forest"

static int compare_trees(const void *first, const void *second) {
    return memcmp(first, second, sizeof(bough_tree_instance));
}

static void trees_come_back_exactly_and_in_their_cells(void **state) {
    (void)state;
    bough_planting *planting = small_planting();
    bough_placed placed = plant_square(planting, 150);
    bough_exported exported = export_trees(planting, &placed, "a.forest");
    bough_bytes shifted = {0}; /* off any alignment */
    bough_bytes_add(&shifted, "", 1);
    bough_bytes_add(&shifted, exported.files[0].bytes, exported.files[0].size);
    bough_forest *forest = bough_forest_open(shifted.data + 1, shifted.size - 1, NULL, NULL);
    bough_forest_info info = bough_forest_describe(forest);
    assert_int_equal(info.tree_count, placed.count);
    assert_int_equal(info.model_count, 6);
    assert_int_equal(info.cell_count, 25);
    assert_string_equal(bough_forest_species_name(forest, 1), "Tall");
    bough_tree_instance *read = calloc(placed.count, sizeof *read);
    for (uint32_t c = 0; c < info.cell_count; c++) {
        bough_forest_cell cell = bough_forest_cell_at(forest, c);
        for (uint32_t i = cell.first_tree; i < cell.first_tree + cell.tree_count; i++) {
            read[i] = bough_forest_tree_at(forest, i);
            assert_int_equal((int)(read[i].position[2] / 32) * 5 + (int)(read[i].position[0] / 32), c);
            assert_between(read[i].position[0], cell.bounds.min[0], cell.bounds.max[0]);
        }
    }
    qsort(read, placed.count, sizeof *read, compare_trees);
    qsort(placed.instances, placed.count, sizeof *read, compare_trees);
    assert_memory_equal(read, placed.instances, placed.count * sizeof *read);
    free(read);
    bough_forest_close(forest);
    bough_bytes_release(&shifted);
    bough_exported_release(&exported);
    free(placed.instances);
    release_planting(planting);
}

/* What keeps loading quick at any size: nothing is built for each tree. */
static void a_million_trees_open_with_one_small_allocation(void **state) {
    (void)state;
    bough_planting *planting = small_planting();
    bough_placed placed = {calloc(1000000, sizeof *placed.instances), 1000000};
    for (uint32_t i = 0; i < placed.count; i++) {
        placed.instances[i] = (bough_tree_instance){{(float)i / 4, 0, 0}, 1, 0, 0, 0};
    }
    bough_exported exported = export_trees(planting, &placed, "a.forest");
    test_heap heap = {0};
    bough_allocator allocator = allocator_on(&heap);
    bough_forest *forest =
        bough_forest_open(exported.files[0].bytes, exported.files[0].size, &allocator, NULL);
    assert_near(bough_forest_tree_at(forest, 999999).position[0], 249999.75, 0);
    assert_int_equal(heap.calls, 1);
    assert_in_range(heap.peak, 1, 4096);
    bough_forest_close(forest);
    bough_exported_release(&exported);
    free(placed.instances);
    release_planting(planting);
}

static void the_stored_file_of_version_1_still_loads(void **state) {
    (void)state;
    for (int failing = 1; failing <= 3; failing++) {
        test_heap heap = {.failing_call = failing};
        bough_allocator allocator = allocator_on(&heap);
        bough_error error = {0};
        bough_forest *forest = bough_forest_load(FIXTURE, &allocator, &error);
        assert_int_equal(error.status, failing < 3 ? BOUGH_ERROR_MEMORY : BOUGH_OK);
        if (forest) {
            assert_int_equal(bough_forest_describe(forest).tree_count, 9);
            assert_int_equal(bough_forest_describe(forest).cell_count, 4);
            assert_string_equal(bough_forest_species_name(forest, 1), "Birch");
            bough_tree_instance last = bough_forest_tree_at(forest, 8);
            assert_near(last.position[0], 25, 0);
            assert_near(last.position[2], 25, 0);
            assert_near(last.scale, 0.75, 0);
        }
        bough_forest_close(forest);
        assert_int_equal(heap.bytes, 0);
    }
}

static void a_cut_or_damaged_file_is_refused(void **state) {
    (void)state;
    bough_bytes file = load_bytes(FIXTURE);
    for (size_t i = 0; i < file.size; i++) {
        bough_error error = {0};
        void *cut = memcpy(malloc(i + 1), file.data, i);
        assert_null(bough_forest_open(cut, i, NULL, &error));
        assert_contains(error.message, i == 0 ? "empty" : "cut short");
        free(cut);
        file.data[i] ^= 0x10;
        assert_null(bough_forest_open(file.data, file.size, NULL, &error));
        assert_in_range(error.status, BOUGH_ERROR_FORMAT, BOUGH_ERROR_VERSION);
        file.data[i] ^= 0x10;
    }
    bough_error error;
    test_seed seed = seed_from_xml("<tree/>");
    assert_null(bough_forest_open(seed.compiled.bytes, seed.compiled.size, NULL, &error));
    assert_contains(error.message, "another kind");
    assert_null(bough_forest_load("missing.forest", NULL, &error));
    assert_contains(error.message, "missing.forest: cannot read");
    release_seed(&seed);
    bough_bytes_release(&file);
}

static void use_every_part(const bough_forest *forest) {
    bough_forest_info info = bough_forest_describe(forest);
    for (uint32_t i = 0; i < info.tree_count; i++) {
        bough_tree_instance tree = bough_forest_tree_at(forest, i);
        assert_between(tree.position[0] + tree.position[1] + tree.position[2] + tree.turn, -1e8, 1e8);
        assert_between(tree.scale, 0, 1e7);
        assert_true(tree.species < info.species_count);
    }
    bough_culler *culler = bough_culler_create(forest, NULL, NULL);
    bough_draw_lists lists = bough_cull(culler, &(bough_forest_view){.focal_pixels = 1000});
    assert_int_equal(lists.tree_count, info.tree_count);
    bough_culler_destroy(culler);
}

static void bad_values_behind_a_valid_checksum_do_no_harm(void **state) {
    (void)state;
    static const uint32_t words[] = {0, 1, 5, 10, 0x7fc00000, 0x7f800000, 0x80000000, 0xbf800000, 0xffffffff};
    bough_bytes file = load_bytes(FIXTURE);
    int refused = 0;
    for (size_t at = BOUGH_HEADER_SIZE; at < file.size; at += 4) {
        uint32_t original = bough_load_u32(file.data + at);
        for (size_t i = 0; i < BOUGH_COUNT_OF(words); i++) {
            bough_bytes_set_number(&file, at, words[i], 4);
            bough_container_end(&file);
            bough_forest *forest = bough_forest_open(file.data, file.size, NULL, NULL);
            if (forest) {
                use_every_part(forest);
            }
            refused += !forest;
            bough_forest_close(forest);
        }
        bough_bytes_set_number(&file, at, original, 4);
    }
    assert_true(refused > 500);
    bough_bytes_release(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trees_come_back_exactly_and_in_their_cells),
        cmocka_unit_test(a_million_trees_open_with_one_small_allocation),
        cmocka_unit_test(the_stored_file_of_version_1_still_loads),
        cmocka_unit_test(a_cut_or_damaged_file_is_refused),
        cmocka_unit_test(bad_values_behind_a_valid_checksum_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
