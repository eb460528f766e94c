#include "runtime/skeleton/store.h"

#include "runtime/base/error.h"
#include "runtime/base/wide.h"

bool bough_store_allows(const bough_store *store, double parts, const char *what, bough_error *error) {
    double total = parts + (double)(store->stems.count + store->nodes.count + store->leaves.count);
    return total <= store->max_parts ||
           BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                      "%s would bring the tree to %.0f stems, nodes and leaves; the limit, max_parts, is %lu",
                      what, total, (unsigned long)store->max_parts);
}

static bool reserve_more(bough_store *store, bough_array *array, double more, size_t item_size,
                         bough_error *error) {
    return more == 0 || bough_array_reserve(array, array->count + (size_t)more + MOST_LANES, item_size,
                                            &store->allocator, error);
}

bool bough_store_reserve(bough_store *store, double stems, double nodes, double leaves, const char *what,
                         bough_error *error) {
    return bough_store_allows(store, stems + nodes + leaves, what, error) &&
           reserve_more(store, &store->stems, stems, sizeof(bough_stem), error) &&
           reserve_more(store, &store->nodes, nodes, sizeof(bough_node), error) &&
           reserve_more(store, &store->leaves, leaves, sizeof(bough_leaf), error);
}

void bough_store_clear(bough_store *store) {
    store->stems.count = store->nodes.count = store->leaves.count = 0;
}

void bough_store_release(bough_store *store) {
    bough_array_release(&store->stems, &store->allocator);
    bough_array_release(&store->nodes, &store->allocator);
    bough_array_release(&store->leaves, &store->allocator);
}

bough_skeleton bough_store_skeleton(const bough_store *store) {
    return (bough_skeleton){store->stems.items,           store->nodes.items,
                            store->leaves.items,          (uint32_t)store->stems.count,
                            (uint32_t)store->nodes.count, (uint32_t)store->leaves.count};
}
