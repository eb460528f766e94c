#include "compiler/lod/view.h"

#include "compiler/lod/clump.h"
#include "compiler/lod/turned.h"
#include "runtime/base/hash.h"
#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

#define NO_TEXEL UINT32_MAX

/* A quad in the raster. Rays are parallel, so it is a parallelogram, and all across it is linear. */
typedef struct card {
    vec3s corner;
    vec3s across;
    vec3s along;
    float texel[2]; /* at the corner, counted through all repeats of the sprite */
    float texel_span[2];
    float rise[3]; /* above the ground at the corner, and its change across and along */
    const bough_sprite_texel *sprite;
    bough_scatter scatter;
    uint32_t id;
    uint8_t facing;
    uint8_t layers; /* of sprites, each half a sprite right of or below another */
} card;

bool bough_canvas_create(bough_canvas *canvas, uint32_t side, bough_error *error) {
    size_t count = (size_t)side * side;
    *canvas = (bough_canvas){{bough_allocate(NULL, count, sizeof(bough_raster_sample), error), side, side},
                             bough_allocate(NULL, count, sizeof *canvas->texels, error),
                             bough_allocate(NULL, count, sizeof *canvas->wood, error),
                             bough_allocate(NULL, count, sizeof *canvas->bark_heights, error),
                             false,
                             false};
    return canvas->raster.samples && canvas->texels && canvas->wood && canvas->bark_heights;
}

void bough_canvas_release(bough_canvas *canvas) {
    free(canvas->raster.samples);
    free(canvas->texels);
    free(canvas->wood);
    free(canvas->bark_heights);
    *canvas = (bough_canvas){0};
}

bough_view bough_view_along(const bough_frame *frame, vec3s toward, uint32_t side) {
    vec3s right = bough_right_of(toward);
    const vec3s axes[3] = {right, glms_vec3_cross(right, toward), toward};
    float half = (float)side / 2;
    bough_view view = {.eye = glms_vec3_normalize(glms_vec3_mul(toward, frame->radii))};
    for (int i = 0; i < 3; i++) {
        view.rows[i] = glms_vec3_div(glms_vec3_scale(axes[i], half), frame->radii);
        view.columns[i] = glms_vec3_mul(glms_vec3_scale(axes[i], 1 / half), frame->radii);
        view.offset.raw[i] = half - glms_vec3_dot(view.rows[i], frame->centre);
    }
    return view;
}

/* Most triangles of a twig fall between the samples. */
static bool misses_samples(const bough_raster_triangle *triangle, int axis) {
    int first = (int)(triangle->corners[0][axis] + 0.5f);
    return (int)(triangle->corners[1][axis] + 0.5f) == first &&
           (int)(triangle->corners[2][axis] + 0.5f) == first;
}

static void draw_bark(const bough_view *view, const bough_figure *figure, bough_canvas *canvas) {
    for (uint32_t id = 0; id < figure->bark_triangles; id++) {
        bough_raster_triangle triangle;
        float(*at)[3] = triangle.corners;
        for (uint32_t i = 0; i < 3; i++) {
            v3_store(at[i], bough_view_project(view, bough_figure_corner(figure, id, i)->position));
        }
        bool front =
            (at[1][0] - at[0][0]) * (at[2][1] - at[0][1]) < (at[1][1] - at[0][1]) * (at[2][0] - at[0][0]);
        if (front && !misses_samples(&triangle, 0) && !misses_samples(&triangle, 1)) {
            bough_raster_draw(&canvas->raster, &triangle, id, NULL, NULL);
        }
    }
    for (size_t i = 0; i < (size_t)canvas->raster.width * canvas->raster.height; i++) {
        canvas->wood[i] = canvas->raster.samples[i].triangle == BOUGH_RASTER_EMPTY ? 0 : BOUGH_SAMPLE_BARK;
        canvas->bark_heights[i] = canvas->raster.samples[i].height;
    }
}

