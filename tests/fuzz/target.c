#include "fuzz/target.h"

#include "compiler/seed/write.h"

#include <stdlib.h>

const fuzz_target *const fuzz_targets[] = {&seed_target, &mesh_target,   &forest_target, &weights_target,
                                           &xml_target,  &arbaro_target, &editor_target, NULL};

uint8_t *sealed_copy(const uint8_t *data, size_t size) {
    bough_bytes copy = {.data = malloc(size + (size == 0)), .size = size};
    memcpy(copy.data, data, size);
    if (size >= BOUGH_HEADER_SIZE) {
        bough_container_end(&copy);
    }
    return copy.data;
}

bool accepted(bool ok, const bough_error *error) {
    assert_true(ok || (error->status != BOUGH_OK && strlen(error->message) > 0));
    return ok;
}

bool within_limits(bool ok, const bough_error *error) {
    assert_succeeds(ok || error->status == BOUGH_ERROR_LIMIT, *error);
    return ok;
}

void assert_finite(const void *floats, size_t size) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        if (!isfinite(((const float *)floats)[i])) {
            fail_msg("float %zu of %zu is %g", i, size / sizeof(float), ((const float *)floats)[i]);
        }
    }
}

bough_tree_def small_limits(void) {
    bough_tree_def def = bough_default_tree_def();
    def.max_parts = 2000;
    def.max_triangles = 5000;
    return def;
}
