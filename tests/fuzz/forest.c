#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "support/forests.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>
#include <stdlib.h>

static void read_everything(const bough_forest *forest, const bough_forest_info *info) {
    assert_finite(&info->bounds, sizeof info->bounds);
    for (uint32_t i = 0; i < info->model_count; i++) {
        bough_forest_model model = bough_forest_model_at(forest, i);
        assert_true(model.species < info->species_count);
        assert_true(isfinite(model.middle + model.radius + model.height));
    }
    for (uint32_t i = 0; i < info->cell_count; i++) {
        bough_forest_cell cell = bough_forest_cell_at(forest, i);
        assert_true((uint64_t)cell.first_tree + cell.tree_count <= info->tree_count);
    }
    for (uint32_t i = 0; i < info->tree_count; i++) {
        bough_tree_instance tree = bough_forest_tree_at(forest, i);
        assert_finite(&tree, offsetof(bough_tree_instance, species));
        assert_non_null(strchr(bough_forest_species_name(forest, tree.species), '\0'));
    }
}

static void check_lists(const bough_draw_lists *drawn, const bough_forest_info *info, uint32_t levels) {
    uint32_t next = 0;
    for (uint32_t i = 0; i < drawn->list_count; i++) {
        const bough_draw_list *list = &drawn->lists[i];
        assert_true(list->model < info->model_count && list->lod < levels);
        assert_true(list->first == next && list->count > 0);
        next += list->count;
    }
    assert_int_equal(next, drawn->tree_count);
    for (uint32_t i = 0; i < drawn->tree_count; i++) {
        assert_finite(&drawn->trees[i], offsetof(bough_drawn_tree, tree));
        assert_between(drawn->trees[i].fade, -1, 1);
        assert_true(drawn->trees[i].tree < info->tree_count);
    }
}

static bough_forest_view view_from(float x, float y, float z) {
    bough_forest_view view = {.eye = {x, y, z}, .focal_pixels = 600, .min_pixels = 2};
    mat4 camera;
    mat4 projection;
    glm_look(view.eye, (vec3){1, -0.3f, 1}, GLM_YUP, camera);
    glm_perspective(1, 1.5f, 0.1f, 5000, projection);
    glm_mat4_mul(projection, camera, camera);
    memcpy(view.view_projection, camera, sizeof camera);
    return view;
}

static void cull(const bough_forest *forest, const bough_forest_info *info, uint32_t capacity) {
    bough_ladder ladders[BOUGH_MAX_FOREST_SPECIES];
    for (uint32_t i = 0; i < info->species_count; i++) {
        ladders[i] = (bough_ladder){3, 2, {0, 200, 60}, 0.4f};
    }
    bough_culler *culler =
        bough_culler_create(forest, &(bough_culler_def){ladders, .capacity = capacity}, NULL);
    assert_non_null(culler);
    const float *corner = info->bounds.min;
    const bough_forest_view views[] = {view_from(20, 2, 20), view_from(-150, 60, -150),
                                       view_from(corner[0], corner[1], corner[2])};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        bough_draw_lists drawn = bough_cull(culler, &views[i]);
        assert_true(capacity > 0 ? drawn.tree_count <= capacity : !drawn.overflowed);
        check_lists(&drawn, info, 3);
    }
    bough_culler_destroy(culler);
}

static bool run(const uint8_t *data, size_t size) {
    uint8_t *bytes = sealed_copy(data, size);
    bough_error error = {0};
    bough_forest *forest = bough_forest_open(bytes, size, NULL, &error);
    bool opened = accepted(forest, &error);
    if (opened) {
        bough_forest_info info = bough_forest_describe(forest);
        read_everything(forest, &info);
        cull(forest, &info, 0);
        cull(forest, &info, 3);
    }
    bough_forest_close(forest);
    free(bytes);
    return opened;
}

static void save_samples(const char *folder) {
    copy_file(folder, FIXTURES "version-1.forest");
    bough_planting *planting = small_planting();
    bough_placed placed = plant_square(planting, 60);
    bough_exported exported = export_trees(planting, &placed, "square.forest");
    save_in(folder, "square.forest", exported.files[0].bytes, exported.files[0].size);
    bough_exported_release(&exported);
    free(placed.instances);
    release_planting(planting);
}

const fuzz_target forest_target = {"forest", run, save_samples, .reads_xml = false};
