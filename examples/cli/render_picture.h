/* Draws trees into a picture in memory, without a window. */
#ifndef BOUGH_CLI_RENDER_PICTURE_H
#define BOUGH_CLI_RENDER_PICTURE_H

#include "cli/animation.h"
#include "cli/render_stage.h"
#include "cli/weather.h"

#include <bough/mesh_file.h>

typedef struct picture_def {
    stage_def stage;
    const bough_seed *const *seeds;       /* of each tree, with a species' variants next to each other */
    const bough_mesh_file *const *stored; /* of each tree: NULL, or the file that has its meshes */
    const uint32_t *lods;                 /* of each tree */
    float blend;                          /* how far each has faded into its next level */
    float season;
    float sun[3];
    int supersample;
    bool transparent;
    cli_weather air;
    uint32_t frames; /* 1 for a still */
} picture_def;

/* Fills frames of the stage's size. */
bool render_picture(const picture_def *def, const cli_frames *frames, bough_error *error);

#endif
