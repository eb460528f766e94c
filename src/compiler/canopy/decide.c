#include "compiler/canopy/decide.h"

#include <math.h>

#define CELL 2
/* A centre is the highest of the cells this many pixels round it. */
#define PEAK_RADIUS (2 * CELL)

/* Where the middle of one of the image's pixels lies between two of the view's. */
typedef struct between {
    int before;
    int after;
    float share; /* of the way to `after` */
} between;

static inline between locate(int pixel, double zoom, int view_side) {
    double place = (pixel + 0.5) * zoom - 0.5;
    int before = (int)place;
    return (between){before, before + 1 < view_side ? before + 1 : before,
                     place > 0 ? (float)(place - before) : 0};
}

static inline float canopy_logit(const bough_logits *logits, int x, int y) {
    return bough_logits_at(logits, x, y)[(y & 1) * CELL + (x & 1)];
}

static inline float mix_across(const bough_logits *logits, between x, int y) {
    float before = canopy_logit(logits, x.before, y);
    return before + (canopy_logit(logits, x.after, y) - before) * x.share;
}

static inline float resampled_logit(const bough_view *view, const bough_logits *logits, int column,
                                    between y) {
    between x = locate(column, view->zoom, view->width);
    float above = mix_across(logits, x, y.before);
    return above + (mix_across(logits, x, y.after) - above) * y.share;
}

/* The first of the image's pixels whose middle is not before `edge` of the view. */
static int first_pixel(int edge, double zoom, uint32_t side) {
    return (int)fmin(ceil(edge / zoom - 0.5), side);
}

/* Without branches, which a ragged mask would mislead. */
static inline uint8_t mark(float logit, const uint8_t *pixel) {
    return (uint8_t)(255 * ((logit > 0) & (pixel[3] > 0)));
}

/* These two mark the image's row `y` from `left` to `right`. At the model's own scale, `left` is even. */
static void mark_plain_row(const bough_view *view, const bough_logits *logits, int y, int left, int right,
                           uint8_t *marks) {
    const float *cell = bough_logits_at(logits, left, y) + (ptrdiff_t)(y & 1) * CELL;
    const uint8_t *pixel = bough_image_at(&view->image, left, y);
    int x = left;
    for (; x + 1 < right; x += CELL, cell += BOUGH_CELL_LOGITS, pixel += 8) {
        marks[x] = mark(cell[0], pixel);
        marks[x + 1] = mark(cell[1], pixel + 4);
    }
    if (x < right) {
        marks[x] = mark(cell[0], pixel);
    }
}

static void mark_resampled_row(const bough_view *view, const bough_logits *logits, int y, int left, int right,
                               uint8_t *restrict marks) {
    between rows = locate(y, view->zoom, view->height);
    for (int x = left; x < right; x++) {
        marks[x] = mark(resampled_logit(view, logits, x, rows), bough_image_at(&view->image, x, y));
    }
}

void bough_decide_mask(const bough_view *view, const bough_logits *logits, bough_area tile, uint8_t *mask) {
    const bough_image *image = &view->image;
    int left = first_pixel(tile.left, view->zoom, image->width);
    int right = first_pixel(tile.right, view->zoom, image->width);
    int bottom = first_pixel(tile.bottom, view->zoom, image->height);
    for (int y = first_pixel(tile.top, view->zoom, image->height); y < bottom; y++) {
        (view->zoom == 1 ? mark_plain_row : mark_resampled_row)(view, logits, y, left, right,
                                                                mask + (size_t)y * image->width);
    }
}

static float centre_logit(const bough_logits *logits, int x, int y) {
    const bough_area *area = &logits->area;
    bool inside = x >= area->left && x < area->right && y >= area->top && y < area->bottom;
    return inside ? bough_logits_at(logits, x, y)[BOUGH_CENTRE_LOGIT] : -INFINITY;
}

/* Of equal cells, the first wins. */
static bool is_peak(const bough_logits *logits, int x, int y, float height) {
    if (centre_logit(logits, x + CELL, y) > height || centre_logit(logits, x - CELL, y) > height) {
        return false; /* as most are */
    }
    for (int down = -PEAK_RADIUS; down <= PEAK_RADIUS; down += CELL) {
        for (int across = -PEAK_RADIUS; across <= PEAK_RADIUS; across += CELL) {
            float other = centre_logit(logits, x + across, y + down);
            if (other > height || (other == height && (down < 0 || (down == 0 && across < 0)))) {
                return false;
            }
        }
    }
    return true;
}

/* Pixels from a cell's edge to the top of a parabola through it and its neighbours, so that trees do not line
 * up on the cells' grid. */
static float summit(float before, float height, float after) {
    float bend = (height - before) + (height - after);
    return CELL * (0.5f + (isfinite(bend) && bend > 0 ? (after - before) / (2 * bend) : 0));
}

static bough_tree_centre centre_at(const bough_logits *logits, int x, int y, float metres_per_pixel) {
    float height = centre_logit(logits, x, y);
    float across = summit(centre_logit(logits, x - CELL, y), height, centre_logit(logits, x + CELL, y));
    float down = summit(centre_logit(logits, x, y - CELL), height, centre_logit(logits, x, y + CELL));
    return (bough_tree_centre){((float)x + across) * metres_per_pixel, ((float)y + down) * metres_per_pixel,
                               1 / (1 + expf(-height))};
}

bool bough_decide_centres(const bough_weights *weights, const bough_logits *logits, bough_area tile,
                          bough_array *centres, bough_error *error) {
    float least = logf(weights->least_score / (1 - weights->least_score));
    for (int y = tile.top; y < tile.bottom; y += CELL) {
        const float *cell = bough_logits_at(logits, tile.left, y);
        for (int x = tile.left; x < tile.right; x += CELL, cell += BOUGH_CELL_LOGITS) {
            float height = cell[BOUGH_CENTRE_LOGIT];
            if (!(height >= least) || !is_peak(logits, x, y, height)) {
                continue;
            }
            if (!bough_array_reserve(centres, centres->count + 1, sizeof(bough_tree_centre), NULL, error)) {
                return false;
            }
            bough_tree_centre *items = centres->items;
            items[centres->count++] = centre_at(logits, x, y, weights->metres_per_pixel);
        }
    }
    return true;
}
