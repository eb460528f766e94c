#include "support/allocator.h"

#include <stdlib.h>
#include <string.h>

/* Each block's size lies in front of it. The rest starts as junk, as a real heap's would. */
static void *allocate(void *user, size_t size) {
    test_heap *heap = user;
    max_align_t *block = ++heap->calls == heap->failing_call ? NULL : malloc(sizeof *block + size);
    if (!block) {
        return NULL;
    }
    memcpy(block, &size, sizeof size);
    heap->bytes += size;
    heap->peak = heap->bytes > heap->peak ? heap->bytes : heap->peak;
    return memset(block + 1, 0xFF, size);
}

static void release(void *user, void *pointer) {
    max_align_t *block = (max_align_t *)pointer - 1;
    size_t size;
    memcpy(&size, block, sizeof size);
    ((test_heap *)user)->bytes -= size;
    free(block);
}

bough_allocator allocator_on(test_heap *heap) {
    return (bough_allocator){allocate, release, heap};
}
