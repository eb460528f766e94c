/* The tree object: it owns each stage's memory, and calls the stages in order. */
#include "runtime/tree.h"

#include "runtime/base/error.h"
#include "runtime/colonize/obstacles.h"
#include "runtime/ivy/ivy.h"
#include "runtime/kernels.h"
#include "runtime/mesh/girth.h"

#include "runtime/seed/seed.h"
#include "runtime/skeleton/measure.h"
#include "runtime/wind/margin.h"

#define LARGEST_HALF 65504.0f
#define LARGEST_HALF_REACH 16384.0f /* one over the least normal half */

struct bough_tree {
    const bough_kernels *kernels;
    uint32_t max_triangles;
    bough_wood wood;
    bough_store store;
    bough_grow_memory grow;
    bough_ivy *ivy; /* made when first needed */
    bough_dynamics dynamics;
    bough_mesher mesher;
};

bough_tree_def bough_default_tree_def(void) {
    return (bough_tree_def){.max_parts = 2000000, .max_triangles = 16000000, .use_avx2 = true};
}

bough_tree *bough_tree_create(const bough_tree_def *def, bough_error *error) {
    bough_tree_def chosen = def ? *def : bough_default_tree_def();
    bough_tree *tree = bough_allocate(&chosen.allocator, 1, sizeof *tree, error);
    if (tree) {
        *tree = (bough_tree){
            .kernels = bough_kernels_for(chosen.use_avx2),
            .max_triangles = chosen.max_triangles,
            .wood = bough_default_wood(),
            .store = {.allocator = chosen.allocator, .max_parts = bough_fewer(chosen.max_parts, INT32_MAX)}};
    }
    return tree;
}

void bough_tree_destroy(bough_tree *tree) {
    if (!tree) {
        return;
    }
    bough_allocator allocator = tree->store.allocator;
    bough_mesher_release(&tree->mesher, &allocator);
    bough_dynamics_release(&tree->dynamics, &allocator);
    bough_grow_memory_release(&tree->grow, &allocator);
    bough_ivy_destroy(tree->ivy);
    bough_store_release(&tree->store);
    bough_release(&allocator, tree);
}

/* Forgets all that was worked out for the skeleton before. */
static bool take_new_skeleton(bough_tree *tree, bool whole, const bough_wood *wood) {
    tree->dynamics.solved = false;
    tree->mesher.planned = false;
    if (whole) {
        tree->wood = *wood;
    } else {
        bough_store_clear(&tree->store);
    }
    return whole;
}

static bool grow_among(bough_tree *tree, const bough_species *species, uint32_t variant,
                       const bough_surroundings *around, bough_error *error) {
    return bough_surroundings_check(around, species->colonize.count > 0, error) &&
           (species->ivy.count > 0
                ? bough_ivy_grow_sample(&tree->ivy, species, variant, &tree->store, error)
                : tree->kernels->grow(&tree->store, &tree->grow, species, variant, around, error)) &&
           (!bough_has_obstacles(around) ||
            bough_trim(&tree->store, &tree->grow.colony.indices, around, error));
}

bool bough_tree_grow_species(bough_tree *tree, const bough_species *species, uint32_t variant,
                             bough_error *error) {
    return take_new_skeleton(tree, grow_among(tree, species, variant, &(bough_surroundings){0}, error),
                             &species->wood);
}

bool bough_tree_grow(bough_tree *tree, const bough_seed *seed, uint32_t variant, bough_error *error) {
    return bough_tree_grow_species(tree, bough_seed_species(seed), variant, error);
}

bool bough_tree_grow_among(bough_tree *tree, const bough_seed *seed, uint32_t variant,
                           const bough_surroundings *surroundings, bough_error *error) {
    const bough_species *species = bough_seed_species(seed);
    if (!surroundings) {
        return bough_tree_grow_species(tree, species, variant, error);
    }
    return take_new_skeleton(tree, grow_among(tree, species, variant, surroundings, error), &species->wood);
}

bool bough_tree_set_skeleton(bough_tree *tree, const bough_skeleton *skeleton, const bough_wood *wood,
                             bough_error *error) {
    bough_wood chosen = wood ? *wood : bough_default_wood();
    bool whole = bough_section_check(&bough_wood_section, &chosen, error) &&
                 bough_store_adopt(&tree->store, skeleton, error);
    return take_new_skeleton(tree, whole, &chosen);
}

