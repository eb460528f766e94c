/* The seed loader, on good files and on every kind of bad one. */
#include "compiler/seed/write.h"
#include "runtime/seed/seed.h"
#include "support/programs.h"
#include "support/test.h"
#include "support/textured.h"

#include <math.h>
#include <stdlib.h>

static const char every_element[] =
    "<tree name='Gr\xc3\xbcn'><trunk length='7' seed='4000000000'/><level count='3'><leaves/></level><roots/>"
    "<envelope/><stem id='99' points='1 1 0; 2 3 0'/><edit id='99' angle='-5'/><wood damping='0.2'/>"
    "<mesh lobes='7'/></tree>";

static int make_seed(void **state) {
    static test_seed seed;
    seed = textured_seed_from_xml(every_element);
    *state = &seed;
    return 0;
}

static int drop_seed(void **state) {
    release_seed(*state);
    return 0;
}

static bough_bytes copy_of(void **state) {
    const test_seed *seed = *state;
    bough_bytes copy = {0};
    bough_bytes_add(&copy, seed->compiled.bytes, seed->compiled.size);
    return copy;
}

/* Gives the file a valid size and checksum first, and releases it after. */
static bough_error refusal_of_sealed(bough_bytes *file) {
    bough_container_end(file);
    bough_error error = {0};
    assert_null(bough_seed_open(file->data, file->size, NULL, &error));
    bough_bytes_release(file);
    return error;
}

static void a_seed_holds_what_was_compiled(void **state) {
    const test_seed *seed = *state;
    const bough_species *species = bough_seed_species(seed->seed);
    assert_string_equal(bough_seed_name(seed->seed), "Gr\xc3\xbcn");
    assert_string_equal(bough_seed_platform(seed->seed), "web");
    assert_int_equal(species->trunk.placement.seed, 4000000000U);
    assert_true(((const bough_placed_params *)species->placed.items)->points.points[1][1] == 3);
    assert_true(((const bough_edit_params *)species->edits.items)->angle == -5);
    assert_true(bough_seed_wood(seed->seed).damping == 0.2f);
    assert_int_equal(bough_seed_mesh_def(seed->seed).lobes, 7);
    assert_int_equal(bough_seed_mesh_def(seed->seed).sprites, 3);
    assert_int_equal(bough_seed_atlas(seed->seed).columns, 4);
}

static void textures_are_read_in_place(void **state) {
    const test_seed *seed = *state;
    for (bough_texture_role role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        const bough_texture *texture = bough_seed_texture(seed->seed, role);
        uintptr_t offset = (uintptr_t)texture->mips[0].bytes - (uintptr_t)seed->compiled.bytes;
        assert_true(offset < seed->compiled.size && offset % 16 == 0);
        assert_int_equal(((const uint8_t *)texture->mips[0].bytes)[2], 10 * role + 5);
        assert_int_equal(texture->mip_count, 2);
        assert_int_equal(texture->mips[1].height, TINY_HEIGHT / 2);
    }
    assert_true(bough_seed_texture(seed->seed, BOUGH_TEXTURE_LEAF_COLOR)->srgb);
    assert_false(bough_seed_texture(seed->seed, BOUGH_TEXTURE_LEAF_NORMAL)->srgb);
    assert_null(bough_seed_texture(seed->seed, BOUGH_TEXTURE_COUNT));
}

static void a_textureless_seed_is_small_and_needs_no_alignment(void **state) {
    (void)state;
    test_seed plain = seed_from_xml(every_element);
    static uint8_t shifted[1 + 8192];
    assert_in_range(plain.compiled.size, 1, 8191);
    memcpy(shifted + 1, plain.compiled.bytes, plain.compiled.size);
    bough_seed *seed = bough_seed_open(shifted + 1, plain.compiled.size, NULL, NULL);
    assert_non_null(seed);
    assert_null(bough_seed_texture(seed, BOUGH_TEXTURE_BARK_COLOR));
    assert_int_equal(bough_seed_mesh_def(seed).sprites, 1);
    bough_seed_close(seed);
    release_seed(&plain);
}

static void a_cut_at_any_byte_is_named(void **state) {
    const test_seed *seed = *state;
    for (size_t size = 1; size < seed->compiled.size; size++) {
        void *cut = malloc(size); /* exact, so that a sanitizer sees any read past it */
        memcpy(cut, seed->compiled.bytes, size);
        bough_error error;
        assert_null(bough_seed_open(cut, size, NULL, &error));
        assert_int_equal(error.status, BOUGH_ERROR_FORMAT);
        assert_contains(error.message, "cut short");
        free(cut);
    }
}

static void damage_at_any_byte_is_refused(void **state) {
    bough_bytes file = copy_of(state);
    for (size_t at = 0; at < file.size; at++) {
        file.data[at] ^= 1U << at % 8;
        assert_null(bough_seed_open(file.data, file.size, NULL, NULL));
        file.data[at] ^= 1U << at % 8;
    }
    bough_bytes_release(&file);
}

static void assert_in_range_throughout(const bough_section *section, const void *object) {
    assert_true(bough_section_check(section, object, NULL));
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; item < bough_child_count(child, object); item++) {
            assert_in_range_throughout(child->section, bough_child_item(child, object, item));
        }
    }
}

static void damage_behind_a_valid_checksum_is_refused_or_in_range(void **state) {
    size_t size = ((const test_seed *)*state)->compiled.size;
    size_t refused = 0;
    for (size_t round = 0; round < 2 * size; round++) {
        bough_bytes file = copy_of(state);
        file.data[round / 2] = round % 2 ? 0xff : file.data[round / 2] + 1;
        bough_container_end(&file);
        bough_seed *seed = bough_seed_open(file.data, file.size, NULL, NULL);
        if (seed) {
            assert_in_range_throughout(&bough_species_section, bough_seed_species(seed));
        }
        refused += !seed;
        bough_seed_close(seed);
        bough_bytes_release(&file);
    }
    assert_true(refused > size / 4);
}

