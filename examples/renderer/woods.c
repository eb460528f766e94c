#include "renderer/woods.h"

#include "renderer/fail.h"

#include <cglm/cglm.h>
#include <stdlib.h>
#include <string.h>

/* Shadows reach this far from a low eye, and further in step with its height. */
#define SHADOW_METRES 160
#define SHADOW_EYE_HEIGHTS 4

/* Casters may be coarser than what the eye sees. */
#define SHADOW_DETAIL 0.4f

/* What the eye sees, and what casts shadows there. */
enum {
    SEEN,
    CASTING,
    VIEW_COUNT
};

typedef struct forest_view {
    bough_culler *culler;
    GLuint buffer;
    bough_instance *draws; /* one for each list */
} forest_view;

/* Each part is made when it is first needed. */
typedef struct forest_model {
    bough_gpu_model meshes[BOUGH_MAX_MESH_LODS];
    const bough_gpu_impostor *impostor; /* one of its species' */
    bough_impostor_fit fit;
} forest_model;

struct bough_gpu_forest {
    const bough_forest *forest;
    bough_forest_info info;
    const bough_seed *seeds[BOUGH_MAX_FOREST_SPECIES];
    bough_ladder ladders[BOUGH_MAX_FOREST_SPECIES];
    bough_gpu_material materials[BOUGH_MAX_FOREST_SPECIES];
    bough_gpu_impostor impostors[BOUGH_MAX_FOREST_SPECIES][BOUGH_MAX_IMPOSTORS];
    forest_model *models;
    bough_tree *tree;
    uint32_t grown; /* the model that the tree holds */
    forest_view views[VIEW_COUNT];
    bough_shadow_casters casters;
};

static bool create_parts(bough_gpu_forest *woods, bough_error *error) {
    size_t lists = (size_t)woods->info.model_count * BOUGH_MAX_LODS;
    woods->models = bough_render_allocate(woods->info.model_count * sizeof *woods->models, error);
    woods->tree = bough_tree_create(NULL, error);
    bool ok = woods->models && woods->tree;
    for (uint32_t i = 0; ok && i < woods->info.species_count; i++) {
        woods->ladders[i] = bough_seed_ladder(woods->seeds[i]);
        ok = bough_gpu_material_create(&woods->materials[i], woods->seeds[i], error);
    }
    for (forest_view *view = woods->views; ok && view < woods->views + VIEW_COUNT; view++) {
        glGenBuffers(1, &view->buffer);
        view->culler =
            bough_culler_create(woods->forest, &(bough_culler_def){.ladders = woods->ladders}, error);
        view->draws = bough_render_allocate(lists * sizeof *view->draws, error);
        ok = view->culler && view->draws;
    }
    return ok;
}

bough_gpu_forest *bough_gpu_forest_create(const bough_forest *forest, const bough_seed *const *seeds,
                                          bough_error *error) {
    bough_gpu_forest *woods = bough_render_allocate(sizeof *woods, error);
    if (!woods) {
        return NULL;
    }
    woods->forest = forest;
    woods->info = bough_forest_describe(forest);
    woods->grown = UINT32_MAX;
    for (uint32_t i = 0; i < woods->info.species_count; i++) {
        woods->seeds[i] = seeds[i];
    }
    if (!create_parts(woods, error)) {
        bough_gpu_forest_destroy(woods);
        return NULL;
    }
    return woods;
}

void bough_gpu_forest_destroy(bough_gpu_forest *woods) {
    if (!woods) {
        return;
    }
    for (uint32_t i = 0; woods->models && i < woods->info.model_count; i++) {
        for (int lod = 0; lod < BOUGH_MAX_MESH_LODS; lod++) {
            bough_gpu_model_destroy(&woods->models[i].meshes[lod]);
        }
    }
    for (uint32_t i = 0; i < woods->info.species_count; i++) {
        bough_gpu_material_destroy(&woods->materials[i]);
        for (int index = 0; index < BOUGH_MAX_IMPOSTORS; index++) {
            bough_gpu_impostor_destroy(&woods->impostors[i][index]);
        }
    }
    for (forest_view *view = woods->views; view < woods->views + VIEW_COUNT; view++) {
        bough_culler_destroy(view->culler);
        glDeleteBuffers(1, &view->buffer);
        free(view->draws);
    }
    bough_tree_destroy(woods->tree);
    free(woods->models);
    free(woods);
}

static bool grow(bough_gpu_forest *woods, uint32_t index, bough_error *error) {
    bough_forest_model model = bough_forest_model_at(woods->forest, index);
    bool grown = woods->grown == index ||
                 bough_tree_grow(woods->tree, woods->seeds[model.species], model.variant, error);
    woods->grown = grown ? index : UINT32_MAX;
    return grown;
}

