#include "compiler/impostor/bake.h"

#include "compiler/image/mips.h"
#include "compiler/image/workers.h"
#include "compiler/impostor/views.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/base/vector.h"
#include "runtime/lod/lods.h"

#include <stdlib.h>

/* The outermost views look up, and the next are level. impostor_quad.glsl has the same number. */
#define DROP (2.0f / 7)
#define SIZE_STEP (BOUGH_IMPOSTOR_GRID << (BOUGH_IMPOSTOR_MIPS - 1))
#define USUAL_SUN 0.6f /* the sine of its height */
#define LARGEST_SIZE 2048

typedef struct bakery {
    const bough_impostor_job *job;
    bough_views views;
    bough_impostor *impostor;
} bakery;

/* The grid is the upper half of an octahedron, seen from above and turned to fill a square. */
static vec3s direction_of(uint32_t view) {
    uint32_t row = view / BOUGH_IMPOSTOR_GRID;
    float u = (float)(view % BOUGH_IMPOSTOR_GRID) / (BOUGH_IMPOSTOR_GRID - 1);
    float v = (float)row / (BOUGH_IMPOSTOR_GRID - 1);
    float x = u - v;
    float z = u + v - 1;
    return glms_vec3_normalize(v3(x, 1 - fabsf(x) - fabsf(z) - DROP, z));
}

static bool draw_views(void *job, uint32_t first, uint32_t step, bough_error *error) {
    bough_views *views = &((bakery *)job)->views;
    for (uint32_t i = first; i < BOUGH_IMPOSTOR_VIEWS; i += step) {
        if (!bough_canvas_create(&views->canvases[i], 2 * views->side, error)) {
            return false;
        }
        views->canvases[i].finds_wood = true;
        views->views[i] = bough_view_along(&views->frame, direction_of(i), 2 * views->side);
        bough_view_draw(&views->views[i], &views->figure, &views->canvases[i]);
    }
    return true;
}

static void retouch(const bough_impostor_params *params, vec3s eye, bough_texel_sums *texels, size_t count) {
    vec3s slope = glms_vec3_scale(glms_vec3_normalize(v3(eye.x, 0, eye.z)), params->retouch.contrast);
    slope.y = params->noon;
    for (bough_texel_sums *texel = texels; texel < texels + count; texel++) {
        texel->color = glms_vec3_mul(texel->color, v3_load(params->retouch.light));
        v3_store(texel->shadow, v3_step(v3_load(texel->shadow), slope, texel->covered));
        texel->shadow[3] -= USUAL_SUN * params->noon * texel->covered;
    }
}

static bool store_views(void *job, uint32_t first, uint32_t step, bough_error *error) {
    bakery *oven = job;
    uint32_t side = oven->views.side;
    bough_texel_sums *texels = bough_allocate(NULL, (size_t)side * side * 4 / 3, sizeof *texels, error);
    bool allocated = texels != NULL;
    for (uint32_t i = first; allocated && i < BOUGH_IMPOSTOR_VIEWS; i += step) {
        bough_views_resolve(&oven->views, i, texels);
        retouch(oven->job->params, oven->views.views[i].eye, texels, (size_t)side * side);
        bough_views_store(texels, i, side, oven->job->params->retouch.area, oven->impostor);
    }
    free(texels);
    return allocated;
}

static bough_impostor_info describe(const bough_impostor_job *job, const bough_views *views) {
    bough_skeleton skeleton = bough_tree_skeleton(job->tree);
    bough_impostor_info info = {.grid = BOUGH_IMPOSTOR_GRID,
                                .variant = job->variant,
                                .bounds = bough_tree_measure(job->tree).bounds,
                                .shape = bough_crown_shape_of(&skeleton),
                                .translucency = views->figure.sprites->translucency,
                                .blossom = views->figure.sprites->blossom,
                                .flatness = bough_figure_flatness(&views->figure),
                                .in_line = job->params->in_line};
    v3_store(info.centre, views->frame.centre);
    v3_store(info.radii, views->frame.radii);
    return info;
}

static bool bake(const bough_impostor_job *job, bakery *oven, bough_error *error) {
    oven->views.frame = bough_frame_round(&oven->views.figure);
    oven->impostor->info = describe(job, &oven->views);
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        if (!bough_mips_create(&oven->impostor->textures[role], job->size, job->size, BOUGH_IMPOSTOR_MIPS,
                               role == BOUGH_IMPOSTOR_COLOR, error)) {
            return false;
        }
    }
    return bough_workers_run(draw_views, oven, BOUGH_IMPOSTOR_VIEWS, error) &&
           bough_workers_run(store_views, oven, BOUGH_IMPOSTOR_VIEWS, error);
}

bool bough_impostor_bake(const bough_impostor_job *job, bough_impostor *impostor, bough_error *error) {
    *impostor = (bough_impostor){0};
    if (job->size == 0 || job->size % SIZE_STEP != 0 || job->size > LARGEST_SIZE) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "an impostor's size is %u; allowed is a multiple of %d up to %d", job->size,
                          SIZE_STEP, LARGEST_SIZE);
    }
    bakery oven = {.job = job, .views.side = job->size / BOUGH_IMPOSTOR_GRID, .impostor = impostor};
    bough_sprites sprites;
    bool baked = bough_sprites_create(&sprites, job->textures, job->card_pixels, job->card_pixels, error) &&
                 bough_figure_create(&oven.views.figure, job->tree, &job->mesh, &sprites, error) &&
                 bake(job, &oven, error);
    for (uint32_t i = 0; i < BOUGH_IMPOSTOR_VIEWS; i++) {
        bough_canvas_release(&oven.views.canvases[i]);
    }
    bough_figure_release(&oven.views.figure);
    bough_sprites_release(&sprites);
    return baked;
}

void bough_impostor_release(bough_impostor *impostor) {
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        bough_mips_release(&impostor->textures[role]);
    }
    *impostor = (bough_impostor){0};
}