static void a_bad_value_is_named(void **state) {
    const float lengths[] = {-1, 201, NAN, INFINITY};
    for (size_t i = 0; i < BOUGH_COUNT_OF(lengths); i++) {
        bough_species species = *bough_seed_species(((const test_seed *)*state)->seed);
        species.trunk.length = lengths[i];
        bough_bytes file = {0};
        bough_write_seed(&file, &species, NULL, NULL, &(bough_platform){.layout = bough_compact_layout()});
        bough_error error = refusal_of_sealed(&file);
        assert_int_equal(error.status, BOUGH_ERROR_FORMAT);
        assert_contains(error.message, "<trunk> length holds a bad value; allowed is 0 to 200");
    }
}

/* A seed that stores one real of <tree>, and nothing else. */
static bough_bytes seed_with_only(uint32_t id, float value) {
    bough_bytes file = {0};
    bough_container_begin(&file, &bough_seed_kind, "desktop");
    size_t mark = bough_chunk_begin(&file, BOUGH_CHUNK_PARAMS, 0);
    const uint32_t fields[] = {1, 0, id, sizeof value};
    for (size_t i = 0; i < BOUGH_COUNT_OF(fields); i++) {
        bough_bytes_add_number(&file, fields[i], 2);
    }
    bough_bytes_add_float(&file, value);
    bough_chunk_end(&file, mark);
    bough_container_end(&file);
    return file;
}

static void an_older_seed_takes_defaults(void **state) {
    (void)state;
    bough_bytes file = seed_with_only(2, 3);
    /* Pins the format: this is the checksum of these bytes in version 1. */
    assert_int_equal(bough_load_u64(file.data + BOUGH_HEADER_CHECKSUM), 0x1ae2d2a245446cdcU);
    bough_seed *seed = bough_seed_open(file.data, file.size, NULL, NULL);
    assert_non_null(seed);
    assert_true(bough_seed_species(seed)->scale == 3);
    assert_true(bough_seed_wood(seed).wood_density == bough_default_wood().wood_density);
    bough_seed_close(seed);
    bough_bytes_release(&file);
}

static void a_newer_seed_says_so(void **state) {
    bough_bytes files[] = {seed_with_only(999, 1), copy_of(state), copy_of(state)};
    files[1].data[BOUGH_HEADER_VERSION]++;
    bough_chunk_end(&files[2], bough_chunk_begin(&files[2], BOUGH_TAG('N', 'E', 'W', '!'), 0));
    for (size_t i = 0; i < BOUGH_COUNT_OF(files); i++) {
        bough_error error = refusal_of_sealed(&files[i]);
        assert_int_equal(error.status, BOUGH_ERROR_VERSION);
        assert_contains(error.message, "newer Bough");
    }
}

static void a_foreign_file_is_named(void **state) {
    (void)state;
    static const char *const files[][2] = {{"", "it is empty"},
                                           {"\xef\xbb\xbf\n<tree/>", "it is XML"},
                                           {"Bough\n\x1a....", "line ends"},
                                           {"\x89PNG\r\n\x1a\n", "not a seed"}};
    bough_error error;
    for (size_t i = 0; i < BOUGH_COUNT_OF(files); i++) {
        save_text("foreign.seed", files[i][0]);
        assert_null(bough_seed_load("foreign.seed", NULL, &error));
        assert_int_equal(error.status, BOUGH_ERROR_FORMAT);
        assert_contains(error.message, "foreign.seed: ");
        assert_contains(error.message, files[i][1]);
    }
    assert_null(bough_seed_open(NULL, 0, NULL, NULL));
    assert_null(bough_seed_load("absent.seed", NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_IO);
    assert_null(bough_seed_load(".", NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_IO);
}

typedef struct ration {
    int left;
    int held;
} ration;

static void *allocate_rationed(void *user, size_t size) {
    ration *blocks = user;
    if (blocks->left-- == 0) {
        return NULL;
    }
    blocks->held++;
    return malloc(size);
}

static void release_rationed(void *user, void *block) {
    ((ration *)user)->held--;
    free(block);
}

static void each_allocation_may_fail(void **state) {
    const test_seed *whole = *state;
    assert_true(bough_write_file("whole.seed", whole->compiled.bytes, whole->compiled.size, NULL));
    int allowed = 0;
    for (bool opened = false; !opened; allowed++) {
        ration blocks = {allowed, 0};
        bough_error error;
        bough_seed *seed = bough_seed_load(
            "whole.seed", &(bough_allocator){allocate_rationed, release_rationed, &blocks}, &error);
        opened = seed != NULL;
        assert_true(opened ? blocks.left >= 0 : error.status == BOUGH_ERROR_MEMORY);
        bough_seed_close(seed);
        assert_int_equal(blocks.held, 0);
    }
    assert_true(allowed > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_holds_what_was_compiled),
        cmocka_unit_test(textures_are_read_in_place),
        cmocka_unit_test(a_textureless_seed_is_small_and_needs_no_alignment),
        cmocka_unit_test(a_cut_at_any_byte_is_named),
        cmocka_unit_test(damage_at_any_byte_is_refused),
        cmocka_unit_test(damage_behind_a_valid_checksum_is_refused_or_in_range),
        cmocka_unit_test(a_bad_value_is_named),
        cmocka_unit_test(an_older_seed_takes_defaults),
        cmocka_unit_test(a_newer_seed_says_so),
        scratch_test(a_foreign_file_is_named),
        scratch_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, make_seed, drop_seed);
}
