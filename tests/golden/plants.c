/* The trees and vines that go into the hash. */
#include "digest.h"

#define LAYOUTS 3

/* A leaning wall with a corner, for trees to avoid and for ivy to climb. */
static bough_bvh *build_wall(bough_error *error) {
    static const float corners[][3] = {{2, -1, -30}, {3, -1, 1}, {1, 40, 0}, {30, -1, 4}};
    static const uint32_t indices[] = {0, 1, 2, 1, 3, 2};
    return bough_bvh_create(&(bough_triangle_list){corners, 0, indices, 4, 2}, NULL, error);
}

static bough_layout layout_at(uint32_t index) {
    bough_layout layouts[LAYOUTS] = {bough_compact_layout(), bough_full_layout(), bough_basic_layout()};
    layouts[0].index_size = 2;
    layouts[0].space = (bough_space){{BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_Y}, true, 100};
    return layouts[index % LAYOUTS];
}

/* Each variant starts with another layout, so that three of them mesh every level in every layout. */
static bool digest_ladder(digest *sum, const bough_seed *seed, uint32_t variant) {
    bool ok = true;
    for (uint32_t lod = 0; ok && lod < bough_seed_ladder(seed).mesh_count; lod++) {
        bough_mesh_def def;
        bough_layout layout = layout_at(variant + lod);
        ok = bough_tree_fit_lod(sum->tree, seed, lod, &def, &sum->error) && digest_mesh(sum, &def, &layout);
    }
    return ok;
}

/* What the species' own options leave untried, and what physics and culling take from a tree. */
static bool digest_options(digest *sum, const bough_seed *seed, uint32_t variant) {
    bough_mesh_def def = bough_seed_mesh_def(seed);
    def.leaf_layout = (int32_t)variant % 4;
    def.ring_stride = 1 + (int32_t)variant / 3;
    bough_layout layout = variant ? layout_at(variant) : bough_seed_layout(seed);
    bough_capsule capsules[32] = {0};
    bough_tree_capsules(sum->tree, &def, 0.02f, 1.5f, capsules, 32);
    digest_bytes(sum, capsules, sizeof capsules);
    trace_digest(sum, "capsules");
    if (sum->wind) {
        bough_season_state season = bough_seed_season(seed, 0.8f);
        digest_bytes(sum, &season, sizeof season);
    }
    return digest_mesh(sum, &def, &layout);
}

static bool digest_tree(digest *sum, const bough_seed *seed, uint32_t variant, bough_surface wall) {
    bough_surroundings around = {wall, &(bough_sphere){{-3, 6, 3}, 3}, .sphere_count = 1};
    return bough_tree_grow_among(sum->tree, seed, variant, variant % 2 ? &around : NULL, &sum->error) &&
           digest_skeleton(sum) && digest_ladder(sum, seed, variant) && digest_options(sum, seed, variant);
}

static bool digest_vines(digest *sum, const bough_seed *seed, bough_ivy *ivy, double seconds,
                         uint32_t variant) {
    bough_skeleton skeleton;
    bough_wood wood = bough_seed_wood(seed);
    return bough_ivy_advance(ivy, seconds, &sum->error) &&
           bough_ivy_skeleton(ivy, BOUGH_IVY_WHOLE, &skeleton, &sum->error) &&
           bough_tree_set_skeleton(sum->tree, &skeleton, &wood, &sum->error) && digest_skeleton(sum) &&
           digest_ladder(sum, seed, variant);
}

/* Two vines that meet, half grown and whole. */
static bool digest_ivy(digest *sum, const bough_seed *seed, uint32_t variant, bough_surface wall) {
    bough_ivy_def def = {.surface = wall, .sun = {-1, 2, 1}, .ground = 0, .scale = 1};
    bough_ivy *ivy = bough_ivy_create(seed, &def, &sum->error);
    bool ok =
        ivy &&
        bough_ivy_spawn(ivy, &(bough_vine_def){{2, 0.1f, 0.5f}, {-1, 0, 0}, 25, variant}, &sum->error) &&
        bough_ivy_spawn(ivy, &(bough_vine_def){{2, 0.1f, -0.5f}, {0}, 10, variant + 100}, &sum->error) &&
        digest_vines(sum, seed, ivy, 6.5, variant) && digest_vines(sum, seed, ivy, 1e4, variant);
    bough_ivy_destroy(ivy);
    return ok;
}

bool digest_seed(digest *sum, const bough_seed *seed, uint32_t variants) {
    trace_digest(sum, bough_seed_name(seed));
    bough_bvh *wall = build_wall(&sum->error);
    bool ok = wall != NULL;
    for (uint32_t variant = 0; ok && variant < variants; variant++) {
        ok =
            (bough_seed_is_ivy(seed) ? digest_ivy : digest_tree)(sum, seed, variant, bough_bvh_surface(wall));
    }
    bough_bvh_destroy(wall);
    return ok;
}
