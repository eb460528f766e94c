/* One species on the GPU, kept in step with its document. The tree regrows at once, and its textures follow
 * from the background. */
#ifndef BOUGH_FORGE_SPECIMEN_H
#define BOUGH_FORGE_SPECIMEN_H

#include "forge/document/job.h"
#include "forge/view/studio.h"

#include <bough/painter.h>

/* How a tree is shown. */
typedef struct tree_style {
    int solo; /* the only level to show, or -1 */
    bool bare;
    bool by_frequency;
} tree_style;

typedef struct texture_bake {
    job task;
    const char *part; /* "bark" or "spray" */
    bool hasty;       /* small and still, to keep up with a drag */
    bough_texture_set result;
} texture_bake;

typedef struct specimen {
    document *doc;
    uint32_t variant;
    uint64_t revision;    /* of the document, as last seen */
    uint64_t species_key; /* these name what is held, and change with it */
    uint64_t part_keys[2];
    uint64_t texture_key;
    uint64_t tree_key;
    uint64_t model_key;
    bough_bytes seed_bytes;
    bough_seed *seed; /* has neither textures nor levels of detail */
    texture_bake bakes[2];
    bough_texture_set textures;
    bough_gpu_material material;
    bough_gpu_material spectrum;
    bough_tree *tree;
    bough_tree *solo_tree;
    bough_measures measures;
    bough_gpu_model model;
    tree_style style;
    float hertz[2]; /* the ends of the spectrum */
    float trunk_hertz;
} specimen;

bool open_specimen(specimen *plant, document *doc, bough_error *error);
void close_specimen(specimen *plant);

/* Brings the seed up to date, and starts or collects bakes. Returns whether textures have arrived. */
bool dress_specimen(specimen *plant);

/* Brings the tree and its model up to date too. */
void grow_specimen(specimen *plant, tree_style style);

/* Another variant in the same style. `tree` is scratch. */
bool model_variant(specimen *plant, bough_tree *tree, uint32_t variant, bough_gpu_model *model,
                   bough_error *error);

bough_instance instance_of(const specimen *plant, const bough_gpu_model *model, float season);
uint32_t triangles_of(const bough_gpu_model *model);

/* The box that a camera should take in. */
bough_bounds specimen_box(const specimen *plant);

/* 0xAABBGGRR, from the slowest at 0 to the quickest at 1. */
uint32_t spectrum_color(float share);

#endif
