/* GLB and OBJ, read back. */
#include "compiler/export/material.h"
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"
#include "support/glb.h"
#include "support/programs.h"
#include "support/test.h"
#include "support/textured.h"

#include <bough/export.h>

#include <glob.h>
#include <math.h>
#include <stdlib.h>

#define BARK "meshes/0/primitives/0/"
#define LEAVES "meshes/0/primitives/1/"
#define BASE_COLOR "pbrMetallicRoughness/baseColorTexture/index"
#define SAPLING(mesh) "<tree name='a \"b\"&#10;v 1 #'><level><leaves offset='0'/></level>" mesh "</tree>"

typedef struct exported_tree {
    test_seed seed;
    bough_model model;
    bough_exported exported;
    const bough_file *file;
} exported_tree;

static void export_seed(exported_tree *tree, test_seed seed, const char *path) {
    tree->seed = seed;
    bough_tree *grown = bough_tree_create(NULL, NULL);
    bough_mesh_def def = bough_seed_mesh_def(seed.seed);
    assert_true(bough_tree_grow(grown, seed.seed, 1, NULL) &&
                bough_model_build(&tree->model, grown, &def, NULL));
    assert_true(bough_export(&tree->model, seed.seed, path, &tree->exported, NULL));
    tree->file = &tree->exported.files[tree->exported.count - 1];
    bough_tree_destroy(grown);
}

static glb_file export_glb(exported_tree *tree, test_seed seed) {
    export_seed(tree, seed, "tree.GLB");
    assert_int_equal(tree->exported.count, 1);
    return open_glb(tree->file->bytes, tree->file->size);
}

static void release_tree(exported_tree *tree, cJSON *json) {
    cJSON_Delete(json);
    bough_exported_release(&tree->exported);
    bough_model_release(&tree->model);
    release_seed(&tree->seed);
}

static void assert_texel(bough_image image, uint32_t x, uint32_t y, const uint8_t expected[4]) {
    assert_memory_equal(bough_image_at(&image, x, y), expected, 4);
    bough_image_release(&image);
}

static void a_glb_holds_the_same_triangles(void **state) {
    (void)state;
    exported_tree tree;
    glb_file glb = export_glb(&tree, seed_from_xml(SAPLING("")));
    static const char *const paths[2][2] = {{BARK "indices", BARK "attributes/POSITION"},
                                            {LEAVES "indices", LEAVES "attributes/POSITION"}};
    uint32_t corner = 0;
    for (int part = 0; part < 2; part++) {
        uint32_t index_count, vertex_count;
        const uint16_t *indices = glb_accessor(&glb, paths[part][0], &index_count);
        const float(*positions)[3] = (const float(*)[3])glb_accessor(&glb, paths[part][1], &vertex_count);
        for (uint32_t i = 0; i < index_count; i++, corner++) {
            assert_true(indices[i] < vertex_count);
            assert_memory_equal(positions[indices[i]],
                                tree.model.vertices[tree.model.indices[corner]].position, 12);
        }
    }
    assert_int_equal(corner, tree.model.index_count);
    assert_string_equal(json_at(glb.json, "nodes/0/name")->valuestring, "a \"b\"\nv 1 #");
    assert_null(cJSON_GetObjectItem(glb.json, "images"));
    release_tree(&tree, glb.json);
}

static void a_glb_holds_the_textures(void **state) {
    (void)state;
    exported_tree tree;
    glb_file glb = export_glb(&tree, textured_seed_from_xml(SAPLING("")));
    assert_texel(glb_image(&glb, "materials/0/" BASE_COLOR), 3, 1, (uint8_t[]){131, 129, 5, 255});
    assert_texel(glb_image(&glb, "materials/0/normalTexture/index"), 0, 0, (uint8_t[]){128, 128, 255, 255});
    assert_texel(glb_image(&glb, "materials/0/pbrMetallicRoughness/metallicRoughnessTexture/index"), 0, 0,
                 (uint8_t[]){15, 15, 15, 255});
    assert_true(number_at(glb.json, "materials/0/pbrMetallicRoughness/metallicFactor") == 0);
    assert_texel(glb_image(&glb, "materials/1/" BASE_COLOR), 11, 3, (uint8_t[]){131, 135, 25, 203});
    release_tree(&tree, glb.json);
}

