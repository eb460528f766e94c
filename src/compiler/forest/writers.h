/* The three kinds of file that placed trees become. */
#ifndef BOUGH_FOREST_WRITERS_H
#define BOUGH_FOREST_WRITERS_H

#include "compiler/io/bytes.h"

#include <bough/forest_compiler.h>

/* The different pairs of species and variant, in order. */
typedef struct bough_model_set {
    uint64_t *keys; /* malloc's */
    uint32_t count;
} bough_model_set;

bool bough_model_set_find(bough_model_set *models, const bough_placed *placed, bough_error *error);
uint32_t bough_model_set_index(const bough_model_set *models, const bough_tree_instance *tree);

static inline bough_forest_model bough_model_set_at(const bough_model_set *models, uint32_t index) {
    return (bough_forest_model){.species = (uint32_t)(models->keys[index] >> 32),
                                .variant = (uint32_t)models->keys[index]};
}

/* For qsort and bsearch over uint64_t. */
int bough_compare_keys(const void *first, const void *second);

/* Grows the model, and names its species if that fails. */
bool bough_grow_model(bough_tree *tree, const bough_planting *planting, bough_forest_model model,
                      bough_error *error);

/* Each fills `file` from trees that have been checked. */
bool bough_write_forest(const bough_planting *planting, const bough_placed *placed, bough_bytes *file,
                        bough_error *error);
void bough_write_forest_csv(const bough_planting *planting, const bough_placed *placed, bough_bytes *file);
bool bough_write_forest_glb(const bough_planting *planting, const bough_placed *placed, uint32_t lod,
                            bough_bytes *file, bough_error *error);

#endif
