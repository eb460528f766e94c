/* The chunks of a .forest. docs/file-formats.md lays them out. */
#ifndef BOUGH_FOREST_FORMAT_H
#define BOUGH_FOREST_FORMAT_H

#include "runtime/seed/container.h"

#include <bough/forest.h>

#define BOUGH_CHUNK_NAMES BOUGH_TAG('N', 'A', 'M', 'E')
#define BOUGH_CHUNK_MODELS BOUGH_TAG('M', 'O', 'D', 'L')
#define BOUGH_CHUNK_CELLS BOUGH_TAG('C', 'E', 'L', 'L')
#define BOUGH_CHUNK_COLUMN BOUGH_TAG('T', 'R', 'E', 'E')

/* No number in a forest is larger, so sums and products of a few stay finite. */
#define BOUGH_FOREST_LARGEST 1e7f

enum {
    BOUGH_MODEL_BYTES = 20,
    BOUGH_CELL_BYTES = 28,
    BOUGH_COLUMN_SPARE = 3 /* zeros after a column's last value, so that any four may be read at once */
};

/* Trees are stored a field at a time, which lets checking and culling work on several at once. */
typedef enum bough_column {
    BOUGH_COLUMN_X,
    BOUGH_COLUMN_Y,
    BOUGH_COLUMN_Z,
    BOUGH_COLUMN_SCALE,
    BOUGH_COLUMN_TURN,
    BOUGH_COLUMN_MODEL,
    BOUGH_COLUMN_COUNT
} bough_column;

struct bough_forest {
    bough_allocator allocator;
    void *owned_bytes;
    bough_forest_info info;
    const char *names[BOUGH_MAX_FOREST_SPECIES];
    bough_cursor models;
    bough_cursor cells;
    bough_cursor columns[BOUGH_COLUMN_COUNT];
};

extern const bough_file_kind bough_forest_kind;

static inline const uint8_t *bough_column_at(const bough_forest *forest, bough_column column, size_t tree) {
    return forest->columns[column].at + 4 * tree;
}

/* Widens `all` to hold `one`, or sets it to that if it is the first. */
void bough_bounds_gather(bough_bounds *all, const bough_bounds *one, bool is_first);

/* Counts the parts into `info`, and checks every value. Fails with BOUGH_ERROR_FORMAT. */
bool bough_forest_verify(bough_forest *forest, bough_error *error);

#endif
