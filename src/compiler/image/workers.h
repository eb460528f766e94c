/* Shares a job among the processor's cores. */
#ifndef BOUGH_IMAGE_WORKERS_H
#define BOUGH_IMAGE_WORKERS_H

#include <bough/base.h>

/* Does items `first`, `first + step` and so on. What it writes must not depend on `step`. */
typedef bool bough_work(void *job, uint32_t first, uint32_t step, bough_error *error);

/* Returns when all `items` are done, or with the error of a worker that failed. */
bool bough_workers_run(bough_work *work, void *job, uint32_t items, bough_error *error);

#endif
