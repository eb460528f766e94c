/* Levels and leaves grow blind, so what met an obstacle is taken away afterwards, as a gardener would. */
#include "runtime/colonize/obstacles.h"

#include "runtime/base/wide.h"

#define GONE UINT32_MAX

/* Trunks and roots may pass through a neighbour's sphere, or a close neighbour would fell the tree. */
static bool is_blocked(const bough_surroundings *around, const bough_stem *stem, const bough_node *from) {
    vec3s start = v3_load(from->position);
    vec3s end = v3_load(from[1].position);
    vec3s beyond = v3_step(end, v3_load(from[1].direction), from[1].radius);
    bool shy = stem->level > 0 && stem->kind != BOUGH_STEM_ROOT;
    return (shy && bough_nearest_sphere(around, end, 0).gap < 0) ||
           bough_surface_between(around, start, end) || bough_surface_between(around, end, beyond);
}

static uint32_t clear_nodes(const bough_surroundings *around, const bough_stem *stem,
                            const bough_node *nodes) {
    uint32_t count = 1;
    while (count < stem->node_count && !is_blocked(around, stem, &nodes[stem->first_node + count - 1])) {
        count++;
    }
    return count;
}

/* Moves a place to its stem's new index. Returns false if that part of the stem is gone. */
static bool follow_stem(const bough_store *store, const uint32_t *moved, uint32_t *stem, float along) {
    *stem = moved[*stem];
    return *stem != GONE && along <= (float)(((const bough_stem *)store->stems.items)[*stem].node_count - 1);
}

static void trim_stems(bough_store *store, uint32_t *moved, const bough_surroundings *around) {
    bough_stem *stems = store->stems.items;
    bough_node *nodes = store->nodes.items;
    uint32_t kept = 0;
    uint32_t kept_nodes = 0;
    for (size_t i = 0; i < store->stems.count; i++) {
        bough_stem stem = stems[i];
        bool held = stem.parent == BOUGH_NO_PARENT || follow_stem(store, moved, &stem.parent, stem.along);
        stem.node_count = held ? clear_nodes(around, &stem, nodes) : 0;
        moved[i] = stem.node_count < 2 ? GONE : kept;
        if (moved[i] != GONE) {
            memmove(nodes + kept_nodes, nodes + stem.first_node, stem.node_count * sizeof *nodes);
            stem.first_node = kept_nodes;
            kept_nodes += stem.node_count;
            stems[kept++] = stem;
        }
    }
    store->stems.count = kept;
    store->nodes.count = kept_nodes;
}

/* The ball is wide enough for the cards of a cluster, which splay. Leaves may brush a neighbour's. */
static bool touches(const bough_surroundings *around, const bough_leaf *leaf) {
    vec3s anchor = v3_load(leaf->anchor);
    vec3s middle = v3_step(anchor, v3_load(leaf->direction), leaf->offset + leaf->size / 2);
    float reach = 0.6f * sqrtf(leaf->size * leaf->size + leaf->width * leaf->width);
    bough_surroundings surfaces = {.obstacles = around->obstacles};
    return bough_nearest_sphere(around, middle, 0).gap < 0 ||
           bough_nearest_obstacle(&surfaces, middle, reach).gap < reach ||
           (leaf->offset > 0 && bough_surface_between(around, anchor, middle));
}

bool bough_trim(bough_store *store, bough_array *scratch, const bough_surroundings *around,
                bough_error *error) {
    scratch->count = 0;
    if (!bough_array_reserve(scratch, store->stems.count, sizeof(uint32_t), &store->allocator, error)) {
        return false;
    }
    trim_stems(store, scratch->items, around);
    bough_leaf *leaves = store->leaves.items;
    size_t kept = 0;
    for (size_t i = 0; i < store->leaves.count; i++) {
        bough_leaf leaf = leaves[i];
        if (follow_stem(store, scratch->items, &leaf.stem, leaf.along) && !touches(around, &leaf)) {
            leaves[kept++] = leaf;
        }
    }
    store->leaves.count = kept;
    return true;
}
