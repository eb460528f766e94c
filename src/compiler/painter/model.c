#include "compiler/painter/model.h"

/* What a random number is for; apart from those of the leaf's layout. */
enum {
    ROCK = 50,
    WAG
};

typedef struct builder {
    bough_sprig_mesh *model;
    const bough_spray_params *spray;
    float turn; /* of the loop, in radians */
    float least_radius;
} builder;

/* A leaf's midrib at one height. */
typedef struct rib {
    vec3s point;
    vec3s axis;
    vec3s face;
} rib;

/* Loops, and is 0 at the start whatever the lag. */
static float wave(const builder *with, float lag) {
    return (sinf(with->turn + lag) - sinf(lag)) * 0.7f;
}

/* One smooth field moves twigs and leaves alike, so that they stay joined and the foot stays put. */
static vec3s swayed(const builder *with, vec3s point) {
    float x = point.x / with->spray->length;
    float y = point.y / with->spray->length;
    float reach = with->spray->sway * with->spray->length;
    point.x += reach * y * y * wave(with, -2 * y);
    point.y += reach * 2 * x * fabsf(x) * wave(with, 1.5f + 5 * y);
    return point;
}

/* Starts a ribbon of `count` quads, and returns its vertices. */
static bough_sprig_mesh_vertex *add_ribbon(bough_sprig_mesh *model, bough_sprig_mesh_quad quad,
                                           uint32_t count) {
    bough_sprig_mesh_vertex *vertices =
        (bough_sprig_mesh_vertex *)model->vertices.items + model->vertices.count;
    for (uint32_t i = 0; i < count; i++) {
        quad.first = (uint32_t)model->vertices.count + 2 * i;
        ((bough_sprig_mesh_quad *)model->quads.items)[model->quads.count++] = quad;
    }
    model->vertices.count += 2 * ((size_t)count + 1);
    return vertices;
}

/* Seen from one side only, a tube is a ribbon with round normals. */
static void add_twig(const builder *with, const bough_laid_twig *twig) {
    bough_sprig_mesh_vertex *vertex =
        add_ribbon(with->model, (bough_sprig_mesh_quad){.twig = twig}, BOUGH_TWIG_SEGMENTS);
    for (int i = 0; i <= BOUGH_TWIG_SEGMENTS; i++) {
        float along = (float)i / BOUGH_TWIG_SEGMENTS;
        vec3s run = glms_vec3_sub(twig->points[i + (i < BOUGH_TWIG_SEGMENTS)], twig->points[i - (i > 0)]);
        vec3s side = glms_vec3_normalize(bough_xyz(run.y, -run.x, 0));
        float radius = glm_max(twig->radius * (1 - 0.65f * along), with->least_radius);
        vec3s middle = swayed(with, twig->points[i]);
        for (int edge = -1; edge <= 1; edge += 2) {
            *vertex++ = (bough_sprig_mesh_vertex){
                bough_moved(middle, side, radius * (float)edge), {{0, 0, 1}}, side, {(float)edge, along}};
        }
    }
}

static rib fluttered(const builder *with, const bough_laid_leaf *leaf) {
    /* Long leaves swing through a smaller angle, or their tips would jump between frames. */
    float size = leaf->brush->high[1] * leaf->scale / with->spray->length;
    float flutter = glm_rad(with->spray->flutter);
    float rock = flutter * wave(with, GLM_PIf * bough_stray(leaf->key, ROCK));
    float wag = flutter * glm_min(0.35f, 0.05f / size) * wave(with, GLM_PIf * bough_stray(leaf->key, WAG));
    vec3s axis = glms_vec3_rotate(leaf->axis, wag, leaf->face);
    vec3s point = bough_moved(swayed(with, leaf->foot), axis, leaf->brush->low[1] * leaf->scale);
    return (rib){point, axis, glms_vec3_rotate(leaf->face, rock, axis)};
}

static rib advanced(rib from, const bough_laid_leaf *leaf, float distance) {
    vec3s side = glms_vec3_cross(from.axis, from.face);
    rib to = {bough_moved(from.point, from.axis, distance),
              glms_vec3_rotate(from.axis, -leaf->curl / BOUGH_BRUSH_BANDS, side), from.face};
    to.face = glms_vec3_rotate(glms_vec3_cross(side, to.axis), leaf->twist / BOUGH_BRUSH_BANDS, to.axis);
    return to;
}

/* Each half is a ribbon of its own, so that the fold is a sharp crease. */
static void add_leaf(const builder *with, const bough_laid_leaf *leaf) {
    const bough_brush *brush = leaf->brush;
    bough_sprig_mesh_vertex *halves[2];
    for (int half = 0; half < 2; half++) {
        halves[half] = add_ribbon(with->model, (bough_sprig_mesh_quad){.leaf = leaf}, BOUGH_BRUSH_BANDS);
    }
    float step = (brush->high[1] - brush->low[1]) / BOUGH_BRUSH_BANDS;
    float flat = cosf(leaf->fold);
    float rise = sinf(leaf->fold);
    rib at = fluttered(with, leaf);
    for (int edge = 0; edge <= BOUGH_BRUSH_BANDS; edge++) {
        float y = brush->low[1] + step * (float)edge;
        vec3s level = glms_vec3_cross(at.axis, at.face);
        for (int half = 0; half < 2; half++) {
            vec3s side = bough_moved(glms_vec3_scale(level, flat), at.face, half ? rise : -rise);
            vec3s normal = glms_vec3_cross(side, at.axis);
            float x = brush->edges[edge][half];
            *halves[half]++ = (bough_sprig_mesh_vertex){at.point, normal, side, {0, y}};
            *halves[half]++ =
                (bough_sprig_mesh_vertex){bough_moved(at.point, side, x * leaf->scale), normal, side, {x, y}};
        }
        at = advanced(at, leaf, step * leaf->scale);
    }
}

bool bough_sprig_mesh_build(bough_sprig_mesh *model, const bough_sprig *sprig, float phase,
                            float least_radius, bough_error *error) {
    size_t pairs =
        sprig->twigs.count * (BOUGH_TWIG_SEGMENTS + 1) + sprig->leaves.count * 2 * (BOUGH_BRUSH_BANDS + 1);
    model->vertices.count = 0;
    model->quads.count = 0;
    if (!bough_array_reserve(&model->vertices, 2 * pairs, sizeof(bough_sprig_mesh_vertex), NULL, error) ||
        !bough_array_reserve(&model->quads, pairs, sizeof(bough_sprig_mesh_quad), NULL, error)) {
        return false;
    }
    builder with = {model, sprig->spray, 2 * GLM_PIf * phase, least_radius};
    for (size_t i = 0; i < sprig->twigs.count; i++) {
        const bough_laid_twig *twig = (const bough_laid_twig *)sprig->twigs.items + i;
        if (twig->radius > 0) {
            add_twig(&with, twig);
        }
    }
    for (size_t i = 0; i < sprig->leaves.count; i++) {
        add_leaf(&with, (const bough_laid_leaf *)sprig->leaves.items + i);
    }
    return true;
}

void bough_sprig_mesh_release(bough_sprig_mesh *model) {
    bough_array_release(&model->vertices, NULL);
    bough_array_release(&model->quads, NULL);
}
