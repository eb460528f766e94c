/* The 3 x 3 layers take most of the time, so they use Winograd's F(4, 3) down the image: six blends of six
 * rows, each under a 1 x 3 kernel of its own, give four rows of the result for half the multiplications. */
#include "compiler/canopy/convolution.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/base/wide.h"

#include <stdlib.h>

#define BLENDS 6
#define RESULT_ROWS 4
/* All four rows of the result take this blend once, so it carries the bias. */
#define BIAS_BLEND 1
#define CACHE_LINE 64

float *bough_allocate_rows(size_t floats, bough_error *error) {
    float *rows = aligned_alloc(CACHE_LINE, (floats * sizeof(float) / CACHE_LINE + 1) * CACHE_LINE);
    if (!rows) {
        bough_report(error, BOUGH_ERROR_MEMORY, "out of memory for the canopy model");
    }
    return rows;
}

static bool uses_winograd(int layer) {
    const bough_layer *shape = &bough_layers[layer];
    return shape->kernel == 3 && shape->level == shape[-1].level && shape->channels == shape[-1].channels &&
           (BOUGH_BAND >> shape->level) % RESULT_ROWS == 0;
}

static size_t row_size(const bough_convolver *convolver, int layer) {
    return (size_t)(convolver->width >> bough_layers[layer].level) * bough_layers[layer].channels;
}

/* `to` gets one row for every three of `kernel`. */
static void blend_kernel(const float *kernel, size_t size, int blend, float *to) {
    static const double shares[BLENDS][3] = {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4},
                                             {1, 2, 4}, {1, -2, 4},   {0, 0, 24}};
    const double *share = shares[blend];
    for (const float *end = kernel + size; kernel < end; kernel += 9) {
        for (int x = 0; x < 3; x++) {
            *to++ = (float)((share[0] * kernel[x] + share[1] * kernel[3 + x] + share[2] * kernel[6 + x]) *
                            (1.0 / 24));
        }
    }
}

static void blend_rows(const float *from, size_t size, float *to) {
    for (const float *end = from + size; from < end; from += LANES, to += LANES) {
        wide row[BLENDS];
        for (size_t i = 0; i < BLENDS; i++) {
            row[i] = w_load(from + i * size);
        }
        wide even_far = w_sub(row[4], w_scale(row[2], 4));
        wide odd_far = w_sub(row[3], w_scale(row[1], 4));
        wide even_near = w_sub(row[4], row[2]);
        wide odd_near = w_sub(row[3], row[1]);
        w_store(to, w_add(w_scale(w_sub(row[0], row[2]), 4), even_near));
        w_store(to + size, w_add(even_far, odd_far));
        w_store(to + 2 * size, w_sub(even_far, odd_far));
        w_store(to + 3 * size, w_add(even_near, w_scale(odd_near, 2)));
        w_store(to + 4 * size, w_sub(even_near, w_scale(odd_near, 2)));
        w_store(to + 5 * size, w_sub(w_sub(row[5], row[3]), w_scale(odd_near, 4)));
    }
}

/* Also applies the ReLU. */
static void unblend_rows(const float *from, size_t size, float *to) {
    const wide zero = w_set(0);
    for (const float *end = from + size; from < end; from += LANES, to += LANES) {
        wide inner_sum = w_add(w_load(from + size), w_load(from + 2 * size));
        wide inner_gap = w_sub(w_load(from + size), w_load(from + 2 * size));
        wide outer_sum = w_add(w_load(from + 3 * size), w_load(from + 4 * size));
        wide outer_gap = w_sub(w_load(from + 3 * size), w_load(from + 4 * size));
        wide last = w_add(w_load(from + 5 * size), inner_gap);
        w_store(to, w_max(w_add(w_add(w_load(from), inner_sum), outer_sum), zero));
        w_store(to + size, w_max(w_add(inner_gap, w_scale(outer_gap, 2)), zero));
        w_store(to + 2 * size, w_max(w_add(inner_sum, w_scale(outer_sum, 4)), zero));
        w_store(to + 3 * size, w_max(w_add(last, w_scale(outer_gap, 8)), zero));
    }
}

