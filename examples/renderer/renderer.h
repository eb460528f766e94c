/* The example renderer: trees in daylight, in OpenGL 3.3. Every call needs a current context. */
#ifndef BOUGH_RENDERER_H
#define BOUGH_RENDERER_H

#include "renderer/aerial.h"
#include "renderer/camera.h"
#include "renderer/host.h"
#include "renderer/impostor.h"
#include "renderer/material.h"
#include "renderer/model.h"

#include <bough/season.h>
#include <bough/wind.h>

typedef struct bough_renderer bough_renderer;

typedef struct bough_instance {
    const bough_gpu_model *model;       /* NULL for an impostor */
    const bough_gpu_impostor *impostor; /* NULL for a mesh */
    const bough_gpu_material *material;
    bough_impostor_fit fit; /* of the impostor */
    bough_season_state season;
    float position[3];
    float turn; /* radians about Y */
    float scale;
    bough_wind_quality wind_quality;
    float sway;              /* metres that the shadow maps allow for wind: at most bough_tree_sway_margin */
    bough_gpu_copies copies; /* if there are any, they replace position, turn, scale and fade */
    /* Between two levels of detail, the one that goes has their blend here, and the one that comes has minus
     * that. Together they then fill each pixel once. */
    float fade;
} bough_instance;

/* What the shadow maps hold, where that is not just what is drawn. Copies need it. */
typedef struct bough_shadow_casters {
    const bough_instance *instances;
    size_t instance_count;
    bough_bounds box;
} bough_shadow_casters;

typedef struct bough_render_scene {
    const bough_instance *instances;
    size_t instance_count;
    bough_camera camera;
    const bough_shadow_casters *casters; /* NULL for the instances */
    const bough_gpu_aerial *aerial;      /* NULL for a meadow */
    const bough_gpu_host *host;          /* NULL for none; with one, cards are lit as single leaves */
    const bough_wind_block *wind;        /* NULL for still air */
    float sun[3];                        /* towards the sun, above the horizon; any length */
    float exposure;                      /* stops above what suits the open air */
    bool transparent;                    /* no sky or ground; the picture's alpha is then premultiplied */
    bool cull;                           /* leaves out back faces, which only suits meshes without cards */
    bool same_shadows;                   /* keeps the last draw's: since then only the camera has moved */
    bool paced; /* waits between draws: a software driver would queue gigabytes of a forest's triangles */
} bough_render_scene;

/* Where to draw. It needs an sRGB colour buffer and a depth buffer, and looks best multisampled. */
typedef struct bough_target {
    GLuint framebuffer; /* 0 for a window's */
    int width;
    int height;
} bough_target;

/* `shadow_size` is the side of the sun's depth map, in texels. */
bough_renderer *bough_renderer_create(int shadow_size, bough_error *error);

/* Accepts NULL. */
void bough_renderer_destroy(bough_renderer *renderer);

void bough_renderer_draw(const bough_renderer *renderer, const bough_render_scene *scene,
                         bough_target target);

#endif
