/* Reads what data/canopy/weights.py writes. docs/canopy.md lays the file out. */
#ifndef BOUGH_CANOPY_WEIGHTS_H
#define BOUGH_CANOPY_WEIGHTS_H

#include "compiler/canopy/layers.h"

#include <bough/base.h>

typedef struct bough_weights {
    float metres_per_pixel;
    float least_score; /* of a tree's centre */
    /* For each convolution, its kernel as [output][input][row][column] and then a bias for each output. */
    float *layers[BOUGH_LAYER_COUNT];
} bough_weights;

extern const uint8_t bough_built_in_weights[];
extern const size_t bough_built_in_weights_size;

static inline size_t bough_kernel_size(int layer) {
    const bough_layer *shape = &bough_layers[layer];
    return (size_t)shape->channels * shape[-1].channels * shape->kernel * shape->kernel;
}

/* Both leave `weights` zeroed on failure. A NULL path gives the built-in weights. */
bool bough_weights_parse(bough_weights *weights, const void *bytes, size_t size, bough_error *error);
bool bough_weights_load(bough_weights *weights, const char *path, bough_error *error);

void bough_weights_release(bough_weights *weights);

#endif