/* The stalk is at (0.5, 1) of a sprite, so it must land at the bottom middle of that sprite's cell. The
 * image is a row of three cells of 4 x 4 texels, with a margin of 1. */
static void leaves_land_upright_in_their_cells(void **state) {
    (void)state;
    exported_tree tree;
    glb_file glb = export_glb(&tree, textured_seed_from_xml(SAPLING("")));
    uint32_t count = 0, sprites_seen = 0;
    const float(*uvs)[2] = (const float(*)[2])glb_accessor(&glb, LEAVES "attributes/TEXCOORD_0", &count);
    const bough_full_vertex *vertices = tree.model.vertices + tree.model.bark_vertex_count;
    for (uint32_t i = 0; i < count; i++) {
        int sprite = (int)vertices[i].leaf[2];
        sprites_seen |= 1U << sprite;
        assert_float_equal(uvs[i][0] * 12, 4 * sprite + 1 + 2 * vertices[i].texcoord[0], 1e-4);
        assert_float_equal(uvs[i][1] * 4, 1 + 2 * vertices[i].texcoord[1], 1e-4);
    }
    assert_int_equal(sprites_seen, 7);
    for (uint32_t card = 0; card < count; card += 4) {
        float gap[2] = {0}; /* from the pivot, for the top and bottom of the image */
        for (uint32_t i = card; i < card + 4; i++) {
            for (int axis = 0; axis < 3; axis++) {
                gap[vertices[i].texcoord[1] > 0.5f] +=
                    powf(vertices[i].position[axis] - vertices[i].wind[1][axis], 2);
            }
        }
        assert_true(gap[1] < gap[0]);
    }
    release_tree(&tree, glb.json);
}

static float share_passing(const bough_image *image, float cutoff) {
    size_t count = (size_t)image->width * image->height;
    size_t passing = 0;
    for (size_t i = 0; i < count; i++) {
        passing += (float)image->pixels[4 * i + 3] >= 255 * cutoff;
    }
    return (float)passing / (float)count;
}

/* A tree with small, real textures. */
static test_seed painted_seed(const char *body) {
    bough_bytes xml = {0};
    bough_bytes_print(
        &xml, "<tree><bark resolution='64'/><level><leaves size_variation='0'/></level>%s</tree>", body);
    bough_compile_def def = bough_default_compile_def();
    def.compress = def.impostors = false;
    test_seed seed;
    bough_error error;
    if (!bough_compile_memory(xml.data, xml.size, "a.xml", &def, &seed.compiled, &error)) {
        fail_msg("%s", error.message);
    }
    seed.seed = bough_seed_open(seed.compiled.bytes, seed.compiled.size, NULL, NULL);
    bough_bytes_release(&xml);
    return seed;
}

#define ONE_LEAF "<spray length='0.1' resolution='96' sprites='1'><leaf/><place/></spray>"

/* Runs of leaf along the row of the image that has most. */
static int leaves_abreast(const bough_image *image) {
    int most = 0;
    for (uint32_t y = 0; y < image->height; y++) {
        int runs = 0;
        for (uint32_t x = 1; x < image->width; x++) {
            runs += bough_image_at(image, x, y)[3] >= 128 && bough_image_at(image, x - 1, y)[3] < 128;
        }
        most = runs > most ? runs : most;
    }
    return most;
}

