#include "runtime/base/memory.h"
#include "runtime/skeleton/measure.h"

#include <bough/export.h>

bool bough_model_pose(bough_model *model, const bough_wind_block *wind, bough_error *error) {
    if (model->impostor) {
        return true;
    }
    bough_layout layout = bough_full_layout();
    bough_pose_def def = bough_default_pose_def();
    bough_posed_vertex *posed = bough_allocate(NULL, model->vertex_count, sizeof *posed, error);
    bool ok =
        posed && bough_wind_pose(wind, &def, &layout, (const void *[BOUGH_MAX_STREAMS]){model->vertices},
                                 model->vertex_count, posed, error);
    bough_box box = bough_empty_box();
    for (uint32_t i = 0; ok && i < model->vertex_count; i++) {
        memcpy(model->vertices[i].position, posed[i].position, sizeof posed->position);
        memcpy(model->vertices[i].normal, posed[i].normal, sizeof posed->normal);
        memcpy(model->vertices[i].tangent, posed[i].tangent, sizeof posed->tangent);
        bough_box_add(&box, w_load(&posed[i]));
    }
    model->sways = model->sways && !ok;
    model->bounds = ok ? bough_box_bounds(&box) : model->bounds;
    bough_release(NULL, posed);
    return ok;
}
