#include "support/trees.h"

#include <stdio.h>
#include <stdlib.h>

void check_between(double value, double low, double high, const char *text, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.8g, not from %.8g to %.8g\n", text, value, low, high);
        _fail(file, line);
    }
}

static test_tree grow(const bough_seed *seed, uint32_t variant, const bough_surroundings *around) {
    bough_error error;
    bough_tree *tree = bough_tree_create(NULL, &error);
    assert_succeeds(tree && bough_tree_grow_among(tree, seed, variant, around, &error), error);
    return (test_tree){tree, bough_tree_skeleton(tree), bough_seed_mesh_def(seed), bough_seed_wood(seed)};
}

test_tree tree_from_seed(const bough_seed *seed, uint32_t variant) {
    return grow(seed, variant, NULL);
}

test_tree tree_among(test_seed seed, uint32_t variant, const bough_surroundings *around) {
    test_tree tree = grow(seed.seed, variant, around);
    release_seed(&seed);
    return tree;
}

test_tree tree_from_xml(const char *body, uint32_t variant) {
    char xml[8192];
    assert_true(snprintf(xml, sizeof xml, "<tree scale_variation='0'>%s</tree>", body) < (int)sizeof xml);
    return tree_among(seed_from_xml(xml), variant, NULL);
}

test_tree tree_from_species(const char *name, uint32_t variant) {
    return tree_among(seed_from_species(name, false), variant, NULL);
}

test_tree tree_from_skeleton(const bough_skeleton *skeleton, const bough_wood *wood) {
    bough_error error;
    bough_tree *tree = bough_tree_create(NULL, &error);
    assert_succeeds(tree && bough_tree_set_skeleton(tree, skeleton, wood, &error), error);
    return (test_tree){tree, bough_tree_skeleton(tree), bough_default_mesh_def(),
                       wood ? *wood : bough_default_wood()};
}

void release_tree(test_tree *tree) {
    bough_tree_destroy(tree->tree);
}

const bough_node *first_node(const test_tree *tree, uint32_t stem) {
    assert_true(stem < tree->skeleton.stem_count);
    return &tree->skeleton.nodes[tree->skeleton.stems[stem].first_node];
}

const bough_node *last_node(const test_tree *tree, uint32_t stem) {
    return first_node(tree, stem) + tree->skeleton.stems[stem].node_count - 1;
}

void point_on_stem(const test_tree *tree, uint32_t stem, float along, vec3 point) {
    const bough_node *from = first_node(tree, stem) + (int)along;
    const bough_node *to = from == last_node(tree, stem) ? from : from + 1;
    glm_vec3_lerp((float *)from->position, (float *)to->position, along - floorf(along), point);
}

static void *marked_bytes(size_t size) {
    return size > 0 ? memset(malloc(size), 0xCD, size) : NULL;
}

bool try_meshing(const test_tree *tree, const bough_layout *layout, test_mesh *mesh, bough_error *error) {
    *mesh = (test_mesh){0};
    if (!bough_tree_plan_mesh(tree->tree, &tree->def, layout, &mesh->plan, error)) {
        return false;
    }
    mesh->buffers = bough_mesh_buffers_for(&mesh->plan, layout);
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        mesh->buffers.streams[stream] = marked_bytes(mesh->buffers.stream_sizes[stream]);
    }
    mesh->indices = mesh->buffers.indices = marked_bytes(mesh->buffers.indices_size);
    mesh->vertices = mesh->buffers.streams[0];
    return bough_tree_write_mesh(tree->tree, &mesh->buffers, &mesh->bounds, error);
}

test_mesh mesh_in_layout(const test_tree *tree, const bough_layout *layout) {
    bough_error error;
    test_mesh mesh;
    assert_succeeds(try_meshing(tree, layout, &mesh, &error), error);
    return mesh;
}

test_mesh full_mesh(const test_tree *tree) {
    bough_layout layout = bough_full_layout();
    return mesh_in_layout(tree, &layout);
}

void release_mesh(test_mesh *mesh) {
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        free(mesh->buffers.streams[stream]);
    }
    free(mesh->buffers.indices);
}
