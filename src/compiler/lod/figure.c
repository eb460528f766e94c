#include "compiler/image/color.h"
#include "compiler/lod/view.h"
#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

#define SMALLEST_RADIUS 1e-3f

static bough_layout figure_layout(const bough_mesh_def *def) {
    bough_layout layout = bough_basic_layout();
    layout.elements[BOUGH_COLOR] =
        (bough_element){BOUGH_FORMAT_UNORM8, 4, 0, offsetof(bough_figure_vertex, occlusion)};
    layout.elements[BOUGH_LEAF] =
        (bough_element){BOUGH_FORMAT_UNORM8, 4, 0, offsetof(bough_figure_vertex, leaf)};
    if (def->clump_density > 0) {
        layout.elements[BOUGH_WIND1] =
            (bough_element){BOUGH_FORMAT_FLOAT, 3, 0, offsetof(bough_figure_vertex, pivot)};
    }
    layout.strides[0] = sizeof(bough_figure_vertex);
    return layout;
}

bool bough_figure_create(bough_figure *figure, bough_tree *tree, const bough_mesh_def *def,
                         const bough_sprites *sprites, bough_error *error) {
    bough_layout layout = figure_layout(def);
    bough_mesh_def chosen = *def;
    chosen.sprites = (int32_t)sprites->count;
    bough_mesh_plan plan;
    *figure = (bough_figure){0};
    if (!bough_tree_plan_mesh(tree, &chosen, &layout, &plan, error)) {
        return false;
    }
    *figure = (bough_figure){.vertices = bough_allocate(NULL, plan.vertex_count, layout.strides[0], error),
                             .indices = bough_allocate(NULL, plan.index_count, layout.index_size, error),
                             .vertex_count = plan.vertex_count,
                             .triangle_count = plan.triangle_count,
                             .bark_vertices = plan.bark_vertex_count,
                             .bark_triangles = plan.bark_index_count / 3,
                             .def = chosen,
                             .sprites = sprites};
    bough_mesh_buffers into = bough_mesh_buffers_for(&plan, &layout);
    into.streams[0] = figure->vertices;
    into.indices = figure->indices;
    return figure->vertices && figure->indices && bough_tree_write_mesh(tree, &into, &figure->bounds, error);
}

void bough_figure_release(bough_figure *figure) {
    free(figure->vertices);
    free(figure->indices);
    *figure = (bough_figure){0};
}

/* It has the proportions of the box, and is round from above. */
bough_frame bough_frame_round(const bough_figure *figure) {
    vec3s low = v3_load(figure->bounds.min);
    vec3s high = v3_load(figure->bounds.max);
    vec3s half = glms_vec3_adds(glms_vec3_scale(glms_vec3_sub(high, low), 0.5f), SMALLEST_RADIUS);
    half.x = half.z = fmaxf(half.x, half.z);
    bough_frame frame = {glms_vec3_center(low, high), half};
    float farthest = 1;
    for (uint32_t i = 0; i < figure->vertex_count; i++) {
        vec3s offset = glms_vec3_div(glms_vec3_sub(figure->vertices[i].position, frame.centre), half);
        farthest = glm_max(farthest, glms_vec3_norm2(offset));
    }
    frame.radii = glms_vec3_scale(half, 1.02f * sqrtf(farthest));
    return frame;
}

float bough_figure_flatness(const bough_figure *figure) {
    vec3s seen = glms_vec3_broadcast(1e-6f);
    for (uint32_t id = figure->bark_triangles; id < figure->triangle_count; id += 2) {
        seen = glms_vec3_add(seen, glms_vec3_abs(bough_figure_face(figure, id)));
    }
    return glm_clamp(2 * seen.y / (seen.x + seen.z), 0.1f, 10);
}
