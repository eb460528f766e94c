#include "compiler/export/sheet.h"
#include "compiler/io/file.h"
#include "compiler/io/locale.h"
#include "runtime/base/memory.h"

#include <bough/lod.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST_NAME 127

bool bough_model_allocate(bough_model *model, const bough_mesh_plan *plan, bough_error *error) {
    *model =
        (bough_model){.vertices = bough_allocate(NULL, plan->vertex_count, sizeof *model->vertices, error),
                      .indices = bough_allocate(NULL, plan->index_count, sizeof *model->indices, error),
                      .vertex_count = plan->vertex_count,
                      .index_count = plan->index_count,
                      .bark_vertex_count = plan->bark_vertex_count,
                      .bark_index_count = plan->bark_index_count,
                      .sways = true};
    return model->vertices && model->indices;
}

bool bough_model_build(bough_model *model, bough_tree *tree, const bough_mesh_def *def, bough_error *error) {
    bough_layout layout = bough_full_layout();
    bough_mesh_plan plan;
    *model = (bough_model){0};
    bool ok =
        bough_tree_plan_mesh(tree, def, &layout, &plan, error) && bough_model_allocate(model, &plan, error);
    const bough_mesh_buffers buffers = {.streams = {model->vertices},
                                        .stream_sizes = {plan.vertex_count * sizeof *model->vertices},
                                        .indices = model->indices,
                                        .indices_size = plan.index_count * sizeof *model->indices};
    ok = ok && bough_tree_write_mesh(tree, &buffers, &model->bounds, error);
    if (!ok) {
        bough_model_release(model);
    }
    return ok;
}

void bough_model_release(bough_model *model) {
    free(model->vertices);
    free(model->indices);
    *model = (bough_model){0};
}

bool bough_exported_add(bough_exported *exported, bough_bytes *path, bough_bytes *content,
                        bough_error *error) {
    exported->files[exported->count++] = (bough_file){(const char *)path->data, content->data, content->size};
    bool ok = bough_bytes_check(path, error) && bough_bytes_check(content, error);
    *path = *content = (bough_bytes){0};
    return ok;
}

static bool write_scenes(const bough_scene *scenes, uint32_t count, const bough_seed *seed, const char *path,
                         bough_bytes *file, bough_exported *exported, bough_error *error) {
    if (count == 0) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the tree has no triangles to export");
    }
    bough_sheet sheet = {.seed = seed};
    for (uint32_t i = 0; i < count; i++) {
        if (!bough_sheet_add(&sheet, &scenes[i], error)) {
            return false;
        }
    }
    if (bough_has_extension(path, ".glb")) {
        return bough_export_glb(scenes, count, &sheet, file, error);
    }
    if (bough_has_extension(path, ".obj")) {
        return bough_export_obj(scenes, count, &sheet, path, file, exported, error);
    }
    return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: unknown kind of file; allowed is .glb or .obj", path);
}

static bool export_scenes(const bough_scene *scenes, uint32_t count, const bough_seed *seed, const char *path,
                          bough_exported *exported, bough_error *error) {
    *exported = (bough_exported){0};
    bough_bytes name = {0};
    bough_bytes file = {0};
    bough_bytes_print(&name, "%s", path);
    locale_t host = bough_locale_enter();
    bool ok = write_scenes(scenes, count, seed, path, &file, exported, error) &&
              bough_exported_add(exported, &name, &file, error);
    bough_locale_leave(host);
    bough_bytes_release(&name);
    bough_bytes_release(&file);
    if (!ok) {
        bough_exported_release(exported);
    }
    return ok;
}

bool bough_export(const bough_model *model, const bough_seed *seed, const char *path,
                  bough_exported *exported, bough_error *error) {
    bough_scene scene = bough_scene_of(model, seed);
    return export_scenes(&scene, scene.part_count > 0, seed, path, exported, error);
}

bool bough_export_ladder(const bough_model *models, uint32_t count, const bough_seed *seed, const char *path,
                         bough_exported *exported, bough_error *error) {
    bough_scene scenes[BOUGH_MAX_LODS];
    char names[BOUGH_MAX_LODS][LONGEST_NAME + sizeof "_LOD0"];
    uint32_t filled = 0;
    *exported = (bough_exported){0};
    if (count > BOUGH_MAX_LODS) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "a ladder has %u levels; allowed is at most %d", count,
                          BOUGH_MAX_LODS);
    }
    for (uint32_t lod = 0; lod < count; lod++) {
        scenes[filled] = bough_scene_of(&models[lod], seed);
        snprintf(names[lod], sizeof names[lod], "%.*s_LOD%c", LONGEST_NAME, scenes[filled].name,
                 (char)('0' + lod));
        scenes[filled].name = names[lod];
        filled += scenes[filled].part_count > 0;
    }
    return export_scenes(scenes, filled, seed, path, exported, error);
}

void bough_exported_release(bough_exported *exported) {
    for (size_t i = 0; i < exported->count; i++) {
        free((void *)exported->files[i].path);
        free((void *)exported->files[i].bytes);
    }
    *exported = (bough_exported){0};
}
