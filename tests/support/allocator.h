/* An allocator that counts, and can fail on cue. */
#ifndef BOUGH_TESTS_ALLOCATOR_H
#define BOUGH_TESTS_ALLOCATOR_H

#include <bough/base.h>

typedef struct test_heap {
    int failing_call; /* counting from 1; 0 for none */
    int calls;
    size_t bytes; /* held now */
    size_t peak;
} test_heap;

bough_allocator allocator_on(test_heap *heap);

#endif