static bool need_mesh(bough_gpu_forest *woods, const bough_draw_list *list, uint32_t species,
                      bough_error *error) {
    bough_gpu_model *mesh = &woods->models[list->model].meshes[list->lod];
    bough_layout layout = bough_compact_layout();
    bough_mesh_def def;
    bool ready = mesh->vertex_array ||
                 (grow(woods, list->model, error) &&
                  bough_tree_fit_lod(woods->tree, woods->seeds[species], list->lod, &def, error) &&
                  bough_gpu_model_create(mesh, woods->tree, &def, &layout, error));
    if (!ready) {
        bough_gpu_model_destroy(mesh);
    }
    return ready;
}

static bool need_impostor(bough_gpu_forest *woods, uint32_t index, uint32_t species, bough_error *error) {
    forest_model *model = &woods->models[index];
    if (model->impostor || !grow(woods, index, error)) {
        return model->impostor != NULL;
    }
    const bough_seed *seed = woods->seeds[species];
    model->fit = bough_tree_fit_impostor(woods->tree, seed);
    bough_gpu_impostor *shared = &woods->impostors[species][model->fit.index];
    if (!shared->vertex_array &&
        !bough_gpu_impostor_create(shared, bough_seed_impostor(seed, model->fit.index), error)) {
        bough_gpu_impostor_destroy(shared);
        return false;
    }
    model->impostor = shared;
    return true;
}

static bool fill_view(bough_gpu_forest *woods, forest_view *view, const bough_forest_view *from, float season,
                      size_t *count, bough_error *error) {
    bough_draw_lists lists = bough_cull(view->culler, from);
    glBindBuffer(GL_ARRAY_BUFFER, view->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(lists.tree_count * sizeof *lists.trees), lists.trees,
                 GL_STREAM_DRAW);
    for (*count = 0; *count < lists.list_count; ++*count) {
        const bough_draw_list *list = &lists.lists[*count];
        const forest_model *model = &woods->models[list->model];
        uint32_t species = bough_forest_model_at(woods->forest, list->model).species;
        bool is_mesh = list->lod < woods->ladders[species].mesh_count;
        if (!(is_mesh ? need_mesh(woods, list, species, error)
                      : need_impostor(woods, list->model, species, error))) {
            return false;
        }
        view->draws[*count] = (bough_instance){
            .model = is_mesh ? &model->meshes[list->lod] : NULL,
            .impostor = is_mesh ? NULL : model->impostor,
            .fit = model->fit,
            .material = &woods->materials[species],
            .season = bough_seed_season(woods->seeds[species], season),
            .wind_quality = BOUGH_WIND_LEAVES,
            .copies = {view->buffer, list->first, list->count},
        };
    }
    return true;
}

/* The part of the forest round where the camera looks. */
static bough_bounds shaded_part(const bough_bounds *forest, const bough_camera *camera) {
    float reach = fmaxf(SHADOW_METRES, SHADOW_EYE_HEIGHTS * camera->eye[1]);
    const float ahead[3] = {-sinf(camera->azimuth), 0, -cosf(camera->azimuth)};
    float lead = 0.7f * reach * cosf(camera->pitch);
    bough_bounds part = *forest;
    for (int axis = 0; axis < 3; axis += 2) {
        float middle = camera->eye[axis] + lead * ahead[axis];
        part.min[axis] = glm_clamp(middle - reach, forest->min[axis], forest->max[axis]);
        part.max[axis] = glm_clamp(middle + reach, forest->min[axis], forest->max[axis]);
    }
    return part;
}

/* The matrix that takes a box to clip space. */
static void frame_box(const bough_bounds *box, float matrix[16]) {
    memset(matrix, 0, 16 * sizeof *matrix);
    for (size_t axis = 0; axis < 3; axis++) {
        matrix[5 * axis] = 2 / fmaxf(box->max[axis] - box->min[axis], 1);
        matrix[12 + axis] = -1 - box->min[axis] * matrix[5 * axis];
    }
    matrix[15] = 1;
}

bool bough_gpu_forest_stage(bough_gpu_forest *woods, bough_render_scene *scene, float height, float season,
                            bough_error *error) {
    const bough_camera *camera = &scene->camera;
    bough_forest_view seen = {.eye = {camera->eye[0], camera->eye[1], camera->eye[2]},
                              .focal_pixels = height / (camera->window[3] - camera->window[2])};
    bough_forest_view casting = seen;
    casting.focal_pixels *= SHADOW_DETAIL;
    bough_camera_view_projection(camera, seen.view_projection);
    woods->casters.box = shaded_part(&woods->info.bounds, camera);
    woods->casters.instances = woods->views[CASTING].draws;
    frame_box(&woods->casters.box, casting.view_projection);
    scene->instances = woods->views[SEEN].draws;
    scene->casters = &woods->casters;
    woods->casters.instance_count = 0;
    return fill_view(woods, &woods->views[SEEN], &seen, season, &scene->instance_count, error) &&
           fill_view(woods, &woods->views[CASTING], &casting, season, &woods->casters.instance_count, error);
}
