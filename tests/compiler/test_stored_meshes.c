/* A .mesh file holds the same tree as the seed grows, on every platform. */
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"
#include "support/mesh_files.h"
#include "support/seeds.h"
#include "support/test.h"

#include <bough/export.h>

#include <math.h>

#define VARIANT 3

/* More than 65,535 vertices, and rings too wide for a cache to hold. */
static const char species[] =
    "<tree><trunk length='8'/><level count='40'/><level count='12'><leaves count='12'/></level>"
    "<mesh min_sides='24' max_sides='32'/></tree>";

static const char *const platforms[] = {"desktop", "web", STUDIO_PLATFORM};
#define PLATFORMS BOUGH_COUNT_OF(platforms)

typedef struct specimens {
    test_seed seed;
    bough_tree *tree;
    test_mesh_file meshes[PLATFORMS];
} specimens;

static int make_specimens(void **state) {
    static specimens made;
    made.seed = seed_from_xml(species);
    made.tree = bough_tree_create(NULL, NULL);
    assert_true(bough_tree_grow(made.tree, made.seed.seed, VARIANT, NULL));
    for (size_t i = 0; i < PLATFORMS; i++) {
        made.meshes[i] = mesh_file_from_xml(species, platforms[i], VARIANT);
    }
    *state = &made;
    return 0;
}

static int drop_specimens(void **state) {
    specimens *made = *state;
    for (size_t i = 0; i < PLATFORMS; i++) {
        release_mesh_file(&made->meshes[i]);
    }
    bough_tree_destroy(made->tree);
    release_seed(&made->seed);
    return 0;
}

static bough_model grown_model(const specimens *made, uint32_t lod) {
    bough_mesh_def def;
    bough_model model;
    assert_true(bough_tree_fit_lod(made->tree, made->seed.seed, lod, &def, NULL));
    assert_true(bough_model_build(&model, made->tree, &def, NULL));
    return model;
}

static bough_model stored_model(const specimens *made, size_t platform, uint32_t lod) {
    bough_model model;
    assert_true(bough_model_read(&model, made->meshes[platform].file, lod, NULL));
    return model;
}

/* It depends on each triangle's winding, and not on the triangles' order. */
static uint64_t digest_of(const uint32_t *indices, uint32_t count) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i += 3) {
        sum += bough_hash(indices[i] + bough_hash(indices[i + 1] + bough_hash(indices[i + 2])));
    }
    return sum;
}

static float largest_gap(const bough_model *a, const bough_model *b, size_t offset, int components) {
    float gap = 0;
    for (uint32_t i = 0; i < a->vertex_count; i++) {
        const float *first = (const float *)((const char *)&a->vertices[i] + offset);
        const float *second = (const float *)((const char *)&b->vertices[i] + offset);
        for (int c = 0; c < components; c++) {
            gap = fmaxf(gap, fabsf(first[c] - second[c]));
        }
    }
    return gap;
}

static void assert_same_mesh(const bough_model *stored, const bough_model *grown) {
    assert_int_equal(stored->vertex_count, grown->vertex_count);
    assert_int_equal(stored->index_count, grown->index_count);
    assert_int_equal(digest_of(stored->indices, stored->index_count),
                     digest_of(grown->indices, grown->index_count));
    assert_int_equal(digest_of(stored->indices, stored->bark_index_count),
                     digest_of(grown->indices, grown->bark_index_count));
    assert_float_equal(largest_gap(stored, grown, offsetof(bough_full_vertex, position), 3), 0, 1e-5);
    assert_float_equal(largest_gap(stored, grown, offsetof(bough_full_vertex, normal), 3), 0, 0.01);
    assert_float_equal(largest_gap(stored, grown, offsetof(bough_full_vertex, tangent), 4), 0, 0.01);
    assert_float_equal(largest_gap(stored, grown, offsetof(bough_full_vertex, leaf), 4), 0, 0.01);
}

static void every_level_has_the_seeds_triangles(void **state) {
    const specimens *made = *state;
    assert_true(bough_mesh_file_lod(made->meshes[1].file, 0)->plan.chunk_count > 1);
    for (uint32_t lod = 0; lod < bough_seed_ladder(made->seed.seed).mesh_count; lod++) {
        bough_model grown = grown_model(made, lod);
        for (size_t i = 0; i < PLATFORMS; i++) {
            bough_model stored = stored_model(made, i, lod);
            assert_same_mesh(&stored, &grown);
            bough_model_release(&stored);
        }
        bough_model_release(&grown);
    }
}

