#include "support/vines.h"

#include "runtime/base/hash.h"
#include "support/trees.h"

test_garden open_garden(const char *xml, const bough_bounds *boxes, int count, scene_style style) {
    test_garden garden = {.seed = xml ? seed_from_xml(xml) : seed_from_species("ivy", false),
                          .scene = scene_of_boxes(boxes, count, style),
                          .tree = bough_tree_create(NULL, NULL)};
    assert_non_null(garden.scene.bvh);
    bough_ivy_def def = bough_default_ivy_def();
    def.surface = bough_bvh_surface(garden.scene.bvh);
    def.ground = 0;
    bough_error error;
    garden.ivy = bough_ivy_create(garden.seed.seed, &def, &error);
    assert_succeeds(garden.ivy, error);
    return garden;
}

void close_garden(test_garden *garden) {
    bough_tree_destroy(garden->tree);
    bough_ivy_destroy(garden->ivy);
    bough_bvh_destroy(garden->scene.bvh);
    release_seed(&garden->seed);
}

void plant_vine(test_garden *garden, bough_vine_def vine) {
    bough_error error;
    assert_succeeds(bough_ivy_spawn(garden->ivy, &vine, &error), error);
}

void pass_time(test_garden *garden, double seconds) {
    bough_error error;
    assert_succeeds(bough_ivy_advance(garden->ivy, seconds, &error), error);
}

bough_skeleton skeleton_of_piece(test_garden *garden, uint32_t piece) {
    bough_skeleton skeleton;
    bough_wood wood = bough_seed_wood(garden->seed.seed);
    bough_error error;
    assert_succeeds(bough_ivy_skeleton(garden->ivy, piece, &skeleton, &error) &&
                        bough_tree_set_skeleton(garden->tree, &skeleton, &wood, &error),
                    error);
    return bough_tree_skeleton(garden->tree);
}

bough_model model_of_piece(test_garden *garden, uint32_t piece) {
    skeleton_of_piece(garden, piece);
    bough_mesh_def def = bough_seed_mesh_def(garden->seed.seed);
    bough_model model;
    bough_error error;
    assert_succeeds(bough_model_build(&model, garden->tree, &def, &error), error);
    return model;
}

static uint32_t hash_words(uint32_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i += sizeof hash) {
        uint32_t word = 0;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        hash = bough_hash_pair(hash, word);
    }
    return hash;
}

uint32_t hash_of_piece(test_garden *garden, uint32_t piece) {
    bough_skeleton skeleton;
    assert_true(bough_ivy_skeleton(garden->ivy, piece, &skeleton, NULL));
    uint32_t hash = hash_words(0, skeleton.stems, skeleton.stem_count * sizeof *skeleton.stems);
    hash = hash_words(hash, skeleton.nodes, skeleton.node_count * sizeof *skeleton.nodes);
    return hash_words(hash, skeleton.leaves, skeleton.leaf_count * sizeof *skeleton.leaves);
}

float share_of_leaves_in(test_garden *garden, bough_bounds box) {
    bough_skeleton skeleton = skeleton_of_piece(garden, BOUGH_IVY_WHOLE);
    const test_scene region = {.boxes = {box}, .box_count = 1};
    uint32_t inside = 0;
    assert_true(skeleton.leaf_count > 0);
    for (uint32_t i = 0; i < skeleton.leaf_count; i++) {
        inside += depth_in_scene(&region, skeleton.leaves[i].anchor) > 0;
    }
    return (float)inside / (float)skeleton.leaf_count;
}
