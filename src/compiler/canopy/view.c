#include "compiler/canopy/view.h"

#include "compiler/canopy/layers.h"
#include "runtime/base/memory.h"
#include "runtime/base/wide.h"

#include <math.h>

#define MID_GREY 127.5f

/* One of the image's rows or columns, and its share in one of the view's. */
typedef struct tap {
    int index;
    float weight;
} tap;

struct bough_view_reader {
    bough_view view;
    int width;
    int tap_count;
    tap *row_taps;
    tap *column_taps; /* `tap_count` for each column */
    int first_column; /* the image's columns that they touch */
    int column_count;
    float *blended; /* RGBA of those columns, filtered down the image but not yet across it */
    float levels[256];
};

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int grid_side(uint32_t side, double zoom) {
    return (int)ceil(side * zoom / BOUGH_UNET_GRID) * BOUGH_UNET_GRID;
}

bough_view bough_view_of(bough_image image, double zoom) {
    return (bough_view){image, zoom, grid_side(image.width, zoom), grid_side(image.height, zoom)};
}

bough_area bough_view_widen(const bough_view *view, bough_area area, int margin) {
    return (bough_area){clamp(area.left - margin, 0, view->width), clamp(area.top - margin, 0, view->height),
                        clamp(area.right + margin, 0, view->width),
                        clamp(area.bottom + margin, 0, view->height)};
}

/* The bicubic filter that training scales its crops with. */
static double catmull_rom(double x) {
    x = fabs(x);
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
}

static void find_taps(const bough_view_reader *reader, int place, uint32_t side, tap *taps) {
    double zoom = reader->view.zoom;
    double middle = (place + 0.5) / zoom - 0.5;
    int first = (int)floor(middle - reader->tap_count / 2.0) + 1;
    float sum = 0;
    for (int i = 0; i < reader->tap_count; i++) {
        taps[i].index = clamp(first + i, 0, (int)side - 1);
        taps[i].weight = (float)catmull_rom((first + i - middle) * fmin(zoom, 1));
        sum += taps[i].weight;
    }
    for (int i = 0; i < reader->tap_count; i++) {
        taps[i].weight /= sum;
    }
}

static bool plan_columns(bough_view_reader *reader, int left, bough_error *error) {
    size_t count = (size_t)reader->width * reader->tap_count;
    reader->row_taps = bough_allocate(NULL, reader->tap_count + count, sizeof(tap), error);
    if (!reader->row_taps) {
        return false;
    }
    tap *taps = reader->column_taps = reader->row_taps + reader->tap_count;
    for (int x = 0; x < reader->width; x++) {
        find_taps(reader, left + x, reader->view.image.width, taps + (size_t)x * reader->tap_count);
    }
    reader->first_column = taps[0].index;
    reader->column_count = taps[count - 1].index - taps[0].index + 1;
    reader->blended = bough_allocate(NULL, reader->column_count, 4 * sizeof(float), error);
    return reader->blended != NULL;
}

bough_view_reader *bough_view_open(const bough_view *view, int left, int right, bough_error *error) {
    bough_view_reader *reader = bough_allocate(NULL, 1, sizeof *reader, error);
    if (!reader) {
        return NULL;
    }
    *reader = (bough_view_reader){.view = *view, .width = right - left};
    reader->tap_count = view->zoom == 1 ? 1 : (int)ceil(4 / fmin(view->zoom, 1));
    for (int byte = 0; byte < 256; byte++) {
        reader->levels[byte] = (float)byte / MID_GREY - 1;
    }
    if (!plan_columns(reader, left, error)) {
        bough_view_close(reader);
        return NULL;
    }
    return reader;
}

static void blend_row(bough_view_reader *reader, tap row) {
    const uint8_t *restrict pixel = bough_image_at(&reader->view.image, reader->first_column, row.index);
    float *restrict sum = reader->blended;
    for (int x = reader->column_count; x > 0; x--, pixel += 4, sum += 4) {
        float weight = pixel[3] ? row.weight / MID_GREY : 0;
        for (int channel = 0; channel < 4; channel++) {
            sum[channel] += ((float)pixel[channel] - MID_GREY) * weight;
        }
    }
}

static void copy_row(const bough_view_reader *reader, int row, float *restrict rgb) {
    const bough_image *image = &reader->view.image;
    const uint8_t *pixel = bough_image_at(image, reader->first_column, clamp(row, 0, (int)image->height - 1));
    for (int x = 0; x < reader->column_count; x++, pixel += 4, rgb += 3) {
        if (pixel[3]) {
            rgb[0] = reader->levels[pixel[0]];
            rgb[1] = reader->levels[pixel[1]];
            rgb[2] = reader->levels[pixel[2]];
        } else {
            rgb[0] = rgb[1] = rgb[2] = 0;
        }
    }
    for (int x = reader->column_count; x < reader->width; x++, rgb += 3) {
        memcpy(rgb, rgb - 3, sizeof(float[3]));
    }
}

void bough_view_read(bough_view_reader *reader, int row, float *rgb) {
    if (reader->tap_count == 1) {
        copy_row(reader, row, rgb);
        return;
    }
    find_taps(reader, row, reader->view.image.height, reader->row_taps);
    memset(reader->blended, 0, reader->column_count * sizeof(float[4]));
    for (int i = 0; i < reader->tap_count; i++) {
        blend_row(reader, reader->row_taps[i]);
    }
    const tap *column = reader->column_taps;
    for (int x = 0; x < reader->width; x++, rgb += 3) {
        wide sum = w_set(0);
        for (int i = 0; i < reader->tap_count; i++, column++) {
            const float *pixel = reader->blended + (size_t)(column->index - reader->first_column) * 4;
            sum = w_mul_add(w_load(pixel), w_set(column->weight), sum);
        }
        float rgba[LANES];
        w_store(rgba, sum);
        memcpy(rgb, rgba, sizeof(float[3]));
    }
}

void bough_view_close(bough_view_reader *reader) {
    if (reader) {
        bough_release(NULL, reader->row_taps);
        bough_release(NULL, reader->blended);
        bough_release(NULL, reader);
    }
}
