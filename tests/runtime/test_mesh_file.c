/* The .mesh loader, on good files and on every kind of bad one. */
#include "compiler/seed/write.h"
#include "support/allocator.h"
#include "support/mesh_files.h"
#include "support/programs.h"
#include "support/seeds.h"
#include "support/test.h"

#include <bough/export.h>

#include <stdlib.h>

static const char twig[] = "<tree name='Twig'><trunk length='2' segments='2'><leaves count='2'/></trunk>"
                           "<mesh max_sides='3' min_sides='3'/></tree>";

/* With 32-bit indices, and with 16-bit ones. */
#define FILES 2

static int make_files(void **state) {
    static test_mesh_file files[FILES];
    files[0] = mesh_file_from_xml(twig, "desktop", 5);
    files[1] = mesh_file_from_xml(twig, "web", 5);
    *state = files;
    return 0;
}

static int drop_files(void **state) {
    for (int i = 0; i < FILES; i++) {
        release_mesh_file((test_mesh_file *)*state + i);
    }
    return 0;
}

static size_t offset_of(const test_mesh_file *mesh, const void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)mesh->compiled.bytes;
}

static bough_bytes copy_of(const test_mesh_file *mesh) {
    bough_bytes copy = {0};
    bough_bytes_add(&copy, mesh->compiled.bytes, mesh->compiled.size);
    return copy;
}

/* Stores a number over what `pointer` leads to, behind a valid checksum. */
static bough_error refusal_of_change(const test_mesh_file *mesh, const void *pointer, uint32_t value,
                                     size_t width) {
    bough_bytes file = copy_of(mesh);
    bough_bytes_set_number(&file, offset_of(mesh, pointer), value, width);
    bough_container_end(&file);
    bough_error error = {0};
    assert_null(bough_mesh_file_open(file.data, file.size, NULL, NULL, &error));
    bough_bytes_release(&file);
    return error;
}

static void everything_is_read_in_place(void **state) {
    const test_mesh_file *mesh = *state;
    const bough_seed *seed = bough_mesh_file_seed(mesh->file);
    assert_string_equal(bough_seed_name(seed), "Twig");
    assert_int_equal(bough_mesh_file_tree(mesh->file)->variant, 5);
    assert_true(offset_of(mesh, bough_mesh_file_tree(mesh->file)->capsules) < mesh->compiled.size);
    uint32_t count = bough_seed_ladder(seed).mesh_count;
    for (uint32_t lod = 0; lod < count; lod++) {
        const bough_stored_mesh *level = bough_mesh_file_lod(mesh->file, lod);
        const void *const parts[] = {level->streams[0], level->indices, level->plan.chunks};
        for (size_t i = 0; i < BOUGH_COUNT_OF(parts); i++) {
            assert_true(offset_of(mesh, parts[i]) <= mesh->compiled.size &&
                        offset_of(mesh, parts[i]) % 16 == 0);
        }
        assert_int_equal(level->stream_sizes[0],
                         level->plan.vertex_count * bough_seed_layout(seed).strides[0]);
        assert_null(level->streams[1]);
    }
    assert_null(bough_mesh_file_lod(mesh->file, count));
}

static void a_cut_at_any_byte_is_named(void **state) {
    const test_mesh_file *mesh = *state;
    for (size_t size = 1; size < mesh->compiled.size; size++) {
        void *cut = malloc(size); /* exact, so that a sanitizer sees any read past it */
        bough_error error;
        assert_null(bough_mesh_file_open(memcpy(cut, mesh->compiled.bytes, size), size, NULL, NULL, &error));
        assert_contains(error.message, "the mesh file is cut short");
        free(cut);
    }
}

static void a_cut_behind_a_valid_checksum_is_refused(void **state) {
    const test_mesh_file *mesh = *state;
    for (size_t size = BOUGH_HEADER_SIZE; size < mesh->compiled.size; size += 4) {
        bough_bytes cut = {.data = malloc(size), .size = size};
        memcpy(cut.data, mesh->compiled.bytes, size);
        bough_container_end(&cut);
        assert_null(bough_mesh_file_open(cut.data, size, NULL, NULL, NULL));
        bough_bytes_release(&cut);
    }
}

static void damage_at_any_byte_is_refused(void **state) {
    bough_bytes file = copy_of(*state);
    for (size_t at = 0; at < file.size; at++) {
        file.data[at] ^= 1U << at % 8;
        assert_null(bough_mesh_file_open(file.data, file.size, NULL, NULL, NULL));
        file.data[at] ^= 1U << at % 8;
    }
    bough_bytes_release(&file);
}

