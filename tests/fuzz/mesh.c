#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "support/mesh_files.h"
#include "support/wind.h"

#include <bough/export.h>

#include <stdlib.h>

/* Opening a file does not read its vertices, so these may hold anything. */
static void pose_as_stored(const bough_stored_mesh *mesh, const bough_layout *layout,
                           const bough_wind *wind) {
    bough_error error = {0};
    bough_pose_def def = bough_default_pose_def();
    def.use_avx2 = mesh->plan.vertex_count % 2;
    bough_posed_vertex *posed = calloc((size_t)mesh->plan.vertex_count + 1, sizeof *posed);
    accepted(
        bough_wind_pose(&wind->block, &def, layout, mesh->streams, mesh->plan.vertex_count, posed, &error),
        &error);
    free(posed);
}

static void use_level(const bough_mesh_file *file, uint32_t lod) {
    const bough_stored_mesh *mesh = bough_mesh_file_lod(file, lod);
    bough_layout layout = bough_seed_layout(bough_mesh_file_seed(file));
    bough_wind wind = wind_at(25, 3);
    assert_finite(&mesh->bounds, sizeof mesh->bounds);
    pose_as_stored(mesh, &layout, &wind);
    bough_error error = {0};
    bough_model model;
    if (accepted(bough_model_read(&model, file, lod, &error), &error)) {
        assert_finite(model.vertices, model.vertex_count * sizeof *model.vertices);
        bough_exported exported;
        accepted(bough_export(&model, NULL, "tree.glb", &exported, &error), &error);
        bough_exported_release(&exported);
        bough_model_release(&model);
    }
}

static void use_file(const bough_mesh_file *file) {
    const bough_stored_tree *tree = bough_mesh_file_tree(file);
    assert_finite(&tree->measures, sizeof tree->measures);
    for (uint32_t i = 0; i < tree->capsule_count; i++) {
        assert_finite(&tree->capsules[i], offsetof(bough_capsule, stem));
        assert_true(tree->capsules[i].stem < tree->stem_count);
    }
    use_seed_data(bough_mesh_file_seed(file));
    assert_indices_in_range(file);
    for (uint32_t lod = 0; lod < bough_seed_ladder(bough_mesh_file_seed(file)).mesh_count; lod++) {
        use_level(file, lod);
    }
}

static bool run(const uint8_t *data, size_t size) {
    uint8_t *bytes = sealed_copy(data, size);
    bough_error error = {0};
    bough_mesh_file *file = bough_mesh_file_open(bytes, size, NULL, NULL, &error);
    bool opened = accepted(file, &error);
    if (opened) {
        use_file(file);
    }
    bough_mesh_file_close(file);
    free(bytes);
    return opened;
}

static void save_samples(const char *folder) {
    copy_file(folder, FIXTURES "version-1.mesh");
    save_compiled(folder, "desktop", TINY_SPECIES, "desktop", true);
    save_compiled(folder, "mobile", TINY_SPECIES, "mobile", true);
    save_compiled(folder, "studio", TINY_SPECIES, FIXTURES "studio.xml", true);
}

const fuzz_target mesh_target = {"mesh", run, save_samples, .reads_xml = false};
