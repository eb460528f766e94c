#include "compiler/lod/shading.h"

#include "runtime/base/hash.h"
#include "runtime/base/vector.h"

#define OVERHEAD_REACH 0.13f /* of the tree's height */
#define OVERHEAD_TAPS 8
#define GOLDEN_ANGLE 2.39996f
/* The renderer's blur in a map of 512 texels, as a share of the frame's largest radius, and its least. */
#define BLUR 0.006f
#define LEAST_BLUR 0.02f

void bough_sun_draw(bough_sun *sun, const bough_frame *frame, vec3s toward, const bough_figure *figure) {
    sun->blur = glm_max(BLUR * glms_vec3_max(frame->radii), LEAST_BLUR);
    sun->map.depth_map = true;
    sun->view = bough_view_from(frame, toward, sun->map.raster.width);
    bough_view_draw(&sun->view, figure, &sun->map);
}

static int reaches(const bough_sun *sun, vec3s point) {
    return bough_view_reaches(&sun->view, &sun->map, point, BOUGH_RASTER_EMPTY, 0.7f);
}

void bough_find_open_sky(bough_sun *scratch, const bough_frame *frame, bough_figure *figure) {
    bough_sun_draw(scratch, frame, v3(0, 1, 0), figure);
    vec3s taps[OVERHEAD_TAPS];
    for (int i = 0; i < OVERHEAD_TAPS; i++) {
        float turn = GOLDEN_ANGLE * (float)i;
        taps[i] = glms_vec3_scale(v3(cosf(turn), 0.7f, sinf(turn)),
                                  OVERHEAD_REACH * figure->bounds.max[1] * ((float)i + 1) / OVERHEAD_TAPS);
    }
    for (bough_figure_vertex *vertex = figure->vertices; vertex < figure->vertices + figure->vertex_count;
         vertex++) {
        int open = 0;
        for (int i = 0; i < OVERHEAD_TAPS; i++) {
            open += reaches(scratch, glms_vec3_add(vertex->position, taps[i]));
        }
        vertex->overhead = (float)open / OVERHEAD_TAPS;
    }
}

static vec3s random_direction(uint32_t random) {
    vec3s place = v3(bough_hash_unit(random), bough_hash_unit(random << 10), bough_hash_unit(random << 20));
    return v3_unit_or(glms_vec3_subs(place, 0.5f), v3(0, 1, 0));
}

static vec3s facing(vec3s normal, vec3s toward) {
    return glms_vec3_dot(normal, toward) < 0 ? glms_vec3_negate(normal) : normal;
}

static void add_leaf(const bough_figure *figure, const bough_canvas *canvas, size_t at, vec3s eye,
                     bough_spot *seen) {
    uint32_t triangle = canvas->raster.samples[at].triangle;
    const bough_figure_vertex *quad[3];
    for (uint32_t i = 0; i < 3; i++) {
        quad[i] = bough_figure_corner(figure, triangle, i);
    }
    float rows = quad[0]->leaf[3] > BOUGH_LEAF_CLUMP ? quad[0]->texcoord[1] : 1;
    float scatter = glm_min(rows - 1, 1);
    float area = glms_vec3_distance(quad[0]->position, quad[1]->position) *
                 glms_vec3_distance(quad[0]->position, quad[2]->position);
    uint32_t random = bough_hash((uint32_t)at);
    bough_lit_surface *surface = &seen->surface;
    vec3s any_face = glms_vec3_normalize(glms_vec3_add(eye, random_direction(random)));
    vec3s face = glms_vec3_normalize(glms_vec3_lerp(surface->face, any_face, scatter));
    vec3s normal = v3_step(surface->normal, facing(face, surface->normal), 0.54f * scatter);
    seen->extent = (rows - 1) * sqrtf(area) / rows;
    seen->position = v3_step(seen->position, random_direction(bough_hash(random)), 0.2f * seen->extent);
    seen->position = v3_step(seen->position, eye, figure->def.leaf_depth * seen->extent);
    surface->albedo = figure->sprites->looks[bough_sprite_start(quad[0]) + canvas->texels[at]].color;
    surface->normal = glms_vec3_normalize(normal);
    surface->face = face;
    surface->roughness = 0.5f;
    surface->translucency = figure->sprites->translucency;
    surface->overhead = (surface->overhead * 3 + bough_figure_corner(figure, triangle + 1, 2)->overhead) / 4;
    surface->leaf = true;
    seen->lift = 1 + 2.2f * bough_hash_unit(bough_hash(~random));
    seen->tap = random_direction(bough_hash(random + 1));
}

bough_spot bough_spot_at(const bough_figure *figure, const bough_view *view, const bough_canvas *canvas,
                         uint32_t x, uint32_t y) {
    const bough_raster *raster = &canvas->raster;
    size_t at = (size_t)y * raster->width + x;
    bough_raster_sample sample = raster->samples[at];
    bough_spot seen = {.surface = {.albedo = figure->sprites->bark_color,
                                   .face = facing(bough_figure_face(figure, sample.triangle), view->eye),
                                   .roughness = figure->sprites->bark_roughness},
                       .lift = 1.5f,
                       .position =
                           bough_view_unproject(view, v3((float)x + 0.5f, (float)y + 0.5f, sample.height))};
    for (uint32_t i = 0; i < 3; i++) {
        const bough_figure_vertex *corner = bough_figure_corner(figure, sample.triangle, i);
        seen.surface.normal = glms_vec3_add(seen.surface.normal, corner->normal);
        seen.surface.occlusion += (float)corner->occlusion[0] / (3 * 255);
        seen.surface.overhead += corner->overhead / 3;
    }
    seen.surface.normal = glms_vec3_normalize(seen.surface.normal);
    if (sample.triangle >= figure->bark_triangles) {
        add_leaf(figure, canvas, at, view->eye, &seen);
    }
    return seen;
}

float bough_sun_at(const bough_sun *sun, const bough_spot *spot) {
    vec3s sunward = spot->surface.leaf ? facing(spot->surface.face, sun->view.eye) : spot->surface.normal;
    vec3s place = v3_step(spot->position, sunward, spot->lift * sun->blur);
    vec3s tap = glms_vec3_scale(glms_vec3_cross(spot->tap, sun->view.eye), 0.7f * sun->blur);
    return 0.5f * (float)(reaches(sun, glms_vec3_add(place, tap)) + reaches(sun, glms_vec3_sub(place, tap)));
}
