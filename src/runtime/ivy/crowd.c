#include "runtime/ivy/crowd.h"

#include "runtime/base/hash.h"

#define FIRST_CAPACITY 256

/* Walls tend to stand at round numbers, where a cell's face would split the stems on them in two. */
#define GRID_SHIFT 0.37f

static uint32_t key_of(const ivy_crowd *crowd, vec3s at) {
    uint32_t key = 0;
    for (int axis = 0; axis < 3; axis++) {
        float scaled = glm_clamp(at.raw[axis] * crowd->cells_per_metre + GRID_SHIFT, -1e9f, 1e9f);
        key = bough_hash_pair(key, (uint32_t)((int32_t)scaled - (scaled < 0)));
    }
    return key;
}

static ivy_cell *find(const ivy_crowd *crowd, uint32_t key) {
    size_t slot = key & (crowd->capacity - 1);
    while (crowd->cells[slot].count > 0 && crowd->cells[slot].key != key) {
        slot = (slot + 1) & (crowd->capacity - 1);
    }
    return &crowd->cells[slot];
}

bool bough_crowd_reserve(ivy_crowd *crowd, const bough_allocator *allocator, bough_error *error) {
    if (crowd->used < crowd->capacity / 2) {
        return true;
    }
    ivy_crowd larger = *crowd;
    larger.capacity = crowd->capacity ? crowd->capacity * 2 : FIRST_CAPACITY;
    larger.cells = bough_allocate(allocator, larger.capacity, sizeof *larger.cells, error);
    if (!larger.cells) {
        return false;
    }
    memset(larger.cells, 0, larger.capacity * sizeof *larger.cells);
    for (size_t i = 0; i < crowd->capacity; i++) {
        if (crowd->cells[i].count > 0) {
            *find(&larger, crowd->cells[i].key) = crowd->cells[i];
        }
    }
    bough_release(allocator, crowd->cells);
    *crowd = larger;
    return true;
}

void bough_crowd_add(ivy_crowd *crowd, vec3s at) {
    uint32_t key = key_of(crowd, at);
    ivy_cell *cell = find(crowd, key);
    crowd->used += cell->count == 0;
    *cell = (ivy_cell){key, cell->count + 1};
}

uint32_t bough_crowd_count(const ivy_crowd *crowd, vec3s at) {
    return crowd->capacity ? find(crowd, key_of(crowd, at))->count : 0;
}

void bough_crowd_clear(ivy_crowd *crowd) {
    if (crowd->capacity) {
        memset(crowd->cells, 0, crowd->capacity * sizeof *crowd->cells);
    }
    crowd->used = 0;
}
