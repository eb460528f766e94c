/* Files that version 1 wrote, which every later release must open whole. */
#include "support/mesh_files.h"
#include "support/seeds.h"
#include "support/test.h"
#include "support/textures.h"

#include <bough/export.h>

#define FIXTURE BOUGH_SOURCE_DIR "/tests/fixtures/version-1"

static bough_image decoded(const bough_texture *texture, uint32_t level) {
    bough_image image = {bough_texture_decode(texture, level, NULL), texture->mips[level].width,
                         texture->mips[level].height};
    assert_non_null(image.pixels);
    return image;
}

/* Decodes every mip, and returns the percentage of the first that is solid. */
static double check_texture(const bough_texture *texture) {
    double solid = 0;
    assert_true(texture->mip_count >= 2);
    for (uint32_t level = texture->mip_count; level-- > 0;) {
        bough_image image = decoded(texture, level);
        solid = 100 * coverage_of(&image);
        bough_image_release(&image);
    }
    return solid;
}

static void check_textures(const bough_seed *seed, bough_texture_format leaves) {
    assert_int_equal(bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_COLOR)->format, leaves);
    for (bough_texture_role role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        double solid = check_texture(bough_seed_texture(seed, role));
        bool opaque = role != BOUGH_TEXTURE_LEAF_COLOR && role != BOUGH_TEXTURE_LEAF_SEASON;
        assert_true(opaque ? solid == 100 : solid > 5 && solid < 95);
    }
    const bough_impostor *impostor = bough_seed_impostor(seed, 0);
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        double solid = check_texture(&impostor->textures[role]);
        assert_true(role != BOUGH_IMPOSTOR_COLOR || (solid > 0 && solid < 50));
    }
    assert_int_equal(bough_seed_atlas(seed).sprites, 2);
    assert_true(bough_seed_mean_colors(seed).leaf[1] > bough_seed_mean_colors(seed).leaf[2]);
}

static void check_seed(const bough_seed *seed) {
    assert_string_equal(bough_seed_name(seed), "Fixture");
    bough_layout layout = bough_seed_layout(seed);
    assert_true(layout.space.units_per_metre == 100 && layout.space.clockwise && layout.index_size == 2);
    assert_true(layout.strides[0] == 16 && layout.elements[BOUGH_WIND2].format == BOUGH_FORMAT_HALF);
    assert_int_equal(bough_seed_ladder(seed).count, 5);
}

static void a_version_1_seed_opens_and_grows(void **state) {
    (void)state;
    bough_seed *seed = bough_seed_load_for(FIXTURE ".seed", "studio", NULL, NULL);
    assert_non_null(seed);
    check_seed(seed);
    check_textures(seed, BOUGH_TEXTURE_BC3);
    bough_tree *tree = bough_tree_create(NULL, NULL);
    assert_true(bough_tree_grow(tree, seed, 2, NULL));
    assert_int_equal(bough_tree_skeleton(tree).leaf_count, 12);
    for (uint32_t lod = 0; lod < bough_seed_ladder(seed).mesh_count; lod++) {
        bough_mesh_def def;
        bough_model model;
        assert_true(bough_tree_fit_lod(tree, seed, lod, &def, NULL));
        assert_true(bough_model_build(&model, tree, &def, NULL));
        assert_in_range(model.index_count / 3, 1, lod > 0 ? bough_seed_lod_budget(seed, lod) : UINT32_MAX);
        bough_model_release(&model);
    }
    bough_tree_destroy(tree);
    bough_seed_close(seed);
}

static void a_version_1_mesh_opens(void **state) {
    (void)state;
    bough_mesh_file *file = bough_mesh_file_load(FIXTURE ".mesh", "studio", NULL, NULL);
    assert_non_null(file);
    check_seed(bough_mesh_file_seed(file));
    check_textures(bough_mesh_file_seed(file), BOUGH_TEXTURE_ASTC_4X4);
    const bough_stored_tree *tree = bough_mesh_file_tree(file);
    assert_true(tree->variant == 2 && tree->leaf_count == 12 && tree->capsule_count > 0);
    assert_float_equal(tree->measures.height, 3.11105, 1e-4);
    assert_int_equal(bough_mesh_file_lod(file, 0)->plan.triangle_count, 78);
    assert_indices_in_range(file);
    for (uint32_t lod = 0; lod < 4; lod++) {
        bough_model model;
        assert_true(bough_model_read(&model, file, lod, NULL));
        assert_float_equal(100 * model.bounds.max[1], bough_mesh_file_lod(file, lod)->bounds.max[2], 0.01);
        bough_model_release(&model);
    }
    bough_mesh_file_close(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_seed_opens_and_grows),
        cmocka_unit_test(a_version_1_mesh_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