static void a_tiled_card_has_its_repeats_painted_in(void **state) {
    (void)state;
    exported_tree plain, tiled;
    glb_file one = export_glb(&plain, painted_seed(ONE_LEAF));
    glb_file many =
        export_glb(&tiled, painted_seed(ONE_LEAF "<mesh leaf_tile='0.18' leaf_layout='creased'/>"));
    bough_image sprite = glb_image(&one, "materials/1/" BASE_COLOR);
    bough_image pattern = glb_image(&many, "materials/1/" BASE_COLOR);
    assert_int_equal(leaves_abreast(&sprite), 1);
    assert_int_equal(leaves_abreast(&pattern), 3);
    assert_float_equal(share_passing(&pattern, 0.5f), share_passing(&sprite, 0.5f), 0.02);
    uint32_t count;
    const float *expected = glb_accessor(&one, LEAVES "attributes/TEXCOORD_0", &count);
    const float *uvs = glb_accessor(&many, LEAVES "attributes/TEXCOORD_0", &count);
    for (size_t card = 0; card < count; card += 6) {
        assert_memory_equal(uvs + 2 * card, expected, 4 * sizeof *uvs);
        assert_float_equal(uvs[2 * card + 4], 0.5, 1e-6);
        assert_memory_equal(uvs + 2 * card + 8, expected + 4, 4 * sizeof *uvs);
    }
    bough_image_release(&sprite);
    bough_image_release(&pattern);
    release_tree(&plain, one.json);
    release_tree(&tiled, many.json);
}

static void a_ladder_shares_one_leaf_image_with_the_cutoff_of_its_first_level(void **state) {
    (void)state;
    exported_tree tree;
    glb_file alone = export_glb(&tree, painted_seed("<spray resolution='128'/>"));
    bough_tree *grown = bough_tree_create(NULL, NULL);
    bough_mesh_def def = bough_seed_mesh_def(tree.seed.seed);
    def.leaf_single = true;
    def.leaf_tile = 0.2f;
    bough_model models[2] = {tree.model};
    bough_exported exported = {0};
    assert_true(bough_tree_grow(grown, tree.seed.seed, 1, NULL) &&
                bough_model_build(&models[1], grown, &def, NULL) &&
                bough_export_ladder(models, 2, tree.seed.seed, "a.glb", &exported, NULL));
    glb_file both = open_glb(exported.files->bytes, exported.files->size);
    assert_string_equal(json_at(both.json, "meshes/1/name")->valuestring, "tree_LOD1");
    assert_int_equal(cJSON_GetArraySize(json_at(both.json, "materials")), 2);
    assert_true(number_at(both.json, "materials/1/alphaCutoff") ==
                number_at(alone.json, "materials/1/alphaCutoff"));
    /* Two sprites and then the clump, whose overlapping sprites cover far more of its cell. */
    bough_image sprites = glb_image(&alone, "materials/1/" BASE_COLOR);
    bough_image sheet = glb_image(&both, "materials/1/" BASE_COLOR);
    assert_int_equal(2 * sheet.width, 3 * sprites.width);
    assert_true(3 * share_passing(&sheet, 0.5f) > 3.6f * share_passing(&sprites, 0.5f));
    bough_image_release(&sprites);
    bough_image_release(&sheet);
    cJSON_Delete(both.json);
    bough_exported_release(&exported);
    bough_model_release(&models[1]);
    bough_tree_destroy(grown);
    release_tree(&tree, alone.json);
}

static void flowers_show_only_if_they_are_out_at_midsummer(void **state) {
    (void)state;
#define ONE_FLOWER "<spray length='0.1' resolution='64'><leaf outline='blossom'/><place/></spray>"
    static const char *const trees[] = {ONE_FLOWER, ONE_FLOWER "<season blossom_start='0.4'/>"};
    for (int in_bloom = 0; in_bloom < 2; in_bloom++) {
        exported_tree tree;
        glb_file glb = export_glb(&tree, painted_seed(trees[in_bloom]));
        bough_image image = glb_image(&glb, "materials/1/" BASE_COLOR);
        assert_int_equal(share_passing(&image, 0.5f) > 0.03f, in_bloom);
        bough_image_release(&image);
        release_tree(&tree, glb.json);
    }
}