static bool set_blends(const bough_convolver *convolver, int layer, const bough_filter_def *whole,
                       bough_error *error) {
    float *kernel = bough_allocate(NULL, bough_kernel_size(layer) / 3, sizeof(float), error);
    bough_filter_def def = *whole;
    def.kernel = kernel;
    def.kernel_rows = def.rows = 1;
    def.relu = false;
    bool ok = kernel != NULL;
    for (int blend = 0; ok && blend < BLENDS; blend++) {
        blend_kernel(whole->kernel, bough_kernel_size(layer), blend, kernel);
        def.bias = blend == BIAS_BLEND ? whole->bias : NULL;
        ok = bough_filter_set(convolver->bank, layer * BLENDS + blend, &def, error);
    }
    bough_release(NULL, kernel);
    return ok;
}

static bool set_layer(const bough_convolver *convolver, int layer, const float *values, bough_error *error) {
    const bough_layer *shape = &bough_layers[layer];
    bough_filter_def def = {.inputs = shape[-1].channels,
                            .outputs = shape->channels,
                            .kernel_rows = shape->kernel,
                            .kernel_columns = shape->kernel,
                            .stride = bough_layer_stride(layer),
                            .rows = BOUGH_BAND >> shape->level,
                            .columns = convolver->width >> shape->level,
                            .relu = layer < BOUGH_LAYER_COUNT - 1,
                            .kernel = values,
                            .bias = values + bough_kernel_size(layer)};
    return uses_winograd(layer) ? set_blends(convolver, layer, &def, error)
                                : bough_filter_set(convolver->bank, layer * BLENDS, &def, error);
}

bool bough_convolver_open(bough_convolver *convolver, const bough_weights *weights, int width,
                          bough_error *error) {
    *convolver = (bough_convolver){bough_filter_bank_open(BOUGH_LAYER_COUNT * BLENDS, error), width, NULL};
    size_t longest = 0;
    bool ok = convolver->bank != NULL;
    for (int layer = 1; ok && layer < BOUGH_LAYER_COUNT; layer++) {
        longest = row_size(convolver, layer) > longest ? row_size(convolver, layer) : longest;
        ok = !weights->layers[layer] || set_layer(convolver, layer, weights->layers[layer], error);
    }
    convolver->scratch = ok ? bough_allocate_rows((BLENDS + 1) * longest, error) : NULL;
    return convolver->scratch != NULL;
}

/* Each filtered blend takes the place of the blend before it, which is still in the cache. */
static bool run_blends(const bough_convolver *convolver, int layer, const float *from, float *to,
                       bough_error *error) {
    size_t size = row_size(convolver, layer);
    float *rows = convolver->scratch;
    blend_rows(from, size, rows + size);
    for (int blend = 0; blend < BLENDS; blend++, rows += size) {
        if (!bough_filter_run(convolver->bank, layer * BLENDS + blend, rows + size, rows, error)) {
            return false;
        }
    }
    unblend_rows(convolver->scratch, size, to);
    return true;
}

bool bough_convolve(const bough_convolver *convolver, int layer, const float *from, float *to,
                    bough_error *error) {
    if (!uses_winograd(layer)) {
        return bough_filter_run(convolver->bank, layer * BLENDS, from, to, error);
    }
    bool ok = true;
    for (int row = 0; ok && row < BOUGH_BAND >> bough_layers[layer].level; row += RESULT_ROWS) {
        size_t offset = row * row_size(convolver, layer);
        ok = run_blends(convolver, layer, from + offset, to + offset, error);
    }
    return ok;
}

void bough_convolver_close(bough_convolver *convolver) {
    bough_filter_bank_close(convolver->bank);
    free(convolver->scratch);
    *convolver = (bough_convolver){0};
}
