#ifndef BOUGH_BASE_NUMBERS_H
#define BOUGH_BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

/* False for NaN. */
static inline bool bough_within(float value, float low, float high) {
    return value >= low && value <= high;
}

/* floorf is a library call without SSE4. */
static inline int32_t bough_floor(float value) {
    int32_t whole = (int32_t)value;
    return whole - (value < (float)whole);
}

#endif