/* Needles a texel wide over 30% of the image. At one half, little is left of them three mips down. */
static void the_cutoff_keeps_needles_in_averaged_mips(void **state) {
    (void)state;
    bough_image image;
    assert_true(bough_image_create(&image, 256, 256, NULL));
    for (uint32_t i = 0; i < 256 * 256; i++) {
        image.pixels[4 * i + 3] = bough_hash_unit(bough_hash_pair(i % 256, i / 256 / 8)) < 0.3f ? 255 : 0;
    }
    float cutoff;
    assert_true(bough_fit_cutoff(&image, 256, &cutoff, NULL));
    assert_true(bough_image_resize(&image, 32, 32, BOUGH_IMAGE_DATA, NULL));
    assert_true(share_passing(&image, 0.5f) < 0.08f);
    assert_float_equal(share_passing(&image, cutoff), 0.3, 0.1);
    bough_image_release(&image);
}

static void indices_widen_past_65535_vertices(void **state) {
    (void)state;
    exported_tree tree;
    glb_file glb =
        export_glb(&tree, seed_from_xml("<tree><trunk><leaves count='16384'/></trunk><lod/></tree>"));
    uint32_t count;
    const uint32_t *indices = glb_accessor(&glb, LEAVES "indices", &count);
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(indices[i] + tree.model.bark_vertex_count,
                         tree.model.indices[tree.model.bark_index_count + i]);
    }
    release_tree(&tree, glb.json);
}

/* The data describes the tree at rest. */
static void a_posed_model_has_no_wind_data(void **state) {
    (void)state;
    exported_tree tree;
    glb_file glb = export_glb(&tree, seed_from_xml(SAPLING("")));
    assert_int_equal(cJSON_GetArraySize(json_at(glb.json, LEAVES "attributes")), 4 + 8);
    cJSON_Delete(glb.json);
    bough_exported_release(&tree.exported);
    assert_true(bough_model_pose(&tree.model, &(bough_wind_block){0}, NULL) &&
                bough_export(&tree.model, NULL, "a.glb", &tree.exported, NULL));
    glb = open_glb(tree.exported.files->bytes, tree.exported.files->size);
    assert_int_equal(cJSON_GetArraySize(json_at(glb.json, LEAVES "attributes")), 4 + 1);
    release_tree(&tree, glb.json);
}

static void a_name_never_becomes_a_path(void **state) {
    (void)state;
    exported_tree tree;
    export_seed(
        &tree, textured_seed_from_xml("<tree name='../../x&#13;mtllib /y\\'><level><leaves/></level></tree>"),
        "out/a.obj");
    assert_contains((const char *)tree.file->bytes, "\no ../../x_mtllib_/y_\n");
    for (size_t i = 0; i < tree.exported.count; i++) {
        assert_memory_equal(tree.exported.files[i].path, "out/a.", 6);
        assert_null(strpbrk(tree.exported.files[i].path + 6, "/"));
    }
    release_tree(&tree, NULL);
}

static uint32_t count_lines(const char *text, const char *start) {
    uint32_t count = 0;
    for (; *text; text += strcspn(text, "\n") + 1) {
        count += strncmp(text, start, strlen(start)) == 0;
    }
    return count;
}

