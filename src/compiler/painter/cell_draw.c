/* Rasterises a model, shades what is in front and averages the samples into texels. */
#include "compiler/painter/cell.h"

#include <float.h>

#define SAMPLE_SHARE (1.0f / (BOUGH_CELL_SAMPLES * BOUGH_CELL_SAMPLES))
#define SHADOW_TAPS 12
#define SEASON_RANDOM 60

typedef struct scene {
    bough_cell *cell;
    const bough_sprig_mesh *model;
    const bough_spray_params *spray;
    float origin[2]; /* in samples */
    float scale[2];
} scene;

/* One triangle of the model, ready to draw or shade. */
typedef struct facet {
    const bough_sprig_mesh_quad *quad;
    const bough_sprig_mesh_vertex *vertices;
    bough_raster_triangle triangle;
    bough_matter matter;
    float lift;
    uint32_t id;
} facet;

/* Flowers go behind leaves, which then have no holes once the flowers fall. */
static float layer_of(const scene *in, bough_matter matter) {
    float apart = in->spray->length * 4;
    if (matter == BOUGH_MATTER_TWIG) {
        return in->spray->twigs_on_top ? apart : 0;
    }
    return matter == BOUGH_MATTER_FLOWER ? -apart : 0;
}

static facet facet_of(const scene *in, uint32_t id) {
    facet made = {.quad = (const bough_sprig_mesh_quad *)in->model->quads.items + id / 2, .id = id};
    made.vertices = (const bough_sprig_mesh_vertex *)in->model->vertices.items + made.quad->first + id % 2;
    if (made.quad->leaf) {
        made.matter = made.quad->leaf->brush->flower ? BOUGH_MATTER_FLOWER : BOUGH_MATTER_LEAF;
    }
    made.lift = layer_of(in, made.matter);
    for (int i = 0; i < 3; i++) {
        vec3s position = made.vertices[i].position;
        made.triangle.corners[i][0] = in->origin[0] + position.x * in->scale[0];
        made.triangle.corners[i][1] = in->origin[1] - position.y * in->scale[1];
        made.triangle.corners[i][2] = position.z + made.lift;
    }
    return made;
}

static float place_on(const facet *face, const float weights[3], int axis) {
    const bough_sprig_mesh_vertex *corner = face->vertices;
    return corner[0].at[axis] * weights[0] + corner[1].at[axis] * weights[1] +
           corner[2].at[axis] * weights[2];
}

static bool is_solid(const void *user, const float weights[3]) {
    const facet *face = user;
    return bough_brush_at(face->quad->leaf->brush, place_on(face, weights, 0), place_on(face, weights, 1))
        ->solid;
}

static void add_sample(bough_cell_texel *texel, bough_matter matter, vec3s color, vec3s normal) {
    texel->cover[matter] += SAMPLE_SHARE;
    texel->color[matter] = bough_moved(texel->color[matter], color, SAMPLE_SHARE);
    texel->normal[0] += normal.x * SAMPLE_SHARE;
    texel->normal[1] += normal.y * SAMPLE_SHARE;
}

static void shade_twig(bough_cell_texel *texel, const facet *face, const float weights[3]) {
    float across = place_on(face, weights, 0);
    float light = 0.9f + 0.35f * place_on(face, weights, 1) - 0.25f * across * across;
    add_sample(texel, BOUGH_MATTER_TWIG, glms_vec3_scale(face->quad->twig->color, light),
               glms_vec3_scale(face->vertices[0].side, across * 0.75f));
}

static void shade_leaf(bough_cell_texel *texel, const facet *face, const float weights[3]) {
    const bough_laid_leaf *leaf = face->quad->leaf;
    float x = place_on(face, weights, 0);
    float y = place_on(face, weights, 1);
    const bough_brush_texel *paint = bough_brush_at(leaf->brush, x, y);
    vec3s normal = glms_vec3_scale(face->vertices[0].normal, weights[0]);
    normal = bough_moved(bough_moved(normal, face->vertices[1].normal, weights[1]), face->vertices[2].normal,
                         weights[2]);
    vec3s side = face->vertices[1].side;
    normal =
        bough_moved(bough_moved(normal, glms_vec3_cross(normal, side), paint->tilt[1]), side, paint->tilt[0]);
    vec3s color = glms_vec3_mul(paint->color, leaf->tint);
    if (face->vertices[1].normal.z < 0 && !leaf->brush->flower) {
        color = glms_vec3_adds(glms_vec3_scale(color, 1.1f), color.y * 0.2f); /* undersides are paler */
    }
    add_sample(texel, face->matter, color, glms_vec3_scale_as(normal, normal.z < 0 ? -1.0f : 1.0f));
    texel->translucency += paint->translucency * SAMPLE_SHARE;
    texel->distance += sqrtf(x * x + y * y) / leaf->brush->high[1] * SAMPLE_SHARE;
    texel->random = bough_hash_unit(bough_hash_pair(leaf->key, SEASON_RANDOM));
}

