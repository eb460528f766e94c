/* A camera with a shifting lens, which frames a tall tree from eye level and keeps its trunk upright. */
#ifndef BOUGH_RENDERER_CAMERA_H
#define BOUGH_RENDERER_CAMERA_H

#include <bough/tree.h>

typedef struct bough_camera {
    float eye[3];
    float azimuth;   /* radians about Y: 0 looks along -Z, and a quarter turn along -X */
    float pitch;     /* radians above level */
    float window[4]; /* left, right, bottom and top of the picture, one metre ahead of the eye */
} bough_camera;

/* Stands `distance` metres from `target` on the level and `eye_height` above the ground, and looks at it.
 * `span` is the window's shorter side, and `aspect` the picture's width over its height. */
bough_camera bough_camera_look_at(const float target[3], float azimuth, float distance, float eye_height,
                                  float span, float aspect);

/* Framing takes three steps. First stand back from a group of this size, centred on the origin... */
bough_camera bough_camera_stand_back(float width, float height, float azimuth);

/* ...then widen the window to take in each tree. Only the skeleton counts, so every LOD is framed alike... */
void bough_camera_include(bough_camera *camera, const bough_tree *tree, const float position[3]);

/* ...or a box... */
void bough_camera_include_box(bough_camera *camera, const bough_bounds *box);

/* ...and last give it a margin and the picture's shape. */
void bough_camera_fit(bough_camera *camera, float aspect);

/* Column-major. */
void bough_camera_to_world(const bough_camera *camera, float matrix[16]);
void bough_camera_view_projection(const bough_camera *camera, float matrix[16]);

#endif