static void an_obj_comes_with_its_materials(void **state) {
    (void)state;
    exported_tree tree;
    export_seed(&tree, textured_seed_from_xml(SAPLING("")), "my tree.obj");
    assert_true(bough_write_files(tree.exported.files, tree.exported.count, NULL));
    const char *obj = tree.file->bytes;
    assert_int_equal(count_lines(obj, "v "), tree.model.vertex_count);
    assert_int_equal(count_lines(obj, "f "), tree.model.index_count / 3);
    assert_contains(obj, "\nmtllib my_tree.mtl\no a_\"b\"_v_1__\n");
    assert_contains(obj, "\nusemtl leaves\n");
    char *v = NULL;
    assert_float_equal(strtof(strstr(obj, "\nvt ") + 4, &v), tree.model.vertices[0].texcoord[0], 1e-5);
    assert_float_equal(strtof(v, NULL), 1 - tree.model.vertices[0].texcoord[1], 1e-5);
    bough_bytes library = load_bytes("my_tree.mtl");
    assert_contains(bough_bytes_text(&library), "map_d my_tree.leaves-opacity.png\n");
    assert_int_equal(count_lines(bough_bytes_text(&library), "map_") + 2, count_files());
    bough_image opacity;
    assert_true(bough_image_read(&opacity, "my_tree.leaves-opacity.png", NULL));
    assert_texel(opacity, 4, 0, (uint8_t[]){208, 208, 208, 208});
    bough_bytes_release(&library);
    release_tree(&tree, NULL);
}

static void the_hosts_locale_changes_nothing(void **state) {
    (void)state;
    static const char *const paths[] = {"a.obj", "a.glb"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(paths); i++) {
        exported_tree plain, german;
        export_seed(&plain, seed_from_xml(SAPLING("")), paths[i]);
        use_decimal_comma(true);
        export_seed(&german, seed_from_xml(SAPLING("")), paths[i]);
        use_decimal_comma(false);
        for (size_t file = 0; file < plain.exported.count; file++) {
            const bough_file *expected = &plain.exported.files[file];
            assert_int_equal(german.exported.files[file].size, expected->size);
            assert_memory_equal(german.exported.files[file].bytes, expected->bytes, expected->size);
        }
        release_tree(&plain, NULL);
        release_tree(&german, NULL);
    }
}

static void assert_reloads_whole(const char *path) {
    bough_bytes xml = load_bytes(path);
    exported_tree tree;
    glb_file glb = export_glb(&tree, textured_seed_from_xml(bough_bytes_text(&xml)));
    assert_string_equal(json_at(glb.json, "materials/0/name")->valuestring, "bark");
    assert_string_equal(json_at(glb.json, "materials/1/name")->valuestring, "leaves");
    assert_string_equal(json_at(glb.json, "materials/1/alphaMode")->valuestring, "MASK");
    assert_true(cJSON_IsTrue(json_at(glb.json, "materials/1/doubleSided")));
    assert_true(number_at(glb.json, LEAVES "material") == 1);
    assert_true(number_at(glb.json, "materials/1/" BASE_COLOR) !=
                number_at(glb.json, "materials/0/" BASE_COLOR));
    release_tree(&tree, glb.json);
    bough_bytes_release(&xml);
}

static void every_species_reloads_with_cut_out_leaves(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(BOUGH_SOURCE_DIR "/data/species/*.xml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_reloads_whole(found.gl_pathv[i]);
    }
    globfree(&found);
}

static void an_empty_tree_is_refused(void **state) {
    (void)state;
    bough_exported exported;
    bough_error error;
    assert_false(bough_export(&(bough_model){0}, NULL, "a.glb", &exported, &error));
    assert_contains(error.message, "no triangles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glb_holds_the_same_triangles),
        scratch_test(a_glb_holds_the_textures),
        cmocka_unit_test(leaves_land_upright_in_their_cells),
        scratch_test(a_tiled_card_has_its_repeats_painted_in),
        scratch_test(a_ladder_shares_one_leaf_image_with_the_cutoff_of_its_first_level),
        scratch_test(flowers_show_only_if_they_are_out_at_midsummer),
        scratch_test(the_cutoff_keeps_needles_in_averaged_mips),
        scratch_test(indices_widen_past_65535_vertices),
        scratch_test(a_posed_model_has_no_wind_data),
        scratch_test(a_name_never_becomes_a_path),
        scratch_test(an_obj_comes_with_its_materials),
        cmocka_unit_test(the_hosts_locale_changes_nothing),
        cmocka_unit_test(every_species_reloads_with_cut_out_leaves),
        cmocka_unit_test(an_empty_tree_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
