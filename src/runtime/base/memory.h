/* Allocation through the host's allocator, and an array that keeps its memory between uses. */
#ifndef BOUGH_BASE_MEMORY_H
#define BOUGH_BASE_MEMORY_H

#include <bough/base.h>

#define BOUGH_COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Not zeroed. `allocator` may be NULL. Reports BOUGH_ERROR_MEMORY and returns NULL on failure. */
void *bough_allocate(const bough_allocator *allocator, size_t count, size_t item_size, bough_error *error);

/* Accepts a NULL block. */
void bough_release(const bough_allocator *allocator, void *block);

typedef struct bough_array {
    void *items;
    size_t count;
    size_t capacity;
} bough_array;

bool bough_array_enlarge(bough_array *array, size_t capacity, size_t item_size,
                         const bough_allocator *allocator, bough_error *error);

/* Makes room for `capacity` items, keeping the first `count`. */
static inline bool bough_array_reserve(bough_array *array, size_t capacity, size_t item_size,
                                       const bough_allocator *allocator, bough_error *error) {
    return capacity <= array->capacity || bough_array_enlarge(array, capacity, item_size, allocator, error);
}

void bough_array_release(bough_array *array, const bough_allocator *allocator);

#endif
