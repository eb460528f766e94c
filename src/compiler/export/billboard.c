/* An impostor as a plain textured quad. */
#include "runtime/base/memory.h"

#include <bough/export.h>
#include <math.h>
#include <string.h>

#define CORNERS 4

/* The level view from +Z is one in from the grid's last corner. `right` and `up` are 0 or 1. */
static bough_full_vertex corner_of(const bough_impostor_info *info, const bough_impostor_fit *fit,
                                   float right, float up) {
    float x = info->centre[0] + info->radii[0] * (2 * right - 1);
    float y = info->centre[1] + info->radii[1] * (2 * up - 1);
    float grid = (float)info->grid;
    return (bough_full_vertex){.position = {x * fit->scale[0] + y * fit->lean[0], y * fit->scale[1], 0},
                               .normal = {0, 0, 1},
                               .texcoord = {(grid - 2 + right) / grid, (grid - 1 - up) / grid},
                               .tangent = {1, 0, 0, 1},
                               .color = {1, 1, 1, 1}};
}

bool bough_model_build_impostor(bough_model *model, const bough_impostor *impostor,
                                const bough_impostor_fit *fit, bough_error *error) {
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    *model = (bough_model){.vertices = bough_allocate(NULL, CORNERS, sizeof *model->vertices, error),
                           .indices = bough_allocate(NULL, 1, sizeof indices, error),
                           .vertex_count = CORNERS,
                           .index_count = BOUGH_COUNT_OF(indices),
                           .bounds = {{INFINITY, INFINITY, 0}, {-INFINITY, -INFINITY, 0}},
                           .impostor = impostor};
    if (!model->vertices || !model->indices) {
        bough_model_release(model);
        return false;
    }
    memcpy(model->indices, indices, sizeof indices);
    for (int i = 0; i < CORNERS; i++) {
        model->vertices[i] = corner_of(&impostor->info, fit, (float)(i & 1), (float)(i >> 1));
        for (int axis = 0; axis < 2; axis++) {
            model->bounds.min[axis] = fminf(model->bounds.min[axis], model->vertices[i].position[axis]);
            model->bounds.max[axis] = fmaxf(model->bounds.max[axis], model->vertices[i].position[axis]);
        }
    }
    return true;
}
