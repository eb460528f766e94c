/* Where the trees of a picture stand, and where the camera does. */
#ifndef BOUGH_CLI_RENDER_STAGE_H
#define BOUGH_CLI_RENDER_STAGE_H

#include "renderer/camera.h"

#define STAGE_MAX_TREES 100

typedef enum stage_view {
    VIEW_WHOLE,
    VIEW_TRUNK,
    VIEW_FORK,
    VIEW_BELOW
} stage_view;

/* A picture is a grid of equal panels, and each panel shows a run of the trees. Whole trees stand in rows,
 * one to a panel and all at one scale. Close views give each tree a panel. */
typedef struct stage_plan {
    int columns;
    int rows;
    int panel_width;
    int panel_height;
    int trees_per_panel;
    float positions[STAGE_MAX_TREES][3];
    bough_camera cameras[STAGE_MAX_TREES]; /* by panel */
} stage_plan;

typedef struct stage_def {
    bough_tree *const *trees;
    int tree_count;
    stage_view view;
    float azimuth; /* radians */
    int width;
    int height;
    bool apart; /* whole trees too get a panel each */
    int rows;   /* 0 picks the number that shows the trees largest */
} stage_def;

void plan_stage(const stage_def *def, stage_plan *plan);

#endif
