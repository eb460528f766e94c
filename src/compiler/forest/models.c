#include "compiler/forest/writers.h"

#include "runtime/base/memory.h"

#include <stdlib.h>

static uint64_t key_of(const bough_tree_instance *tree) {
    return (uint64_t)tree->species << 32 | tree->variant;
}

int bough_compare_keys(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

bool bough_model_set_find(bough_model_set *models, const bough_placed *placed, bough_error *error) {
    uint64_t *keys = bough_allocate(NULL, placed->count, sizeof *keys, error);
    *models = (bough_model_set){.keys = keys};
    if (!keys) {
        return false;
    }
    for (size_t i = 0; i < placed->count; i++) {
        keys[i] = key_of(&placed->instances[i]);
    }
    qsort(keys, placed->count, sizeof *keys, bough_compare_keys);
    for (size_t i = 0; i < placed->count; i++) {
        if (i == 0 || keys[i] != keys[models->count - 1]) {
            keys[models->count++] = keys[i];
        }
    }
    return true;
}

uint32_t bough_model_set_index(const bough_model_set *models, const bough_tree_instance *tree) {
    uint64_t key = key_of(tree);
    const uint64_t *found = bsearch(&key, models->keys, models->count, sizeof key, bough_compare_keys);
    return (uint32_t)(found - models->keys);
}

bool bough_grow_model(bough_tree *tree, const bough_planting *planting, bough_forest_model model,
                      bough_error *error) {
    const bough_seed *seed = planting->seeds[model.species];
    bough_error cause;
    return bough_tree_grow(tree, seed, model.variant, &cause) ||
           BOUGH_FAIL(error, cause.status, "%s, variant %u: %s", bough_seed_name(seed), model.variant,
                      cause.message);
}