bough_skeleton bough_tree_skeleton(const bough_tree *tree) {
    return bough_store_skeleton(&tree->store);
}

bough_measures bough_tree_measure(const bough_tree *tree) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    return bough_measure(&skeleton);
}

bool bough_tree_frequencies(bough_tree *tree, const float **hertz, bough_error *error) {
    bool solved = tree->kernels->solve(&tree->dynamics, &tree->store, &tree->wood, error);
    *hertz = solved ? tree->dynamics.hertz.items : NULL;
    return solved;
}

bool bough_tree_plan_mesh(bough_tree *tree, const bough_mesh_def *def, const bough_layout *layout,
                          bough_mesh_plan *plan, bough_error *error) {
    bool planned = tree->kernels->plan(&tree->mesher, &tree->store, def, layout, tree->max_triangles, error);
    *plan = planned ? tree->mesher.plan : (bough_mesh_plan){0};
    return planned;
}

/* Where size_t has 32 bits, a size that no allocator can give stands for one that would wrap round. */
static size_t bytes_of(uint32_t count, size_t size) {
    return size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
}

bough_mesh_buffers bough_mesh_buffers_for(const bough_mesh_plan *plan, const bough_layout *layout) {
    bough_mesh_buffers buffers = {.indices_size = bytes_of(plan->index_count, layout->index_size)};
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        buffers.stream_sizes[i] = bytes_of(plan->vertex_count, layout->strides[i]);
    }
    return buffers;
}

static float furthest_node(const bough_skeleton *skeleton) {
    wide furthest = w_set(0);
    for (const bough_stem *stem = skeleton->stems; stem < skeleton->stems + skeleton->stem_count; stem++) {
        for (uint32_t i = 0; i < stem->node_count; i++) {
            furthest = w_max(furthest, w_abs(w_load(&skeleton->nodes[stem->first_node + i])));
        }
    }
    return bough_max(w_lane(furthest, 0), bough_max(w_lane(furthest, 1), w_lane(furthest, 2)));
}

/* Past a half's range, places would be clamped and the stiffness, 1 / reach, would be stored as 0. In metres
 * no tree comes near it, so its nodes are not looked at. */
static bool fits_in_halves(const bough_tree *tree, const bough_skeleton *skeleton, bough_error *error) {
    const bough_layout *layout = &tree->mesher.layout;
    float units = layout->space.units_per_metre;
    bool wind = layout->elements[BOUGH_WIND1].format == BOUGH_FORMAT_HALF;
    bool places = wind || layout->elements[BOUGH_POSITION].format == BOUGH_FORMAT_HALF;
    bool too_large = (wind && tree->dynamics.reach * units > LARGEST_HALF_REACH) ||
                     (places && units > 1 && furthest_node(skeleton) * units > LARGEST_HALF);
    return !too_large || BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                                    "at %g units a metre the tree is too large for halves; make %s a float",
                                    (double)units, wind ? "wind1" : "the position");
}

bool bough_tree_write_mesh(bough_tree *tree, const bough_mesh_buffers *buffers, bough_bounds *bounds,
                           bough_error *error) {
    if (!bough_mesher_can_write(&tree->mesher, buffers, error) ||
        (tree->mesher.packer.has_wind &&
         !tree->kernels->solve(&tree->dynamics, &tree->store, &tree->wood, error))) {
        return false;
    }
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    if (!fits_in_halves(tree, &skeleton, error)) {
        return false;
    }
    tree->kernels->write(&tree->mesher, &skeleton, &tree->wood, &tree->dynamics, buffers, bounds);
    return true;
}

uint32_t bough_tree_capsules(const bough_tree *tree, const bough_mesh_def *def, float min_radius, float scale,
                             bough_capsule *capsules, uint32_t capacity) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    return bough_capsules(&skeleton, def, min_radius, scale, capsules, capacity);
}

bool bough_tree_sway_margin(bough_tree *tree, const bough_mesh_def *def, float *margin, bough_error *error) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    bool solved = tree->kernels->solve(&tree->dynamics, &tree->store, &tree->wood, error);
    *margin = solved && skeleton.stem_count > 0 ? bough_sway_margin(&skeleton, def, tree->dynamics.reach) : 0;
    return solved;
}