/* A quad's first triangle has the corner at its stalk end, the one across from that, and the one along. */
static card card_of(const bough_view *view, const bough_figure *figure, uint32_t id) {
    const bough_figure_vertex *corner = bough_figure_corner(figure, id, 0);
    const bough_figure_vertex *across = bough_figure_corner(figure, id, 1);
    const bough_figure_vertex *along = bough_figure_corner(figure, id, 2);
    vec3s start = bough_view_project(view, corner->position);
    return (card){
        start,
        glms_vec3_sub(bough_view_project(view, across->position), start),
        glms_vec3_sub(bough_view_project(view, along->position), start),
        {corner->texcoord[0] * BOUGH_SPRITE_SIDE, corner->texcoord[1] * BOUGH_SPRITE_SIDE},
        {(across->texcoord[0] - corner->texcoord[0]) * BOUGH_SPRITE_SIDE,
         (along->texcoord[1] - corner->texcoord[1]) * BOUGH_SPRITE_SIDE},
        {corner->position.y, across->position.y - corner->position.y, along->position.y - corner->position.y},
        figure->sprites->texels + bough_sprite_start(corner),
        bough_scatter_of(figure, corner, view->eye),
        id,
        (uint8_t)(254 * fabsf(glms_vec3_dot(bough_figure_face(figure, id), view->eye))),
        corner->leaf[3] > BOUGH_LEAF_CLUMP || bough_is_turned(figure, corner) ? 4 : 1};
}

/* The samples from `range[0]` up to `range[1]` lie between two places. */
static void samples_between(float low, float high, uint32_t side, uint32_t range[2]) {
    range[0] = (uint32_t)(int32_t)glm_clamp(low + 0.5f, 0, (float)side);
    range[1] = (uint32_t)(int32_t)glm_clamp(high + 0.5f, 0, (float)side);
}

/* Narrows a stretch of a row to where `start + x * step` is from 0 to 1. */
static void narrow(float stretch[2], float start, float per_step) {
    float one = -start * per_step;
    float other = one + per_step;
    stretch[0] = glm_max(stretch[0], glm_min(one, other));
    stretch[1] = glm_min(stretch[1], glm_max(one, other));
}

/* Alpha to coverage fills a pixel's four samples in a fixed order, so faint cards hide each other and do not
 * add up. The rounding is that of coverage() in cutout.glsl. */
static uint8_t alpha_needed(const bough_canvas *canvas, uint32_t x, uint32_t y, uint32_t random) {
    return (uint8_t)(canvas->depth_map ? 64 + random % 128 : 64 * (x % 2 + 2 * (y % 2)) + 16 + random % 32);
}

static bool has_sprite(const card *quad, const float corner[2]) {
    return quad->scatter.density > 0
               ? bough_scatter_has_sprite(&quad->scatter, corner)
               : bough_clump_has_sprite(corner, quad->texel_span[0] / BOUGH_SPRITE_SIDE);
}

/* The texel of a card's layer, within its sprite, or NO_TEXEL. This follows clump.glsl and tile_place(). */
static uint32_t texel_of_layer(const card *quad, const int32_t texel[2], uint32_t layer) {
    uint32_t place[2];
    float corner[2];
    for (int axis = 0; axis < 2; axis++) {
        int32_t shift = (int32_t)(layer >> axis & 1) * BOUGH_SPRITE_SIDE / 2;
        place[axis] = (uint32_t)(texel[axis] - shift);
        corner[axis] = (float)(((texel[axis] - shift) & -BOUGH_SPRITE_SIDE) + shift) / BOUGH_SPRITE_SIDE;
    }
    if (quad->layers > 1 && !has_sprite(quad, corner)) {
        return NO_TEXEL;
    }
    uint32_t index = place[1] % BOUGH_SPRITE_SIDE * BOUGH_SPRITE_SIDE + place[0] % BOUGH_SPRITE_SIDE;
    uint32_t tile = place[0] / BOUGH_SPRITE_SIDE + 64 * (place[1] / BOUGH_SPRITE_SIDE) + 4096 * layer;
    if (tile == 0) {
        return index;
    }
    uint32_t mirror = (tile + 16384 * quad->id) * BOUGH_HASH_STEP >> 30;
    return index ^
           ((mirror & 1) * (BOUGH_SPRITE_SIDE - 1) + mirror / 2 * (BOUGH_SPRITE_TEXELS - BOUGH_SPRITE_SIDE));
}

