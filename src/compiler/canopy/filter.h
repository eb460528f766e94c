/* Convolutions of fixed sizes: the only place that touches oneDNN. Rows hold floats, channel by channel
 * within each pixel. */
#ifndef BOUGH_CANOPY_FILTER_H
#define BOUGH_CANOPY_FILTER_H

#include <bough/base.h>

typedef struct bough_filter_def {
    int inputs; /* channels */
    int outputs;
    int kernel_rows;
    int kernel_columns;
    int stride;
    int rows; /* of the result */
    int columns;
    bool relu;
    const float *kernel; /* [output][input][row][column]; it is copied */
    const float *bias;   /* borrowed, or NULL */
} bough_filter_def;

/* Numbered filters. They belong to the thread that opened the bank, and work on that thread alone. */
typedef struct bough_filter_bank bough_filter_bank;

bough_filter_bank *bough_filter_bank_open(int slots, bough_error *error);

/* Each slot is set at most once. */
bool bough_filter_set(bough_filter_bank *bank, int slot, const bough_filter_def *def, bough_error *error);

/* Zeros pad the sides, while `from` must include the rows above and below. */
bool bough_filter_run(bough_filter_bank *bank, int slot, const float *from, float *to, bough_error *error);

/* Accepts NULL. */
void bough_filter_bank_close(bough_filter_bank *bank);

#endif
