/* A camera that orbits and flies, the pointer in its picture, and the marks drawn over that. Places in the
 * picture are pixels right of and down from its top-left corner. */
#ifndef BOUGH_FORGE_VIEW_H
#define BOUGH_FORGE_VIEW_H

#include "renderer/camera.h"
#include "runtime/base/memory.h"

typedef struct pointer {
    float size[2]; /* of the picture */
    float at[2];
    float moved[2]; /* since the last frame */
    float wheel;
    float fly[3];  /* keys: to the right, up and ahead */
    float seconds; /* since the last frame */
    float reach;   /* how near counts as on a handle */
    bool over;
    bool pressed; /* the left button, in the picture */
    bool held;
    bool released;
    bool dragged; /* it has left the place where it was pressed */
    bool turning; /* the right button is dragging */
    bool panning; /* the middle button is, or the left with Shift */
    bool framing; /* asks for the whole subject */
} pointer;

typedef struct view {
    float target[3];
    float azimuth;
    float elevation; /* radians that the eye is above the target */
    float distance;  /* 0 until something has been framed */
    bool outdoors;   /* the eye stays above the ground */
    bool flies;      /* the right button turns the head, rather than orbiting */
    /* Set by aim_view. */
    float size[2];
    bough_camera camera;
    float view_projection[16];
} view;

void aim_view(view *eye, const float size[2]);

/* Keeps the direction, and stands where the box just fits. */
void frame_box(view *eye, const bough_bounds *box, const float size[2]);

/* The left button orbits too, if `left_is_free`. */
void steer_view(view *eye, const pointer *mouse, bool left_is_free);

/* False for a point behind the eye. */
bool project(const view *eye, const float point[3], float at[2]);
float pixels_per_metre(const view *eye, const float point[3]);
void ray_through(const view *eye, const float at[2], float direction[3]);

/* Where that ray meets a plane. A NULL `normal` faces the eye. False if it never does. */
bool point_on_plane(const view *eye, const float at[2], const float origin[3], const float *normal,
                    float point[3]);

/* Changes whenever the picture would. */
uint64_t view_key(const view *eye);

typedef enum mark_kind {
    MARK_LINE,
    MARK_RING,
    MARK_DISC,
    MARK_HANDLE
} mark_kind;

/* 0xAABBGGRR. */
#define MARK_CHOSEN 0xff28aaffU
#define MARK_HOVERED 0xb0ffffffU
#define MARK_FAINT 0x70ffffffU
#define MARK_ADDING 0xff70e080U
#define MARK_REMOVING 0xff5050ffU

typedef struct mark {
    mark_kind kind;
    uint32_t color;
    float from[2];
    float to[2];
    float size; /* a line's width, or a radius */
} mark;

/* These add to an array of marks, and leave out what does not fit or show. */
void add_mark(bough_array *marks, mark added);
void mark_line(bough_array *marks, const view *eye, const float from[3], const float to[3], float width,
               uint32_t color);
void mark_point(bough_array *marks, const view *eye, mark_kind kind, const float point[3], float radius,
                uint32_t color);

/* Adds to an array of float[3], such as the way of a drag. */
void add_place(bough_array *places, const float place[3]);

/* Whether the pointer is within its reach of a point. */
bool is_on(const pointer *mouse, const view *eye, const float point[3]);

#endif