static void draw_sample(const card *quad, const int32_t texel[2], size_t at, float height, uint8_t needed,
                        bough_canvas *canvas) {
    for (uint32_t layer = 0; layer < quad->layers; layer++) {
        uint32_t index = texel_of_layer(quad, texel, layer);
        bough_sprite_texel seen = index == NO_TEXEL ? (bough_sprite_texel){0} : quad->sprite[index];
        bool twig = seen.twig > needed;
        bool solid = canvas->depth_map ? seen.shadow > needed
                                       : twig | ((seen.alpha > needed) & (quad->facing > seen.least_facing));
        if (twig & (height > canvas->bark_heights[at])) {
            canvas->wood[at] = BOUGH_SAMPLE_TWIG;
        }
        if (solid & (height > canvas->raster.samples[at].height)) {
            canvas->raster.samples[at] = (bough_raster_sample){height, quad->id};
            canvas->texels[at] = (uint16_t)index;
        }
    }
}

/* `start` holds the shares across and along the card at the row's left end, and `step` their change. */
static void draw_row(const card *quad, const float start[2], const float step[2], const uint32_t range[2],
                     uint32_t y, bough_canvas *canvas) {
    for (uint32_t x = range[0]; x < range[1]; x++) {
        size_t at = (size_t)y * canvas->raster.width + x;
        float across = start[0] + ((float)x + 0.5f) * step[0];
        float along = start[1] + ((float)x + 0.5f) * step[1];
        float height = quad->corner.z + across * quad->across.z + along * quad->along.z;
        bool buried = quad->rise[0] + across * quad->rise[1] + along * quad->rise[2] < 0;
        if (buried || (!canvas->finds_wood && height <= canvas->raster.samples[at].height)) {
            continue;
        }
        const int32_t texel[2] = {(int32_t)(quad->texel[0] + across * quad->texel_span[0]),
                                  (int32_t)(quad->texel[1] + along * quad->texel_span[1])};
        uint32_t random = ((uint32_t)at + 7919 * quad->id) * BOUGH_HASH_STEP >> 16;
        draw_sample(quad, texel, at, height, alpha_needed(canvas, x, y, random), canvas);
    }
}

static float off_zero(float value) {
    return fabsf(value) > 1e-6f ? value : 1e-6f;
}

static void draw_card(const card *quad, bough_canvas *canvas) {
    float area = quad->across.x * quad->along.y - quad->across.y * quad->along.x;
    if (!(fabsf(area) > 1e-4f)) {
        return;
    }
    const float step[2] = {off_zero(quad->along.y / area), off_zero(-quad->across.y / area)};
    const float per_step[2] = {1 / step[0], 1 / step[1]};
    const float down[2] = {-quad->along.x / area, quad->across.x / area};
    uint32_t side = canvas->raster.width;
    uint32_t rows[2];
    samples_between(quad->corner.y + glm_min(quad->across.y, 0) + glm_min(quad->along.y, 0),
                    quad->corner.y + glm_max(quad->across.y, 0) + glm_max(quad->along.y, 0), side, rows);
    for (uint32_t y = rows[0]; y < rows[1]; y++) {
        float start[2];
        float stretch[2] = {0, (float)side};
        for (int i = 0; i < 2; i++) {
            start[i] = ((float)y + 0.5f - quad->corner.y) * down[i] - quad->corner.x * step[i];
            narrow(stretch, start[i], per_step[i]);
        }
        uint32_t range[2];
        samples_between(stretch[0], stretch[1], side, range);
        draw_row(quad, start, step, range, y, canvas);
    }
}

void bough_view_draw(const bough_view *view, const bough_figure *figure, bough_canvas *canvas) {
    bough_raster_clear(&canvas->raster);
    draw_bark(view, figure, canvas);
    for (uint32_t id = figure->bark_triangles; id < figure->triangle_count; id += 2) {
        card quad = card_of(view, figure, id);
        /* As in edge_on_fade(), a clump lasts longer. */
        quad.facing = (uint8_t)glm_min((float)quad.facing * (quad.layers > 1 ? 2.8f : 1), 254);
        draw_card(&quad, canvas);
    }
}
