/* Takes in a skeleton that the host made. */
#include "runtime/base/error.h"
#include "runtime/base/numbers.h"
#include "runtime/skeleton/frames.h"
#include "runtime/skeleton/spots.h"
#include "runtime/skeleton/store.h"

/* Metres. Fourth powers of anything larger leave the range of a float. */
#define FARTHEST 1e6f

static bool vector_is_sane(const float v[3]) {
    return bough_within(v[0], -FARTHEST, FARTHEST) && bough_within(v[1], -FARTHEST, FARTHEST) &&
           bough_within(v[2], -FARTHEST, FARTHEST);
}

static bool lies_on(const bough_stem *stem, float along) {
    return bough_within(along, 0, (float)(stem->node_count - 1));
}

static const char *node_fault(const bough_node *node, bool last) {
    if (!vector_is_sane(node->position)) {
        return "has a node whose position is not a number within 1,000 km";
    }
    if (!bough_within(node->radius, last ? 0 : BOUGH_THINNEST, BOUGH_THICKEST)) {
        return "has a radius outside 0.000001 to 1,000 m; only its last node may have 0";
    }
    return bough_within(node->pin, 0, 1) ? NULL : "has a pin outside 0 to 1";
}

static const char *stem_fault(const bough_skeleton *skeleton, uint32_t index) {
    const bough_stem *stem = &skeleton->stems[index];
    if (stem->node_count < 2 || (uint64_t)stem->first_node + stem->node_count > skeleton->node_count) {
        return "needs at least 2 nodes, all within node_count";
    }
    if (stem->kind > BOUGH_STEM_ROOT || stem->level > UINT8_MAX) {
        return "has an unknown kind, or a level above 255";
    }
    if (stem->parent != BOUGH_NO_PARENT && stem->parent >= index) {
        return "must come after its parent";
    }
    if (stem->parent != BOUGH_NO_PARENT && !lies_on(&skeleton->stems[stem->parent], stem->along)) {
        return "has an `along` beyond its parent's segments";
    }
    const char *fault = NULL;
    for (uint32_t i = 0; !fault && i < stem->node_count; i++) {
        fault = node_fault(&skeleton->nodes[stem->first_node + i], i + 1 == stem->node_count);
    }
    return fault;
}

static const char *leaf_fault(const bough_skeleton *skeleton, const bough_leaf *leaf) {
    if (leaf->stem >= skeleton->stem_count || !lies_on(&skeleton->stems[leaf->stem], leaf->along)) {
        return "is not on a stem";
    }
    if (!vector_is_sane(leaf->direction) || !vector_is_sane(leaf->normal)) {
        return "has a direction or normal that is not a number";
    }
    if (!bough_within(leaf->size, BOUGH_THINNEST, BOUGH_THICKEST) ||
        !bough_within(leaf->width, BOUGH_THINNEST, BOUGH_THICKEST) ||
        !bough_within(leaf->offset, 0, BOUGH_THICKEST)) {
        return "needs a size and width above 0, and they and its offset at most 1,000 m";
    }
    bool shares = bough_within(leaf->random, 0, 1) && leaf->random < 1 && bough_within(leaf->age, 0, 1);
    return shares ? NULL : "has a random value or age outside 0 to 1";
}

/* Nodes that no stem has claimed are still zeroed; a claimed one has a unit direction. */
static bool is_claimed(const bough_node *node) {
    return node->direction[0] != 0 || node->direction[1] != 0 || node->direction[2] != 0;
}

static bool adopt_nodes(bough_node *nodes, const bough_node *given, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (is_claimed(&nodes[i])) {
            return false;
        }
        nodes[i] = given[i];
    }
    wide3 hint = w3_set(1, 0, 0);
    wide_places stem = w_run(nodes, 0);
    bough_frame_nodes(&stem, count, &hint);
    for (uint32_t i = 0; i < count; i++) {
        nodes[i].pin = given[i].pin;
    }
    return true;
}

static void adopt_leaf(bough_leaf *leaf, const bough_stem *stem, const bough_node *nodes) {
    bough_spot spot = bough_spot_on(stem, leaf->along);
    wide_places place = w_run(leaf, 0);
    wide3 anchor =
        w3_mix(w4_splat(&nodes[spot.node]).v, w4_splat(&nodes[spot.node + 1]).v, w_set(spot.share));
    wide3 direction = w3_unit_or(w4_splat(leaf->direction).v, w4_splat(nodes[spot.node].direction).v);
    wide3 normal = w3_across(w3_unit_or(w4_splat(leaf->normal).v, w3_set(0, 1, 0)), direction);
    w4_scatter(place, offsetof(bough_leaf, anchor), anchor, w_set(leaf->size));
    w4_scatter(place, offsetof(bough_leaf, direction), direction, w_set(leaf->offset));
    w4_scatter(place, offsetof(bough_leaf, normal), normal, w_set(leaf->width));
}

static bool adopt_stems(bough_store *store, const bough_skeleton *skeleton, bough_error *error) {
    bough_stem *stems = store->stems.items;
    bough_node *nodes = store->nodes.items;
    if (skeleton->node_count > 0) {
        memset(nodes, 0, skeleton->node_count * sizeof *nodes);
    }
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        const char *fault = stem_fault(skeleton, i);
        bough_stem stem = skeleton->stems[i];
        if (!fault &&
            !adopt_nodes(nodes + stem.first_node, skeleton->nodes + stem.first_node, stem.node_count)) {
            fault = "shares nodes with an earlier stem";
        }
        if (fault) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "stem %lu %s", (unsigned long)i, fault);
        }
        stems[i] = stem;
    }
    return true;
}

static bool adopt_leaves(bough_store *store, const bough_skeleton *skeleton, bough_error *error) {
    bough_leaf *leaves = store->leaves.items;
    for (uint32_t i = 0; i < skeleton->leaf_count; i++) {
        const char *fault = leaf_fault(skeleton, &skeleton->leaves[i]);
        if (fault) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "leaf %lu %s", (unsigned long)i, fault);
        }
        leaves[i] = skeleton->leaves[i];
        adopt_leaf(&leaves[i], &skeleton->stems[leaves[i].stem], store->nodes.items);
    }
    return true;
}

static bool lies_in(const void *pointer, const bough_array *array, size_t item_size) {
    return (uintptr_t)pointer - (uintptr_t)array->items < array->capacity * item_size;
}

bool bough_store_adopt(bough_store *store, const bough_skeleton *skeleton, bough_error *error) {
    bough_store_clear(store);
    if ((skeleton->stem_count > 0 && !skeleton->stems) || (skeleton->node_count > 0 && !skeleton->nodes) ||
        (skeleton->leaf_count > 0 && !skeleton->leaves)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the skeleton counts items in an array that is NULL");
    }
    if (lies_in(skeleton->stems, &store->stems, sizeof(bough_stem)) ||
        lies_in(skeleton->nodes, &store->nodes, sizeof(bough_node)) ||
        lies_in(skeleton->leaves, &store->leaves, sizeof(bough_leaf))) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "the skeleton uses this tree's own arrays; copy them, or set it on another tree");
    }
    if (!bough_store_reserve(store, skeleton->stem_count, skeleton->node_count, skeleton->leaf_count,
                             "the skeleton", error) ||
        !adopt_stems(store, skeleton, error) || !adopt_leaves(store, skeleton, error)) {
        return false;
    }
    store->stems.count = skeleton->stem_count;
    store->nodes.count = skeleton->node_count;
    store->leaves.count = skeleton->leaf_count;
    return true;
}
