/* Takes a seed through every stage of the runtime. */
#include "fuzz/target.h"
#include "runtime/seed/container.h"
#include "support/mesh_files.h"
#include "support/scenes.h"
#include "support/wind.h"

#include <stdlib.h>

void use_texture(const bough_texture *texture) {
    bough_block_shape block = bough_texture_block(texture->format);
    assert_in_range(texture->mip_count, 1, BOUGH_MAX_MIPS);
    for (const bough_mip *mip = texture->mips; mip < texture->mips + texture->mip_count; mip++) {
        size_t blocks = (size_t)((mip->width - 1) / block.side + 1) * ((mip->height - 1) / block.side + 1);
        assert_int_equal(mip->size, blocks * block.size);
        free(sealed_copy(mip->bytes, mip->size)); /* reads every byte */
    }
    bough_error error = {0};
    uint8_t *texels = bough_texture_decode(texture, texture->mip_count - 1, &error);
    accepted(texels, &error);
    free(texels);
}

static void use_textures(const bough_seed *seed) {
    for (bough_texture_role role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        if (bough_seed_texture(seed, role)) {
            use_texture(bough_seed_texture(seed, role));
        }
    }
    for (uint32_t i = 0; bough_seed_impostor(seed, i); i++) {
        for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
            use_texture(&bough_seed_impostor(seed, i)->textures[role]);
        }
    }
    bough_atlas atlas = bough_seed_atlas(seed);
    assert_in_range((uint64_t)atlas.sprites * atlas.frames, 1, (uint64_t)atlas.columns * atlas.rows);
    bough_mean_colors means = bough_seed_mean_colors(seed);
    assert_finite(&means, sizeof means);
}

static void use_ladder(const bough_seed *seed) {
    bough_ladder ladder = bough_seed_ladder(seed);
    assert_in_range(ladder.mesh_count, 1, BOUGH_MAX_MESH_LODS);
    assert_in_range(ladder.count, ladder.mesh_count, ladder.mesh_count + 1);
    for (uint32_t lod = 0; lod < ladder.count; lod++) {
        bough_lod_choice choice = bough_pick_lod(&ladder, ladder.pixels[lod] * (1 + ladder.fade / 2));
        assert_between(choice.blend, 0, 1);
        assert_true(choice.lod + (choice.blend > 0) < ladder.count);
    }
}

void use_seed_data(const bough_seed *seed) {
    assert_in_range(strlen(bough_seed_name(seed)), 0, 127);
    assert_in_range(strlen(bough_seed_platform(seed)), 0, 31);
    use_textures(seed);
    use_ladder(seed);
    for (int month = 0; month < 12; month++) {
        bough_season_state season = bough_seed_season(seed, (float)month / 12);
        assert_finite(&season, sizeof season);
    }
}

static void check_skeleton(const bough_skeleton *skeleton) {
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        const bough_stem *stem = &skeleton->stems[i];
        assert_in_range(stem->node_count, 2, skeleton->node_count - stem->first_node);
        assert_finite(skeleton->nodes + stem->first_node, stem->node_count * sizeof(bough_node));
        if (stem->parent != BOUGH_NO_PARENT) {
            assert_true(stem->parent < i);
            assert_between(stem->along, 0, skeleton->stems[stem->parent].node_count - 1);
        }
    }
    for (uint32_t i = 0; i < skeleton->leaf_count; i++) {
        const bough_leaf *leaf = &skeleton->leaves[i];
        assert_finite(leaf, offsetof(bough_leaf, stem));
        assert_true(leaf->stem < skeleton->stem_count);
        assert_between(leaf->along, 0, skeleton->stems[leaf->stem].node_count - 1);
    }
}

static void use_skeleton(const test_tree *tree) {
    check_skeleton(&tree->skeleton);
    bough_measures measures = bough_tree_measure(tree->tree);
    assert_finite(&measures, sizeof measures);
    const float *hertz;
    assert_true(bough_tree_frequencies(tree->tree, &hertz, NULL));
    assert_finite(hertz, tree->skeleton.stem_count * sizeof *hertz);
    float margin;
    assert_true(bough_tree_sway_margin(tree->tree, &tree->def, &margin, NULL));
    assert_finite(&margin, sizeof margin);
    bough_capsule capsules[16];
    uint32_t count = bough_tree_capsules(tree->tree, &tree->def, 0.02f, 1, capsules, 16);
    for (uint32_t i = 0; i < count && i < 16; i++) {
        assert_finite(&capsules[i], offsetof(bough_capsule, stem));
    }
}

static void use_vertices(const test_mesh *mesh, const bough_layout *layout) {
    assert_finite(&mesh->bounds, sizeof mesh->bounds);
    assert_stored_indices_in_range(&(bough_stored_mesh){
        .plan = mesh->plan, .indices = mesh->indices, .indices_size = mesh->buffers.indices_size});
    bough_wind wind = wind_at(25, 3);
    bough_pose_def def = bough_default_pose_def();
    bough_error error = {0};
    uint32_t count = mesh->plan.vertex_count;
    bough_posed_vertex *posed = calloc(count, sizeof *posed);
    const void *const *streams = (const void *const *)mesh->buffers.streams;
    if (accepted(bough_wind_pose(&wind.block, &def, layout, streams, count, posed, &error), &error)) {
        assert_finite(posed, count * sizeof *posed);
    }
    free(posed);
}