/* Vertices shaded for each triangle, by a cache that holds the last 16. */
static double misses_of(const bough_model *model) {
    uint32_t cache[16] = {0};
    uint32_t misses = 0;
    for (uint32_t i = 0; i < model->index_count; i++) {
        bool hit = false;
        for (size_t slot = 0; slot < BOUGH_COUNT_OF(cache); slot++) {
            hit = hit || cache[slot] == model->indices[i];
        }
        if (!hit) {
            cache[misses++ % BOUGH_COUNT_OF(cache)] = model->indices[i];
        }
    }
    return 3.0 * misses / model->index_count;
}

static void triangles_are_ordered_for_the_vertex_cache(void **state) {
    bough_model grown = grown_model(*state, 0);
    for (size_t i = 0; i < 2; i++) {
        bough_model stored = stored_model(*state, i, 0);
        assert_true(misses_of(&stored) < 0.85 * misses_of(&grown));
        bough_model_release(&stored);
    }
    bough_model_release(&grown);
}

static void a_stored_tree_sways_as_a_grown_one(void **state) {
    bough_wind wind;
    assert_true(bough_wind_start(&wind, &(bough_weather){15, {1, 0.5f}, 0.5f}, 3, NULL));
    bough_model still = grown_model(*state, 1);
    bough_model grown = grown_model(*state, 1);
    assert_true(bough_model_pose(&grown, &wind.block, NULL));
    for (size_t i = 0; i < PLATFORMS; i++) {
        bough_model stored = stored_model(*state, i, 1);
        assert_true(bough_model_pose(&stored, &wind.block, NULL));
        assert_float_equal(largest_gap(&stored, &grown, 0, 3) / largest_gap(&still, &grown, 0, 3), 0, 0.1);
        bough_model_release(&stored);
    }
    bough_model_release(&still);
    bough_model_release(&grown);
}

static void bounds_and_capsules_are_in_the_platforms_space(void **state) {
    const specimens *made = *state;
    const bough_stored_tree *own = bough_mesh_file_tree(made->meshes[0].file);
    const bough_stored_tree *studio = bough_mesh_file_tree(made->meshes[2].file);
    assert_true(studio->measures.height == bough_tree_measure(made->tree).height);
    assert_int_equal(studio->leaf_count, bough_tree_skeleton(made->tree).leaf_count);
    assert_true(own->capsule_count > 0 && own->capsules[0].radius >= 0.4f * own->measures.dbh);
    assert_float_equal(studio->capsules[0].end[2], 100 * own->capsules[0].end[1], 1e-3);
    assert_float_equal(studio->capsules[0].end[1], 100 * own->capsules[0].end[2], 1e-3);
    assert_float_equal(studio->capsules[0].radius, 100 * own->capsules[0].radius, 1e-3);
    assert_true(own->sway_margin > 0);
    assert_float_equal(studio->sway_margin, 100 * own->sway_margin, 1e-2);
    assert_float_equal(bough_mesh_file_lod(made->meshes[2].file, 0)->bounds.max[2],
                       100 * bough_mesh_file_lod(made->meshes[0].file, 0)->bounds.max[1], 1e-2);
}

static void a_tree_of_nothing_is_stored_too(void **state) {
    (void)state;
    test_mesh_file mesh = mesh_file_from_xml("<tree><mesh bark='false'/></tree>", "mobile", 0);
    assert_int_equal(bough_mesh_file_lod(mesh.file, 0)->plan.triangle_count, 0);
    release_mesh_file(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_the_seeds_triangles),
        cmocka_unit_test(triangles_are_ordered_for_the_vertex_cache),
        cmocka_unit_test(a_stored_tree_sways_as_a_grown_one),
        cmocka_unit_test(bounds_and_capsules_are_in_the_platforms_space),
        cmocka_unit_test(a_tree_of_nothing_is_stored_too),
    };
    return cmocka_run_group_tests(tests, make_specimens, drop_specimens);
}
