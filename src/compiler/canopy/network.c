/* All layers move down the area together, a band of rows at a time, each just far enough ahead of those that
 * read it. Only a few rows of each exist at once, so they stay in the cache. */
#include "compiler/canopy/network.h"

#include "compiler/canopy/convolution.h"
#include "runtime/base/wide.h"

#include <stdlib.h>

#define HEAD (BOUGH_LAYER_COUNT - 1)

/* The latest rows of one layer. Rows are counted at the layer's own size. */
typedef struct window {
    int lead;        /* how far it runs ahead of the head */
    int reach;       /* how many rows above the area matter */
    int history;     /* how many rows before its latest band are still read */
    int capacity;    /* in rows */
    size_t row_size; /* in floats */
    int top;         /* the row that `rows` starts with */
    float *rows;
} window;

typedef struct pipeline {
    const bough_view *view;
    const bough_logits *logits;
    bough_area input;
    bough_view_reader *reader;
    bough_convolver convolver;
    window windows[BOUGH_LAYER_COUNT];
    float *block; /* of all the windows */
} pipeline;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int at_level(int pixels, int layer) {
    return pixels / (1 << bough_layers[layer].level);
}

static float *row_at(const window *layer, int row) {
    return layer->rows + (size_t)(row - layer->top) * layer->row_size;
}

/* Works back from the head. The way through the coarse layers always asks more than a skip does. */
static void plan_windows(window *windows) {
    for (int layer = HEAD; layer > 0; layer--) {
        const window *reader = &windows[layer];
        window *source = &windows[layer - 1];
        if (bough_layers[layer].kind == BOUGH_LAYER_JOIN) {
            *source = (window){.lead = (reader->lead + 1) / 2, .reach = (reader->reach + 1) / 2};
            source->history = source->lead - reader->lead / 2;
        } else {
            int stride = bough_layer_stride(layer);
            source->history = bough_layers[layer].kernel - stride;
            source->lead = reader->lead * stride - bough_layer_padding(layer) + source->history;
            source->reach = reader->reach * stride + bough_layer_padding(layer);
        }
    }
    for (int layer = 0; layer < BOUGH_LAYER_COUNT; layer++) {
        if (bough_layers[layer].kind == BOUGH_LAYER_JOIN) {
            window *skip = &windows[bough_layers[layer].skip];
            skip->history = larger(skip->history, skip->lead - windows[layer].lead);
        }
    }
}

static bool open_windows(pipeline *self, int first_band, bough_error *error) {
    size_t starts[BOUGH_LAYER_COUNT + 1] = {0};
    for (int layer = 0; layer < BOUGH_LAYER_COUNT; layer++) {
        window *made = &self->windows[layer];
        made->row_size =
            (size_t)at_level(self->input.right - self->input.left, layer) * bough_layers[layer].channels;
        made->capacity = 2 * made->history + at_level(BOUGH_BAND, layer);
        made->top = at_level(first_band, layer) + made->lead - made->history;
        starts[layer + 1] = starts[layer] + made->capacity * made->row_size;
    }
    self->block = bough_allocate_rows(starts[BOUGH_LAYER_COUNT], error);
    for (int layer = 0; self->block && layer < BOUGH_LAYER_COUNT; layer++) {
        window *made = &self->windows[layer];
        made->rows = self->block + starts[layer];
        memset(made->rows, 0, made->history * made->row_size * sizeof(float));
    }
    return self->block != NULL;
}

static void make_room(window *layer, int first, int end) {
    if (end - layer->top > layer->capacity) {
        int kept = first - layer->history;
        memmove(layer->rows, row_at(layer, kept), layer->history * layer->row_size * sizeof(float));
        layer->top = kept;
    }
}

static void join_row(const pipeline *self, int layer, int row) {
    const window *made = &self->windows[layer];
    const float *coarse = row_at(made - 1, row / 2);
    const float *skip = row_at(&self->windows[bough_layers[layer].skip], row);
    size_t channels = bough_layers[layer].channels;
    float *to = row_at(made, row);
    for (const float *end = to + made->row_size; to < end; to += channels, skip += channels) {
        for (size_t i = 0; i < channels; i += LANES, coarse += LANES, skip += LANES, to += LANES) {
            wide shared = w_load(coarse);
            w_store(to, w_add(shared, w_load(skip)));
            w_store(to + channels, w_add(shared, w_load(skip + channels)));
        }
    }
}

/* Makes a layer's rows for the band that the head has at `band`. Those outside the view are its padding. */
static bool advance(pipeline *self, int layer, int band, bough_error *error) {
    window *made = &self->windows[layer];
    bough_layer_kind kind = bough_layers[layer].kind;
    int first = at_level(band, layer) + made->lead;
    int end = first + at_level(BOUGH_BAND, layer);
    int first_used = larger(at_level(self->logits->area.top, layer) - made->reach, 0);
    int end_used = at_level(self->view->height, layer);
    make_room(made, first, end);
    if (kind == BOUGH_LAYER_CONVOLUTION && end > first_used && first < end_used) {
        const float *from = row_at(made - 1, first * bough_layer_stride(layer) - bough_layer_padding(layer));
        if (!bough_convolve(&self->convolver, layer, from, row_at(made, first), error)) {
            return false;
        }
    }
    for (int row = first; row < end; row++) {
        if (row < first_used || row >= end_used) {
            memset(row_at(made, row), 0, made->row_size * sizeof(float));
        } else if (kind == BOUGH_LAYER_IMAGE) {
            bough_view_read(self->reader, row, row_at(made, row));
        } else if (kind == BOUGH_LAYER_JOIN) {
            join_row(self, layer, row);
        }
    }
    return true;
}

static void keep_band(const pipeline *self, int band) {
    bough_area area = self->logits->area;
    size_t margin = (size_t)(area.left - self->input.left) / 2 * BOUGH_CELL_LOGITS;
    size_t count = (size_t)(area.right - area.left) / 2 * BOUGH_CELL_LOGITS;
    for (int y = larger(band, area.top); y < band + BOUGH_BAND && y < area.bottom; y += 2) {
        memcpy(bough_logits_at(self->logits, area.left, y), row_at(&self->windows[HEAD], y / 2) + margin,
               count * sizeof(float));
    }
}

static bool run_bands(pipeline *self, bough_error *error) {
    plan_windows(self->windows);
    /* Early enough that the layer with the longest lead still starts above its reach. */
    int first_band = self->input.top / BOUGH_BAND * BOUGH_BAND - BOUGH_UNET_REACH;
    bool ok = open_windows(self, first_band, error);
    for (int band = first_band; ok && band < self->logits->area.bottom; band += BOUGH_BAND) {
        for (int layer = 0; ok && layer < BOUGH_LAYER_COUNT; layer++) {
            ok = advance(self, layer, band, error);
        }
        if (ok) {
            keep_band(self, band);
        }
    }
    return ok;
}

bool bough_network_run(const bough_weights *weights, const bough_view *view, const bough_logits *logits,
                       bough_error *error) {
    bough_area input = bough_view_widen(view, logits->area, BOUGH_UNET_REACH);
    pipeline self = {.view = view, .logits = logits, .input = input};
    self.reader = bough_view_open(view, input.left, input.right, error);
    bool ok = self.reader &&
              bough_convolver_open(&self.convolver, weights, input.right - input.left, error) &&
              run_bands(&self, error);
    free(self.block);
    bough_convolver_close(&self.convolver);
    bough_view_close(self.reader);
    return ok;
}
