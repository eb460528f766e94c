/* The reader of weights files. */
#include "compiler/canopy/weights.h"
#include "compiler/seed/write.h"
#include "support/test.h"

#include <math.h>

#define INFO_DATA (BOUGH_HEADER_SIZE + 16)

static bough_bytes built_in(void) {
    bough_bytes file = {0};
    bough_bytes_add(&file, bough_built_in_weights, bough_built_in_weights_size);
    return file;
}

static size_t first_convolution(void) {
    size_t info_size = bough_load_u32(bough_built_in_weights + INFO_DATA - 8);
    return INFO_DATA + (info_size + 15) / 16 * 16 + 16;
}

static void assert_refused(const void *bytes, size_t size, const char *words) {
    bough_weights weights;
    bough_error error;
    assert_false(bough_weights_parse(&weights, bytes, size, &error));
    if (!strstr(error.message, words)) {
        fail_msg("\"%s\" lacks \"%s\"", error.message, words);
    }
    assert_null(weights.layers[1]);
}

/* With the checksum put right, as if a program had written it so. */
static void assert_change_refused(size_t offset, const void *word, const char *words) {
    bough_bytes file = built_in();
    memcpy(file.data + offset, word, 4);
    bough_container_end(&file);
    assert_refused(file.data, file.size, words);
    bough_bytes_release(&file);
}

static void the_built_in_weights_are_small_and_carry_their_credit(void **state) {
    (void)state;
    const char *credit = (const char *)bough_built_in_weights + INFO_DATA + 8;
    assert_true(bough_built_in_weights_size < 2000000);
    assert_non_null(strstr(credit, "Ventura"));
    assert_non_null(strstr(credit, "CC BY 4.0"));
}

static void cut_and_damaged_files_are_refused(void **state) {
    (void)state;
    bough_bytes file = built_in();
    assert_refused(file.data, 0, "empty");
    for (size_t size = 1; size < file.size; size += 1 + size / 4) {
        assert_refused(file.data, size, "cut short");
    }
    for (size_t at = BOUGH_HEADER_SIZE; at < file.size; at += at / 2) {
        file.data[at] ^= 4;
        assert_refused(file.data, file.size, "checksum");
        file.data[at] ^= 4;
    }
    bough_bytes_release(&file);
}

static void wrong_contents_are_named(void **state) {
    (void)state;
    assert_change_refused(BOUGH_HEADER_KIND, "SEED", "another kind");
    assert_change_refused(BOUGH_HEADER_VERSION, &(uint32_t){2}, "newer Bough");
    assert_change_refused(BOUGH_HEADER_SIZE, "JUNK", "no INFO");
    assert_change_refused(INFO_DATA, &(float){0}, "scale");
    assert_change_refused(INFO_DATA + 4, &(float){1}, "least score");
    assert_change_refused(first_convolution(), &(uint32_t){32}, "another shape");
    assert_change_refused(first_convolution() + 12, &(float){NAN}, "diverged");
}

static void too_few_or_too_many_layers_are_refused(void **state) {
    (void)state;
    bough_bytes file = built_in();
    bough_chunk_end(&file, bough_chunk_begin(&file, BOUGH_TAG('C', 'O', 'N', 'V'), 15));
    bough_container_end(&file);
    assert_refused(file.data, file.size, "another shape");
    file.size = first_convolution() - 16;
    bough_container_end(&file);
    assert_refused(file.data, file.size, "another shape");
    bough_bytes_release(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_weights_are_small_and_carry_their_credit),
        cmocka_unit_test(cut_and_damaged_files_are_refused),
        cmocka_unit_test(wrong_contents_are_named),
        cmocka_unit_test(too_few_or_too_many_layers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
