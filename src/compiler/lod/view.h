/* Draws a tree's mesh on the CPU, along parallel rays. */
#ifndef BOUGH_LOD_VIEW_H
#define BOUGH_LOD_VIEW_H

#include "compiler/image/raster.h"
#include "compiler/lod/sprites.h"
#include "runtime/base/vector.h"

#include <bough/mesh.h>

typedef struct bough_figure_vertex {
    vec3s position;
    vec3s normal;
    float texcoord[2];
    uint8_t occlusion[4];
    uint8_t leaf[4];
    vec3s pivot;    /* only if the clumps turn */
    float overhead; /* the share of open sky, once it has been found */
} bough_figure_vertex;

/* A mesh with only what drawing needs. */
typedef struct bough_figure {
    bough_figure_vertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t bark_vertices;
    uint32_t bark_triangles;
    bough_bounds bounds;
    bough_mesh_def def;
    const bough_sprites *sprites;
} bough_figure;

/* An ellipsoid round a tree. In its own space it is a ball of radius 1. */
typedef struct bough_frame {
    vec3s centre;
    vec3s radii;
} bough_frame;

/* From the tree's space to a square raster that the frame just fills: x, y and height, all in samples. */
typedef struct bough_view {
    vec3s rows[3];
    vec3s offset;
    vec3s columns[3]; /* the way back */
    vec3s eye;        /* unit, in the tree's space */
} bough_view;

/* What a sample shows once the leaves have gone. */
enum {
    BOUGH_SAMPLE_BARK = 1,
    BOUGH_SAMPLE_TWIG = 2
};

typedef struct bough_canvas {
    bough_raster raster;
    uint16_t *texels; /* within its sprite, where a card is in front */
    uint8_t *wood;    /* a BOUGH_SAMPLE_ value, or 0 */
    float *bark_heights;
    bool finds_wood; /* even behind leaves, which is slower */
    bool depth_map;  /* drawn as depth.frag does: one sample a pixel, and cards do not fade edge on */
} bough_canvas;

/* Release the figure whether or not it succeeds. */
bool bough_figure_create(bough_figure *figure, bough_tree *tree, const bough_mesh_def *def,
                         const bough_sprites *sprites, bough_error *error);
void bough_figure_release(bough_figure *figure);
bough_frame bough_frame_round(const bough_figure *figure);

/* The area of its cards from above over that from the side, within what clump_flatness allows. */
float bough_figure_flatness(const bough_figure *figure);

/* Likewise. */
bool bough_canvas_create(bough_canvas *canvas, uint32_t side, bough_error *error);
void bough_canvas_release(bough_canvas *canvas);

/* The right-hand side of a picture whose up is the nearest to Y. */
static inline vec3s bough_right_of(vec3s toward) {
    return v3_unit_or(v3(toward.z, 0, -toward.x), v3(1, 0, 0));
}

/* `toward` is a unit vector to the eye, in the frame's space. */
bough_view bough_view_along(const bough_frame *frame, vec3s toward, uint32_t side);

/* The same from a direction in the tree's space. */
static inline bough_view bough_view_from(const bough_frame *frame, vec3s toward, uint32_t side) {
    return bough_view_along(frame, glms_vec3_normalize(glms_vec3_div(toward, frame->radii)), side);
}

void bough_view_draw(const bough_view *view, const bough_figure *figure, bough_canvas *canvas);

static inline vec3s bough_view_project(const bough_view *view, vec3s point) {
    return (vec3s){{glms_vec3_dot(view->rows[0], point) + view->offset.x,
                    glms_vec3_dot(view->rows[1], point) + view->offset.y,
                    glms_vec3_dot(view->rows[2], point) + view->offset.z}};
}

static inline vec3s bough_view_unproject(const bough_view *view, vec3s seen) {
    vec3s point = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < 3; i++) {
        point = glms_vec3_muladds(view->columns[i], seen.raw[i] - view->offset.raw[i], point);
    }
    return point;
}

static inline const bough_figure_vertex *bough_figure_corner(const bough_figure *figure, uint32_t triangle,
                                                             uint32_t corner) {
    return &figure->vertices[figure->indices[(size_t)triangle * 3 + corner]];
}

/* Unit, or 0 for a triangle without area. */
static inline vec3s bough_figure_face(const bough_figure *figure, uint32_t triangle) {
    vec3s corner = bough_figure_corner(figure, triangle, 0)->position;
    return glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(bough_figure_corner(figure, triangle, 1)->position, corner),
                        glms_vec3_sub(bough_figure_corner(figure, triangle, 2)->position, corner)));
}

/* Uses a drawn view as a shadow map. A triangle does not shadow itself, nor what is within `bias` samples. */
static inline bool bough_view_reaches(const bough_view *view, const bough_canvas *map, vec3s point,
                                      uint32_t triangle, float bias) {
    vec3s seen = bough_view_project(view, point);
    uint32_t x = (uint32_t)(int32_t)seen.x;
    uint32_t y = (uint32_t)(int32_t)seen.y;
    if (x >= map->raster.width || y >= map->raster.height) {
        return true;
    }
    bough_raster_sample sample = map->raster.samples[(size_t)y * map->raster.width + x];
    return (sample.height <= seen.z + bias) | (sample.triangle == triangle);
}

/* Where a card's sprite starts among all sprites' texels. */
static inline size_t bough_sprite_start(const bough_figure_vertex *corner) {
    return (size_t)corner->leaf[2] * BOUGH_SPRITE_SIDE * BOUGH_SPRITE_SIDE;
}

#endif
