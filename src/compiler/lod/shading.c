#include "compiler/lod/shading.h"

#include "compiler/lod/turned.h"
#include "runtime/base/hash.h"
#include "runtime/base/vector.h"

#define OVERHEAD_REACH 0.13f /* of the tree's height */
#define OVERHEAD_TAPS 8
#define GOLDEN_ANGLE 2.39996f
/* The renderer's blur in a map of 512 texels, as a share of the frame's largest radius, and its least. */
#define BLUR 0.006f
#define LEAST_BLUR 0.02f

void bough_sun_draw(bough_sun *sun, const bough_frame *frame, vec3s toward, bough_figure *figure) {
    sun->blur = glm_max(BLUR * glms_vec3_max(frame->radii), LEAST_BLUR);
    sun->map.depth_map = true;
    sun->view = bough_view_from(frame, toward, sun->map.raster.width);
    bough_turn_clumps(figure, sun->view.eye);
    bough_view_draw(&sun->view, figure, &sun->map);
}

static int reaches(const bough_sun *sun, vec3s point) {
    return bough_view_reaches(&sun->view, &sun->map, point, BOUGH_RASTER_EMPTY, 0.7f);
}

void bough_find_open_sky(bough_sun *scratch, const bough_frame *frame, bough_figure *figure) {
    bough_sun_draw(scratch, frame, v3(0, 1, 0), figure);
    bough_turn_clumps(figure, v3(0, 0, 1));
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

/* As in lighting.glsl. */
static vec3s seen_face(vec3s eye, float flatness, vec3s point) {
    vec3s stretch = v3(1, flatness, 1);
    vec3s round = v3_step(point, glms_vec3_normalize(glms_vec3_mul(stretch, eye)), 1.01f);
    return glms_vec3_normalize(glms_vec3_mul(stretch, round));
}

/* How a clump's sprites stray from its card, as in shade() of tree.frag. */
typedef struct straying {
    float scatter; /* of their faces, from 0 to 1 */
    float weight;  /* of a face in the normal */
    float extent;  /* metres */
    float jitter;  /* of their places, as a share of that */
} straying;

static straying straying_of(const bough_figure *figure, uint32_t triangle) {
    const bough_figure_vertex *corner = bough_figure_corner(figure, triangle, 0);
    if (bough_is_turned(figure, corner)) {
        float own = figure->def.leaf_normal_card;
        return (straying){1, own / (1.001f - own), 1.5f * bough_turned_radius(figure, corner), 0.35f};
    }
    float rows = glm_max(bough_clump_size(corner), 1);
    float scatter = glm_min(rows - 1, 1);
    float area = glms_vec3_distance(corner->position, bough_figure_corner(figure, triangle, 1)->position) *
                 glms_vec3_distance(corner->position, bough_figure_corner(figure, triangle, 2)->position);
    return (straying){scatter, 0.54f * scatter, (rows - 1) * sqrtf(area) / rows, 0.2f};
}

static void add_leaf(const bough_figure *figure, const bough_canvas *canvas, size_t at, vec3s eye,
                     bough_spot *seen) {
    uint32_t triangle = canvas->raster.samples[at].triangle;
    size_t sprite = bough_sprite_start(bough_figure_corner(figure, triangle, 0));
    straying strays = straying_of(figure, triangle);
    uint32_t random = bough_hash((uint32_t)at);
    bough_lit_surface *surface = &seen->surface;
    vec3s any_face = seen_face(eye, figure->def.clump_flatness, random_direction(random));
    vec3s face = glms_vec3_normalize(glms_vec3_lerp(surface->face, any_face, strays.scatter));
    seen->extent = strays.extent;
    seen->position =
        v3_step(seen->position, random_direction(bough_hash(random)), strays.jitter * seen->extent);
    seen->position = v3_step(seen->position, eye, figure->def.leaf_depth * seen->extent);
    surface->albedo = figure->sprites->looks[sprite + canvas->texels[at]].color;
    surface->normal =
        glms_vec3_normalize(v3_step(surface->normal, facing(face, surface->normal), strays.weight));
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