/* Returns whether it opened. */
static bool use_if_it_opens(const bough_bytes *bytes) {
    bough_mesh_file *file = bough_mesh_file_open(bytes->data, bytes->size, NULL, NULL, NULL);
    if (file) {
        bough_model model;
        assert_indices_in_range(file);
        bough_model_read(&model, file, 0, NULL);
        bough_model_release(&model);
    }
    bough_mesh_file_close(file);
    return file != NULL;
}

static void damage_behind_a_valid_checksum_is_refused_or_harmless(void **state) {
    for (const test_mesh_file *mesh = *state; mesh < (test_mesh_file *)*state + FILES; mesh++) {
        size_t refused = 0;
        for (size_t at = 0; at < mesh->compiled.size; at++) {
            bough_bytes file = copy_of(mesh);
            file.data[at] = mesh == *state ? 0xff : file.data[at] + 1;
            bough_container_end(&file);
            refused += !use_if_it_opens(&file);
            bough_bytes_release(&file);
        }
        assert_true(refused > mesh->compiled.size / 8);
    }
}

static void an_index_out_of_range_is_named(void **state) {
    for (const test_mesh_file *mesh = *state; mesh < (test_mesh_file *)*state + FILES; mesh++) {
        const bough_stored_mesh *level = bough_mesh_file_lod(mesh->file, 0);
        size_t width = level->indices_size / level->plan.index_count;
        const uint8_t *last = (const uint8_t *)level->indices + level->indices_size - width;
        const bough_error errors[] = {
            refusal_of_change(mesh, last, level->plan.vertex_count, width),
            refusal_of_change(mesh, last, level->plan.bark_vertex_count - 1, width),
            refusal_of_change(mesh, level->indices, level->plan.bark_vertex_count, width),
            refusal_of_change(mesh, level->indices, UINT32_MAX, width)};
        for (size_t i = 0; i < BOUGH_COUNT_OF(errors); i++) {
            assert_int_equal(errors[i].status, BOUGH_ERROR_FORMAT);
            assert_contains(errors[i].message, "an index is out of range");
        }
    }
}

static void a_bad_chunk_or_capsule_is_named(void **state) {
    const test_mesh_file *mesh = *state;
    const bough_chunk *chunk = bough_mesh_file_lod(mesh->file, 0)->plan.chunks;
    const uint32_t not_a_number = 0x7fc00000;
    bough_error error = refusal_of_change(mesh, &chunk->vertex_count, chunk->vertex_count + 1, 4);
    assert_contains(error.message, "sizes do not add up");
    error = refusal_of_change(mesh, &bough_mesh_file_tree(mesh->file)->capsules->radius, not_a_number, 4);
    assert_contains(error.message, "capsules");
}

static void other_platforms_kinds_and_versions_are_refused(void **state) {
    const test_mesh_file *web = (test_mesh_file *)*state + 1;
    const uint8_t *bytes = web->compiled.bytes;
    bough_error error;
    assert_null(bough_mesh_file_open(bytes, web->compiled.size, "mobile", NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_PLATFORM);
    assert_contains(error.message, "\"web\"");
    assert_null(bough_seed_open(bytes, web->compiled.size, NULL, &error));
    assert_contains(error.message, "another kind");
    assert_null(bough_mesh_file_open(bytes + 1, 100, NULL, NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_ARGUMENT);
    assert_null(bough_mesh_file_open(NULL, 0, NULL, NULL, NULL));
    assert_int_equal(refusal_of_change(web, bytes + BOUGH_HEADER_VERSION, 2, 4).status, BOUGH_ERROR_VERSION);
}

static void each_allocation_may_fail(void **state) {
    const test_mesh_file *mesh = *state;
    assert_true(bough_write_file("a.mesh", mesh->compiled.bytes, mesh->compiled.size, NULL));
    int failing = 1;
    for (bool opened = false; !opened; failing++) {
        test_heap heap = {.failing_call = failing};
        bough_allocator allocator = allocator_on(&heap);
        bough_error error;
        bough_mesh_file *file = bough_mesh_file_load("a.mesh", "desktop", &allocator, &error);
        opened = file != NULL;
        assert_true(opened ? heap.calls < failing : error.status == BOUGH_ERROR_MEMORY);
        bough_mesh_file_close(file);
        assert_int_equal(heap.bytes, 0);
    }
    assert_true(failing > 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_read_in_place),
        cmocka_unit_test(a_cut_at_any_byte_is_named),
        cmocka_unit_test(a_cut_behind_a_valid_checksum_is_refused),
        cmocka_unit_test(damage_at_any_byte_is_refused),
        cmocka_unit_test(damage_behind_a_valid_checksum_is_refused_or_harmless),
        cmocka_unit_test(an_index_out_of_range_is_named),
        cmocka_unit_test(a_bad_chunk_or_capsule_is_named),
        cmocka_unit_test(other_platforms_kinds_and_versions_are_refused),
        scratch_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, make_files, drop_files);
}
