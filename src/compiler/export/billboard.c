/* An impostor as a plain textured quad. */
#include "compiler/export/material.h"
#include "compiler/image/color.h"
#include "runtime/base/memory.h"

#include <math.h>
#include <string.h>

#define CORNERS 4

/* The share of the light that gets past the shadows of a crown, on average. */
#define SELF_SHADE 0.7f

/* `right` and `up` are 0 or 1. */
static bough_full_vertex corner_of(const bough_impostor_info *info, const bough_impostor_fit *fit,
                                   float right, float up) {
    float x = info->centre[0] + info->radii[0] * (2 * right - 1);
    float y = info->centre[1] + info->radii[1] * (2 * up - 1);
    return (bough_full_vertex){.position = {x * fit->scale[0] + y * fit->lean[0], y * fit->scale[1], 0},
                               .normal = {0, 0, 1},
                               .texcoord = {right, 1 - up},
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

/* The level view from +Z is one in from the grid's last corner. */
static bool cut_view(const bough_impostor *impostor, bough_impostor_role role, bough_image *view,
                     bough_error *error) {
    const bough_mip *mip = impostor->textures[BOUGH_IMPOSTOR_COLOR].mips;
    uint32_t grid = impostor->info.grid;
    bough_image all = bough_decoded(&impostor->textures[role], 0, error);
    bool ok = all.pixels && bough_image_create(view, (mip->width + grid - 1) / grid,
                                               (mip->height + grid - 1) / grid, error);
    for (uint32_t y = 0; ok && y < view->height; y++) {
        for (uint32_t x = 0; x < view->width; x++) {
            float u = ((float)grid - 2 + ((float)x + 0.5f) / (float)view->width) / (float)grid;
            float v = ((float)grid - 2 + ((float)y + 0.5f) / (float)view->height) / (float)grid;
            memcpy(bough_image_at(view, x, y), bough_texel_at(&all, u, v), 4);
        }
    }
    bough_image_release(&all);
    return ok;
}

/* From +Z, the tree's space is the quad's tangent space. A quad cannot shade itself, so the crown's shade
 * goes into its colour. */
bool bough_billboard_paint(const bough_impostor *impostor, bough_image *color, bough_image *normal,
                           bough_error *error) {
    bough_image season = {0};
    bool ok = cut_view(impostor, BOUGH_IMPOSTOR_COLOR, color, error) &&
              cut_view(impostor, BOUGH_IMPOSTOR_NORMAL, normal, error) &&
              cut_view(impostor, BOUGH_IMPOSTOR_SEASON, &season, error);
    for (size_t i = 0; ok && i < 4 * (size_t)color->width * color->height; i += 4) {
        float occlusion = sqrtf((float)season.pixels[i] / 255); /* as on the meshes */
        bough_color_store(color->pixels + i,
                          glms_vec3_scale(bough_color_load(color->pixels + i), SELF_SHADE * occlusion));
    }
    bough_image_release(&season);
    return ok;
}