/* The first layout is the full one. Returns a hash of its vertices, or 0 past the limits. */
static uint64_t use_mesh(const test_tree *tree, const bough_layout *layouts, size_t layout_count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < layout_count; i++) {
        bough_error error;
        test_mesh mesh;
        bool made = within_limits(try_meshing(tree, &layouts[i], &mesh, &error), &error) && mesh.vertices;
        if (made) {
            use_vertices(&mesh, &layouts[i]);
        }
        if (made && i == 0) {
            assert_finite(mesh.vertices, mesh.buffers.stream_sizes[0]);
            hash = bough_checksum(mesh.vertices, mesh.buffers.stream_sizes[0]);
        }
        release_mesh(&mesh);
    }
    return hash;
}

static void use_lods(test_tree tree, const bough_seed *seed) {
    const bough_layout layouts[] = {bough_full_layout(), bough_basic_layout(), bough_compact_layout(),
                                    bough_seed_layout(seed)};
    bough_error error;
    for (uint32_t lod = 0; lod < bough_seed_ladder(seed).mesh_count; lod++) {
        if (within_limits(bough_tree_fit_lod(tree.tree, seed, lod, &tree.def, &error), &error)) {
            use_mesh(&tree, layouts, sizeof layouts / sizeof *layouts);
        }
    }
    bough_impostor_fit fit = bough_tree_fit_impostor(tree.tree, seed);
    assert_true(fit.index == 0 || bough_seed_impostor(seed, fit.index));
    assert_finite(fit.scale, sizeof fit.scale);
    assert_finite(fit.lean, sizeof fit.lean);
}

static uint64_t use_tree(test_tree *tree) {
    bough_layout layout = bough_full_layout();
    tree->skeleton = bough_tree_skeleton(tree->tree);
    use_skeleton(tree);
    return use_mesh(tree, &layout, 1);
}

/* A young vine on a block small enough that it meets the edges. */
static void climb(test_tree *tree, const bough_seed *seed, const test_scene *scene) {
    bough_ivy_def def = bough_default_ivy_def();
    def.surface = bough_bvh_surface(scene->bvh);
    def.sun[0] = def.sun[1] = 1;
    bough_error error = {0};
    bough_skeleton skeleton;
    bough_ivy *ivy = bough_ivy_create(seed, &def, &error);
    assert_succeeds(ivy, error);
    if (accepted(bough_ivy_spawn(ivy, &(bough_vine_def){{0.9f, 0.1f, 0}, .length = 1}, &error), &error)) {
        assert_succeeds(bough_ivy_advance(ivy, 3, &error) &&
                            bough_ivy_skeleton(ivy, BOUGH_IVY_WHOLE, &skeleton, &error),
                        error);
        if (within_limits(bough_tree_set_skeleton(tree->tree, &skeleton, &tree->wood, &error), &error)) {
            use_tree(tree);
        }
    }
    bough_ivy_destroy(ivy);
}

static void meet_obstacles(test_tree *tree, const bough_seed *seed) {
    test_scene scene =
        scene_of_boxes(&(bough_bounds){{1, 0, -0.2f}, {1.4f, 0.4f, 0.2f}}, 1, (scene_style){.cuts = 1});
    bough_surroundings around = {bough_bvh_surface(scene.bvh), &(bough_sphere){{-3, 6, 0}, 2},
                                 .sphere_count = 1};
    bough_error error;
    if (bough_seed_is_ivy(seed)) {
        climb(tree, seed, &scene);
    } else if (within_limits(bough_tree_grow_among(tree->tree, seed, 1, &around, &error), &error)) {
        tree->skeleton = bough_tree_skeleton(tree->tree);
        check_skeleton(&tree->skeleton);
    }
    bough_bvh_destroy(scene.bvh);
}

/* The plain kernels and those for AVX2 must agree, and share the rest of the work. */
void use_seed(const bough_seed *seed) {
    use_seed_data(seed);
    uint64_t hashes[2] = {0};
    bool grown = true;
    for (int wide = 0; grown && wide < 2; wide++) {
        bough_tree_def def = small_limits();
        def.use_avx2 = wide;
        bough_error error;
        test_tree tree = {bough_tree_create(&def, NULL), .def = bough_seed_mesh_def(seed),
                          .wood = bough_seed_wood(seed)};
        grown = within_limits(bough_tree_grow(tree.tree, seed, 0, &error), &error);
        hashes[wide] = grown ? use_tree(&tree) : 0;
        if (grown && wide) {
            use_lods(tree, seed);
        } else if (grown) {
            meet_obstacles(&tree, seed);
        }
        release_tree(&tree);
    }
    assert_int_equal(hashes[0], hashes[1]);
}
