/* A sprite's twigs and leaves as triangles, at one moment of its flipbook. */
#ifndef BOUGH_PAINTER_MODEL_H
#define BOUGH_PAINTER_MODEL_H

#include "compiler/painter/layout.h"

typedef struct bough_sprig_mesh_vertex {
    vec3s position;
    vec3s normal;
    vec3s side;  /* the brush's x */
    float at[2]; /* on the brush; on a twig, -1 to 1 across it and 0 to 1 along it */
} bough_sprig_mesh_vertex;

/* Two triangles. Its corners are vertices `first` to `first + 3`: left and right, then the next pair. */
typedef struct bough_sprig_mesh_quad {
    const bough_laid_leaf *leaf; /* one of these two is NULL */
    const bough_laid_twig *twig;
    uint32_t first;
} bough_sprig_mesh_quad;

typedef struct bough_sprig_mesh {
    bough_array vertices; /* of bough_sprig_mesh_vertex */
    bough_array quads;    /* of bough_sprig_mesh_quad */
} bough_sprig_mesh;

/* Refills `model`. `phase` runs from 0, at rest, to 1. No twig is made thinner than `least_radius`. */
bool bough_sprig_mesh_build(bough_sprig_mesh *model, const bough_sprig *sprig, float phase,
                            float least_radius, bough_error *error);
void bough_sprig_mesh_release(bough_sprig_mesh *model);

#endif
