#include "compiler/painter/sheet.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Shapes are found on a coarse grid, which also joins a leaf to the crumbs at its edge. */
#define GRID 256
#define UNLABELLED UINT16_MAX
#define MAX_SHAPES (GRID * GRID / 4)

typedef struct box {
    uint32_t low[2];
    uint32_t high[2]; /* the last inside */
} box;

typedef struct shape {
    box bounds;
    uint32_t area;
    uint32_t line; /* the top of the row of shapes that it stands in */
    uint16_t label;
} shape;

typedef struct survey {
    uint16_t labels[GRID * GRID];
    uint16_t queue[GRID * GRID];
    shape shapes[MAX_SHAPES];
    uint32_t count;
} survey;

static const box no_box = {{UINT32_MAX, UINT32_MAX}, {0, 0}};

static void stretch(box *bounds, uint32_t x, uint32_t y) {
    const uint32_t point[2] = {x, y};
    for (int axis = 0; axis < 2; axis++) {
        bounds->low[axis] = point[axis] < bounds->low[axis] ? point[axis] : bounds->low[axis];
        bounds->high[axis] = point[axis] > bounds->high[axis] ? point[axis] : bounds->high[axis];
    }
}

static uint32_t square_of(const bough_image *sheet, uint32_t x, uint32_t y) {
    uint32_t longer = sheet->width > sheet->height ? sheet->width : sheet->height;
    uint32_t side = (longer + GRID - 1) / GRID;
    return y / side * GRID + x / side;
}

static void flood(survey *map, uint32_t start) {
    shape found = {no_box, 1, 0, (uint16_t)(map->count + 1)};
    map->queue[0] = (uint16_t)start;
    map->labels[start] = found.label;
    for (uint32_t next = 0; next < found.area; next++) {
        uint32_t x = map->queue[next] % GRID;
        uint32_t y = map->queue[next] / GRID;
        stretch(&found.bounds, x, y);
        for (uint32_t i = 0; i < 9; i++) {
            uint32_t near_x = x + i % 3 - 1;
            uint32_t near_y = y + i / 3 - 1;
            if (near_x < GRID && near_y < GRID && map->labels[near_y * GRID + near_x] == UNLABELLED) {
                map->labels[near_y * GRID + near_x] = found.label;
                map->queue[found.area++] = (uint16_t)(near_y * GRID + near_x);
            }
        }
    }
    map->shapes[map->count++] = found;
}

static int by_reading_order(const void *first, const void *second) {
    const shape *a = first;
    const shape *b = second;
    int order = (int)a->line - (int)b->line;
    order = order ? order : (int)a->bounds.low[0] - (int)b->bounds.low[0];
    return order ? order : a->label - b->label;
}

/* Drops specks. Shapes were found from the top down; one that starts below the middle of a line's first
 * shape starts the next line. */
static void order_shapes(survey *map) {
    uint32_t largest = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        largest = map->shapes[i].area > largest ? map->shapes[i].area : largest;
    }
    uint32_t kept = 0;
    box first = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        shape each = map->shapes[i];
        if (each.area * 30 >= largest) {
            first = each.bounds.low[1] * 2 >= first.low[1] + first.high[1] ? each.bounds : first;
            each.line = first.low[1];
            map->shapes[kept++] = each;
        }
    }
    map->count = kept;
    qsort(map->shapes, kept, sizeof(shape), by_reading_order);
}

static void find_shapes(survey *map, const bough_image *sheet) {
    memset(map, 0, sizeof *map);
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            if (bough_image_at(sheet, x, y)[3] >= 128) {
                map->labels[square_of(sheet, x, y)] = UNLABELLED;
            }
        }
    }
    for (uint32_t square = 0; square < GRID * GRID; square++) {
        if (map->labels[square] == UNLABELLED) {
            flood(map, square);
        }
    }
    order_shapes(map);
}

bool bough_sheet_isolate(bough_image *sheet, uint32_t piece, bough_error *error) {
    survey *map = bough_allocate(NULL, 1, sizeof *map, error);
    if (!map) {
        return false;
    }
    find_shapes(map, sheet);
    bool exists = piece <= map->count ||
                  BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "piece is %u, but the image has %u separate shapes",
                             piece, map->count);
    for (uint32_t y = 0; exists && y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            if (map->labels[square_of(sheet, x, y)] != map->shapes[piece - 1].label) {
                bough_image_at(sheet, x, y)[3] = 0;
            }
        }
    }
    bough_release(NULL, map);
    return exists;
}

bool bough_sheet_trim(bough_image *sheet, uint32_t quarters, bough_error *error) {
    box bounds = no_box;
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            if (bough_image_at(sheet, x, y)[3] >= 128) {
                stretch(&bounds, x, y);
            }
        }
    }
    if (bounds.low[0] > bounds.high[0]) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "all of it is transparent; a leaf needs opaque pixels");
    }
    uint32_t size[2] = {bounds.high[0] - bounds.low[0] + 1, bounds.high[1] - bounds.low[1] + 1};
    bough_image cut;
    if (!bough_image_create(&cut, size[quarters % 2], size[1 - quarters % 2], error)) {
        return false;
    }
    for (uint32_t y = 0; y < size[1]; y++) {
        for (uint32_t x = 0; x < size[0]; x++) {
            const uint32_t ring[4] = {x, y, size[0] - 1 - x, size[1] - 1 - y};
            memcpy(bough_image_at(&cut, ring[quarters], ring[(quarters + 1) % 4]),
                   bough_image_at(sheet, bounds.low[0] + x, bounds.low[1] + y), 4);
        }
    }
    bough_image_release(sheet);
    *sheet = cut;
    return true;
}
