/* The images that a forest is made from, and the trees placed on them. */
#ifndef BOUGH_SCENES_SITE_H
#define BOUGH_SCENES_SITE_H

#include "common/data.h"
#include "compiler/forest/source.h"
#include "compiler/image/image.h"
#include "compiler/xml/xml.h"

#include <bough/canopy.h>
#include <bough/forest_compiler.h>

typedef struct forest_site {
    /* Set before open_site. Any path may be NULL, but not both of the first two. */
    const char *image_path;
    const char *mask_path;
    const char *exclusion_path;
    const char *heights_path;
    float height_range; /* metres from black to white */
    bool detected;
    bough_canopy_def def;
    /* Set by open_site. */
    bough_image image;
    bough_canopy canopy;
    bough_mask mask; /* only if it came from a file */
    bough_mask exclusion;
    bough_height_map height_map;
    bough_map_frame frame;
} forest_site;

/* Takes the paths, scale and placement from a document's <site>. The paths are the document's. */
bool describe_site(forest_site *site, bough_xml *xml, const bough_site_params *params, bough_error *error);

/* Reads the files and checks that they belong together. Call close_site whatever the result. */
bool open_site(forest_site *site, bough_error *error);
void close_site(forest_site *site);

/* Runs the model, if the mask or the centres must come from it. */
bool survey_site(forest_site *site, bough_error *error);

/* The tree area of a surveyed site, before any correction. */
bough_mask tree_area_of(const forest_site *site);

/* On a small site, baking them takes longer than drawing meshes in their place. */
bool wants_impostors(const forest_site *site);

/* An afternoon sun, from the side, so that crowns have a lit and a shaded half. */
#define FOREST_SUN -0.72f, 0.64f, 0.27f

typedef struct site_trees {
    bough_placed placed;
    bough_mask mask; /* the tree area, corrected */
    uint8_t *corrected;
    bough_array centres;
    bough_placer *placer;
} site_trees;

/* Corrects a surveyed site by the bough_stroke_params, and places its trees, each with a variant of its own.
 * Call release_site_trees whatever the result. */
bool plant_site(site_trees *trees, const forest_site *site, const bough_list *strokes,
                const bough_planting *planting, bough_error *error);
void release_site_trees(site_trees *trees);

/* A def that finds the shipped species and the default mix, and the paths that it points to. */
typedef struct shipped_planting {
    bough_planting_def def;
    data_path species;
    data_path mix;
} shipped_planting;

bool find_shipped_planting(shipped_planting *shipped, bough_error *error);

#endif
