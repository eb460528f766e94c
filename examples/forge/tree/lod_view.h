/* The LOD tab's picture: the species as it compiles, at one level or at the one that its distance picks. */
#ifndef BOUGH_FORGE_LOD_VIEW_H
#define BOUGH_FORGE_LOD_VIEW_H

#include "forge/tree/tree_view.h"
#include "renderer/ladder.h"

#include <bough/compiler.h>

#define AUTOMATIC_LOD (-1)

/* Starts zeroed but for `wanted`. */
typedef struct lod_view {
    view eye;
    uint64_t framed;
    canvas paper;
    int wanted;
    bool wireframe;
    job bake;
    bough_compiled baking;
    uint64_t baking_for; /* the document's opening */
    uint64_t baked;      /* the key of the bake that gave the seed */
    bough_compiled compiled;
    bough_seed *seed; /* NULL until the first bake of a document is done */
    bough_gpu_material material;
    bough_gpu_ladder gpu;
    uint64_t gpu_key;
    /* As last shown. */
    bough_lod_choice choice;
    float pixels;
} lod_view;

void close_lod_view(lod_view *tab);

/* Starts or collects the bake. Returns whether one has arrived. */
bool tend_lods(lod_view *tab, const specimen *plant);

GLuint show_lods(lod_view *tab, specimen *plant, studio *room, const pointer *mouse);
uint32_t lod_triangles(const lod_view *tab, uint32_t lod);

#endif
