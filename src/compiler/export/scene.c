#include "compiler/export/scene.h"

bough_scene bough_scene_of(const bough_model *model, const bough_seed *seed) {
    bough_scene scene = {.name = seed && *bough_seed_name(seed) ? bough_seed_name(seed) : "tree"};
    if (model->bark_index_count > 0) {
        scene.parts[scene.part_count++] = (bough_part){.kind = BOUGH_MATERIAL_BARK,
                                                       .model = model,
                                                       .vertices = model->vertices,
                                                       .indices = model->indices,
                                                       .vertex_count = model->bark_vertex_count,
                                                       .index_count = model->bark_index_count};
    }
    if (model->index_count > model->bark_index_count) {
        scene.parts[scene.part_count++] =
            (bough_part){.kind = model->impostor ? BOUGH_MATERIAL_IMPOSTOR : BOUGH_MATERIAL_LEAVES,
                         .model = model,
                         .vertices = model->vertices + model->bark_vertex_count,
                         .indices = model->indices + model->bark_index_count,
                         .first_vertex = model->bark_vertex_count,
                         .vertex_count = model->vertex_count - model->bark_vertex_count,
                         .index_count = model->index_count - model->bark_index_count};
    }
    return scene;
}
