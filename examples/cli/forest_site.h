/* The images that bough forest reads, as the placer wants them. */
#ifndef BOUGH_CLI_FOREST_SITE_H
#define BOUGH_CLI_FOREST_SITE_H

#include "compiler/image/image.h"

#include <bough/canopy.h>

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

/* Reads the files and checks that they belong together. Call close_site whatever the result. */
bool open_site(forest_site *site, bough_error *error);
void close_site(forest_site *site);

/* Runs the model if the mask or the centres must come from it, and fills in the def's maps. */
bool survey_site(forest_site *site, bough_placer_def *def, bough_error *error);

#endif