/* Also leaves the height of the texel's top leaf in `scratch`. */
static void resolve_texel(const scene *in, uint32_t column, uint32_t row, facet *face) {
    bough_cell *cell = in->cell;
    bough_cell_texel texel = {0};
    float top = -FLT_MAX;
    for (uint32_t y = row * BOUGH_CELL_SAMPLES; y < (row + 1) * BOUGH_CELL_SAMPLES; y++) {
        for (uint32_t x = column * BOUGH_CELL_SAMPLES; x < (column + 1) * BOUGH_CELL_SAMPLES; x++) {
            bough_raster_sample sample = cell->raster.samples[(size_t)y * cell->raster.width + x];
            if (sample.triangle == BOUGH_RASTER_EMPTY) {
                continue;
            }
            if (sample.triangle != face->id) {
                *face = facet_of(in, sample.triangle);
            }
            float weights[3];
            bough_raster_weights(&face->triangle, x, y, weights);
            (face->quad->leaf ? shade_leaf : shade_twig)(&texel, face, weights);
            top = face->matter == BOUGH_MATTER_LEAF ? glm_max(top, sample.height) : top;
        }
    }
    cell->texels[(size_t)row * cell->width + column] = texel;
    cell->scratch[(size_t)row * cell->width + column] = top;
}

/* The share of nearby leaves that stand above this texel. A slope along one leaf does not count. */
static float occlusion(const bough_cell *cell, uint32_t column, uint32_t row, float texel_size) {
    static const int taps[SHADOW_TAPS][2] = {{2, 0},  {-1, 2}, {-1, -2}, {3, 3}, {-4, 1}, {1, -4},
                                             {-3, 5}, {6, -2}, {-5, -5}, {2, 8}, {8, 3},  {-9, -1}};
    int stride = (int)(cell->width + cell->height) / 1024 + 1;
    float own = cell->scratch[(size_t)row * cell->width + column];
    float sum = 0;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        uint32_t x = column + (uint32_t)(taps[i][0] * stride);
        uint32_t y = row + (uint32_t)(taps[i][1] * stride);
        if (x < cell->width && y < cell->height) {
            float rise = glm_max(cell->scratch[(size_t)y * cell->width + x] - own, 0) / texel_size;
            sum += glm_clamp_zo((rise / (float)stride - (1.05f + 0.3f * (float)i)) * 0.25f);
        }
    }
    return sum / SHADOW_TAPS;
}

static void cast_shadows(const scene *in) {
    bough_cell *cell = in->cell;
    for (uint32_t row = 0; row < cell->height; row++) {
        for (uint32_t column = 0; column < cell->width; column++) {
            bough_cell_texel *texel = &cell->texels[(size_t)row * cell->width + column];
            if (texel->cover[BOUGH_MATTER_LEAF] > 0) {
                float hidden = occlusion(cell, column, row, BOUGH_CELL_SAMPLES / in->scale[1]);
                float light = 1 - in->spray->shade * glm_min(hidden * 1.8f, 1);
                texel->color[BOUGH_MATTER_LEAF] = glms_vec3_scale(texel->color[BOUGH_MATTER_LEAF], light);
                texel->translucency *= light;
            }
        }
    }
}

void bough_cell_draw(bough_cell *cell, const bough_sprig_mesh *model, const bough_spray_params *spray,
                     float zoom) {
    float density = zoom * BOUGH_CELL_SAMPLES / spray->length;
    scene in = {
        cell,
        model,
        spray,
        {(float)cell->raster.width / 2, (float)(cell->height - cell->margin) * BOUGH_CELL_SAMPLES},
        {(float)(cell->width - 2 * cell->margin) * density / spray->aspect,
         (float)(cell->height - 2 * cell->margin) * density},
    };
    bough_raster_clear(&cell->raster);
    for (uint32_t id = 0; id < model->quads.count * 2; id++) {
        facet face = facet_of(&in, id);
        bough_raster_draw(&cell->raster, &face.triangle, id, face.quad->leaf ? is_solid : NULL, &face);
    }
    facet last = {.id = BOUGH_RASTER_EMPTY};
    for (uint32_t row = 0; row < cell->height; row++) {
        for (uint32_t column = 0; column < cell->width; column++) {
            resolve_texel(&in, column, row, &last);
        }
    }
    cast_shadows(&in);
}
