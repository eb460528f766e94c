#include "runtime/base/memory.h"

#include "runtime/base/error.h"

#include <stdlib.h>
#include <string.h>

void *bough_allocate(const bough_allocator *allocator, size_t count, size_t item_size, bough_error *error) {
    void *block = NULL;
    if (item_size == 0 || count <= SIZE_MAX / item_size) {
        size_t size = count * item_size > 0 ? count * item_size : 1;
        block = allocator && allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
    }
    if (!block) {
        bough_report(error, BOUGH_ERROR_MEMORY, "out of memory: could not allocate %.0f bytes",
                     (double)count * (double)item_size);
    }
    return block;
}

void bough_release(const bough_allocator *allocator, void *block) {
    if (!allocator || !allocator->allocate) {
        free(block);
    } else if (block && allocator->release) {
        allocator->release(allocator->user, block);
    }
}

bool bough_array_enlarge(bough_array *array, size_t capacity, size_t item_size,
                         const bough_allocator *allocator, bough_error *error) {
    /* The spare quarter keeps appending linear, and lets most later variants fit. */
    size_t roomy = capacity < SIZE_MAX / 2 ? capacity + capacity / 4 : capacity;
    void *items = bough_allocate(allocator, roomy, item_size, error);
    if (!items) {
        return false;
    }
    if (array->count > 0) {
        memcpy(items, array->items, array->count * item_size);
    }
    bough_release(allocator, array->items);
    array->items = items;
    array->capacity = roomy;
    return true;
}

void bough_array_release(bough_array *array, const bough_allocator *allocator) {
    bough_release(allocator, array->items);
    *array = (bough_array){0};
}
