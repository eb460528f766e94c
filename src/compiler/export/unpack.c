/* From a platform's vertices back to the full layout, in Bough's own space. */
#include "compiler/export/scene.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/mesh/decode.h"
#include "runtime/mesh/formats.h"
#include "runtime/skeleton/measure.h"

#include <bough/export.h>

#include <math.h>

#define LAST_SPRITE 255

static float *values_of(bough_full_vertex *vertex, bough_attribute attribute) {
    return (float *)((char *)vertex + bough_attribute_offset(attribute));
}

static void decode_attribute(const bough_layout *layout, const bough_stored_mesh *mesh,
                             bough_attribute attribute, bough_full_vertex *vertices) {
    uint32_t components =
        bough_fewer(layout->elements[attribute].components, bough_attribute_components(attribute));
    uint32_t count = mesh->plan.vertex_count;
    for (uint32_t first = 0; first < count; first += LANES) {
        uint32_t lanes[LANES];
        for (uint32_t lane = 0; lane < LANES; lane++) {
            lanes[lane] = bough_fewer(first + lane, count - 1);
        }
        float rows[LANES][4];
        wide4 value = bough_decode(layout, mesh->streams, attribute, lanes);
        w4_scatter(w_run(rows, sizeof *rows), 0, value.v, value.w);
        for (uint32_t lane = 0; lane < LANES; lane++) {
            memcpy(values_of(&vertices[lanes[lane]], attribute), rows[lane], components * sizeof(float));
        }
    }
}

static void turn_back(const bough_packer *packer, float vector[3], float scale) {
    const float given[3] = {vector[0], vector[1], vector[2]};
    for (int axis = 0; axis < 3; axis++) {
        const float *along = packer->axes[axis];
        vector[axis] = (given[0] * along[0] + given[1] * along[1] + given[2] * along[2]) * scale;
    }
}

/* Rounding leaves a direction a little short or long. One that the layout lacks points along `spare`. */
static void turn_direction_back(const bough_packer *packer, float vector[3], int spare) {
    float length = sqrtf(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
    turn_back(packer, vector, length > 0 ? 1 / length : 0);
    vector[spare] = length > 0 ? vector[spare] : 1;
}

static void leave_space(const bough_packer *packer, bough_full_vertex *vertex) {
    turn_back(packer, vertex->position, 1 / packer->units);
    turn_direction_back(packer, vertex->normal, 1);
    turn_direction_back(packer, vertex->tangent, 0);
    vertex->tangent[3] = vertex->tangent[3] * packer->handedness < 0 ? -1 : 1;
    turn_back(packer, vertex->wind[1], 1 / packer->units);
    vertex->wind[1][3] *= packer->units;
    turn_back(packer, vertex->wind[4], 1);
    turn_back(packer, vertex->wind[5], 1);
}

/* The loader leaves the values of vertices unchecked, since a GPU takes any. */
static bool is_sound(const bough_full_vertex *vertex) {
    float values[sizeof *vertex / sizeof(float)];
    memcpy(values, vertex, sizeof values);
    bool sound = vertex->leaf[2] >= 0 && vertex->leaf[2] <= LAST_SPRITE;
    for (size_t i = 0; i < BOUGH_COUNT_OF(values); i++) {
        sound = sound && isfinite(values[i]);
    }
    return sound;
}

static bool unpack_vertices(bough_model *model, const bough_layout *layout, const bough_stored_mesh *mesh,
                            bough_error *error) {
    bough_packer packer;
    bool ok = bough_packer_make(&packer, layout, error);
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        model->vertices[i] = (bough_full_vertex){.color = {1, 1, 1, 1},
                                                 .leaf = {0, i < model->bark_vertex_count ? 0.0f : 1.0f}};
    }
    for (bough_attribute attribute = 0; ok && attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        if (layout->elements[attribute].format != BOUGH_FORMAT_NONE) {
            decode_attribute(layout, mesh, attribute, model->vertices);
        }
    }
    bough_box box = bough_empty_box();
    for (uint32_t i = 0; ok && i < model->vertex_count; i++) {
        leave_space(&packer, &model->vertices[i]);
        bough_box_add(&box, w_load(&model->vertices[i]));
        ok =
            is_sound(&model->vertices[i]) ||
            BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the mesh file is damaged: vertex %u holds a bad value", i);
    }
    model->bounds = bough_box_bounds(&box);
    return ok;
}

static void unpack_indices(bough_model *model, const bough_layout *layout, const bough_stored_mesh *mesh) {
    for (uint32_t c = 0; c < mesh->plan.chunk_count; c++) {
        const bough_chunk *chunk = &mesh->plan.chunks[c];
        for (uint32_t i = chunk->first_index; i < chunk->first_index + chunk->index_count; i++) {
            uint32_t from = layout->space.clockwise ? i - i % 3 + (3 - i % 3) % 3 : i;
            model->indices[i] =
                chunk->first_vertex + (layout->index_size == 2 ? ((const uint16_t *)mesh->indices)[from]
                                                               : ((const uint32_t *)mesh->indices)[from]);
        }
    }
}

bool bough_model_read(bough_model *model, const bough_mesh_file *file, uint32_t lod, bough_error *error) {
    const bough_stored_mesh *mesh = bough_mesh_file_lod(file, lod);
    *model = (bough_model){0};
    if (!mesh) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the file has no mesh at level %u", lod);
    }
    bough_layout layout = bough_seed_layout(bough_mesh_file_seed(file));
    if (!bough_model_allocate(model, &mesh->plan, error) || !unpack_vertices(model, &layout, mesh, error)) {
        bough_model_release(model);
        return false;
    }
    unpack_indices(model, &layout, mesh);
    for (bough_attribute wind = BOUGH_WIND0; wind <= BOUGH_WIND6; wind++) {
        model->sways = model->sways && layout.elements[wind].format != BOUGH_FORMAT_NONE;
    }
    return true;
}
