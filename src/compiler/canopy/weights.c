#include "compiler/canopy/weights.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/seed/container.h"

#include <math.h>

#define INFO_TAG BOUGH_TAG('I', 'N', 'F', 'O')
#define CONVOLUTION_TAG BOUGH_TAG('C', 'O', 'N', 'V')

/* Far above what training gives. */
#define LARGEST_WEIGHT 1e6f

static const bough_file_kind kind = {"weights file", BOUGH_TAG('U', 'N', 'E', 'T'), 1};

static bool other_network(bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "the weights are for a network of another shape; train with this Bough's train.py");
}

static bool read_info(bough_weights *weights, bough_container *file, bough_error *error) {
    bough_file_chunk chunk;
    if (!bough_container_next(file, &chunk) || chunk.tag != INFO_TAG) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the weights file is damaged: it has no INFO chunk");
    }
    weights->metres_per_pixel = bough_take_float(&chunk.data);
    weights->least_score = bough_take_float(&chunk.data);
    if (!(weights->metres_per_pixel >= 0.1f && weights->metres_per_pixel <= 2)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                          "the weights' scale is %g m a pixel, allowed is 0.1 to 2",
                          weights->metres_per_pixel);
    }
    return (weights->least_score > 0 && weights->least_score < 1) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the weights' least score is %g, allowed is between 0 and 1",
                      weights->least_score);
}

static bool has_shape(bough_cursor *data, int layer) {
    const bough_layer *shape = &bough_layers[layer];
    return bough_take_u32(data) == (uint32_t)shape->channels &&
           bough_take_u32(data) == (uint32_t)shape[-1].channels &&
           bough_take_u32(data) == (uint32_t)shape->kernel;
}

static bool read_convolution(bough_weights *weights, int layer, bough_container *file, bough_error *error) {
    size_t count = bough_kernel_size(layer) + bough_layers[layer].channels;
    bough_file_chunk chunk;
    if (!bough_container_next(file, &chunk) || chunk.tag != CONVOLUTION_TAG ||
        !has_shape(&chunk.data, layer) || chunk.data.left != count * sizeof(float)) {
        return other_network(error);
    }
    float *values = weights->layers[layer] = bough_allocate(NULL, count, sizeof(float), error);
    for (size_t i = 0; values && i < count; i++) {
        values[i] = bough_take_float(&chunk.data);
        if (!(fabsf(values[i]) <= LARGEST_WEIGHT)) {
            return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                              "a weight is %g, so the training diverged; train again", values[i]);
        }
    }
    return values != NULL;
}

bool bough_weights_parse(bough_weights *weights, const void *bytes, size_t size, bough_error *error) {
    *weights = (bough_weights){0};
    bough_container file;
    bool ok = bough_container_open(&file, &kind, bytes, size, error) && read_info(weights, &file, error);
    for (int layer = 0; ok && layer < BOUGH_LAYER_COUNT; layer++) {
        ok = bough_layers[layer].kind != BOUGH_LAYER_CONVOLUTION ||
             read_convolution(weights, layer, &file, error);
    }
    ok = ok && (bough_cursor_done(&file.chunks) || other_network(error));
    if (!ok) {
        bough_weights_release(weights);
    }
    return ok;
}

bool bough_weights_load(bough_weights *weights, const char *path, bough_error *error) {
    if (!path) {
        return bough_weights_parse(weights, bough_built_in_weights, bough_built_in_weights_size, error);
    }
    *weights = (bough_weights){0};
    bough_error cause;
    size_t size = 0;
    void *bytes = bough_container_read_file(path, &kind, NULL, &size, &cause);
    bool ok = bytes && bough_weights_parse(weights, bytes, size, &cause);
    bough_release(NULL, bytes);
    return ok || BOUGH_FAIL(error, cause.status, "%s: %s", path, cause.message);
}

void bough_weights_release(bough_weights *weights) {
    for (int layer = 0; layer < BOUGH_LAYER_COUNT; layer++) {
        bough_release(NULL, weights->layers[layer]);
    }
    *weights = (bough_weights){0};
}
