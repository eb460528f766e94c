/* Turns a view's samples into texels: what is seen there, and how the crown shades it. */
#include "compiler/impostor/views.h"
#include "runtime/base/vector.h"

#include <cglm/mat4.h>

#define SAMPLES 4
/* A surface must not shadow itself. Like the renderer's, this is a share of the tree's largest radius. */
#define SHADOW_BIAS 0.018f
#define LEVEL_SUN_WEIGHT 0.25f

/* The suns that each sample of a texel tries, and what a lit one adds to the texel's linear fit. */
typedef struct sky {
    uint32_t count;
    uint32_t views[BOUGH_IMPOSTOR_VIEWS];
    float biases[BOUGH_IMPOSTOR_VIEWS]; /* in samples */
    float weights[BOUGH_IMPOSTOR_VIEWS][4];
} sky;

/* A narrow frame crowds its views round the zenith. This is the sky that one stands for, against a ball's. */
static float sky_share(vec3s eye, vec3s radii) {
    float squeeze = glms_vec3_norm(glms_vec3_div(eye, radii));
    return squeeze * squeeze * squeeze * radii.x * radii.y * radii.z;
}

/* The views from the horizon up stand for the suns, and the fit is by least squares. */
static sky sky_of(const bough_views *views) {
    sky suns = {0};
    mat4 normal = GLM_MAT4_ZERO_INIT;
    for (uint32_t i = 0; i < BOUGH_IMPOSTOR_VIEWS; i++) {
        vec3s eye = views->views[i].eye;
        if (eye.y > -0.01f) {
            float weight = sky_share(eye, views->frame.radii) * (eye.y > 0.01f ? 1 : LEVEL_SUN_WEIGHT);
            float *terms = suns.weights[suns.count];
            memcpy(terms, (float[]){eye.x, eye.y, eye.z, 1}, sizeof suns.weights[0]);
            suns.biases[suns.count] =
                SHADOW_BIAS * glms_vec3_max(views->frame.radii) / glms_vec3_norm(views->views[i].columns[2]);
            suns.views[suns.count++] = i;
            for (int j = 0; j < 16; j++) {
                normal[j / 4][j % 4] += weight * terms[j / 4] * terms[j % 4] + (j % 5 == 0 ? 1e-3f : 0);
            }
            glm_vec3_scale(terms, weight, terms);
            terms[3] = weight;
        }
    }
    glm_mat4_inv(normal, normal);
    for (uint32_t i = 0; i < suns.count; i++) {
        vec4 terms;
        memcpy(terms, suns.weights[i], sizeof terms);
        glm_mat4_mulv(normal, terms, terms);
        memcpy(suns.weights[i], terms, sizeof terms);
    }
    return suns;
}

typedef struct point {
    vec3s position;
    uint32_t triangle;
} point;

/* The texel's points share the suns out among them. */
static void add_shadow(const bough_views *views, const sky *suns, const point *points, uint32_t count,
                       bough_texel_sums *texel) {
    for (uint32_t i = 0, next = 0; i < suns->count; i++, next = next + 1 < count ? next + 1 : 0) {
        uint32_t sun = suns->views[i];
        float lit = (float)(count * bough_view_reaches(&views->views[sun], &views->canvases[sun],
                                                       points[next].position, points[next].triangle,
                                                       suns->biases[i]));
        for (int j = 0; j < 4; j++) {
            texel->shadow[j] += lit * suns->weights[i][j];
        }
    }
}

static void add_surface(const bough_figure *figure, const bough_canvas *canvas, size_t at,
                        bough_texel_sums *texel) {
    uint32_t id = canvas->raster.samples[at].triangle;
    const bough_figure_vertex *corner = bough_figure_corner(figure, id, 0);
    vec3s color = figure->sprites->bark_color;
    vec3s normal = glms_vec3_add(corner->normal, bough_figure_corner(figure, id, 1)->normal);
    if (id >= figure->bark_triangles) {
        size_t index = bough_sprite_start(corner) + canvas->texels[at];
        color = figure->sprites->looks[index].color;
        texel->leaves += figure->sprites->looks[index].leaf;
    }
    texel->covered++;
    texel->color = glms_vec3_add(texel->color, color);
    texel->normal = v3_step(texel->normal, normal, 0.5f);
    texel->depth += canvas->raster.samples[at].height / (float)canvas->raster.width;
    texel->occlusion += (float)corner->occlusion[0] / 255;
}

static bough_texel_sums resolve_texel(const bough_views *views, const sky *suns, uint32_t view, uint32_t left,
                                      uint32_t top) {
    const bough_canvas *canvas = &views->canvases[view];
    bough_texel_sums texel = {0};
    point points[SAMPLES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        uint32_t x = left + i % 2;
        uint32_t y = top + i / 2;
        size_t at = (size_t)y * canvas->raster.width + x;
        if (canvas->raster.samples[at].triangle != BOUGH_RASTER_EMPTY) {
            add_surface(&views->figure, canvas, at, &texel);
            texel.bare += (float)(canvas->wood[at] != 0);
            texel.bark += (float)(canvas->wood[at] & BOUGH_SAMPLE_BARK);
            vec3s seen = v3((float)x + 0.5f, (float)y + 0.5f, canvas->raster.samples[at].height);
            points[count++] =
                (point){bough_view_unproject(&views->views[view], seen), canvas->raster.samples[at].triangle};
        }
    }
    if (count > 0) {
        add_shadow(views, suns, points, count, &texel);
    }
    return texel;
}

void bough_views_resolve(const bough_views *views, uint32_t view, bough_texel_sums *texels) {
    sky suns = sky_of(views);
    for (uint32_t y = 0; y < views->side; y++) {
        for (uint32_t x = 0; x < views->side; x++) {
            *texels++ = resolve_texel(views, &suns, view, 2 * x, 2 * y);
        }
    }
}
