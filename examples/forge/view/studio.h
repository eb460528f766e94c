/* Draws the editor's pictures, each only when it would change. Every call needs a current context. */
#ifndef BOUGH_FORGE_STUDIO_H
#define BOUGH_FORGE_STUDIO_H

#include "forge/document/document.h"
#include "forge/view/view.h"
#include "renderer/offscreen.h"

typedef struct studio {
    notice *board;
    bough_renderer *renderers[2]; /* fine and rough; each is made when first needed */
    GLuint wire_program;
    bough_gpu_model figure;
    bough_gpu_material figure_material;
    bough_array marks;
    bool always_rough;
    /* Set for each frame. */
    double touched; /* when there was last any input, on CLOCK_MONOTONIC */
    bool hands_on;  /* a button or key is down */
    bool behind;    /* more input waits, so any picture would be out of date at once */
    /* Cleared before each frame, and set by whatever needs another. */
    bool unfinished;
    bool animating;
} studio;

bool open_studio(studio *room, notice *board, bough_error *error);
void close_studio(studio *room);

typedef struct plate {
    bough_offscreen offscreen;
    GLuint framebuffer;
    GLuint texture; /* the picture as a widget shows it, bottom row first */
} plate;

/* Where a graphics card is slow, a picture that is changing is drawn small, and again once it rests. */
typedef struct canvas {
    plate plates[2]; /* fine and rough */
    bool rough;      /* the one that shows */
    uint64_t key;
    double changed; /* when the key last did */
    double cost;    /* seconds of the last fine picture, or 0 */
} canvas;

/* Whether the picture named by `key` needs drawing now. If so, draw on the canvas and end it. */
bool begin_canvas(studio *room, canvas *paper, const float size[2], uint64_t key);
bough_target canvas_target(const canvas *paper);
void draw_scene(studio *room, const canvas *paper, const bough_render_scene *scene);
void draw_wires(const studio *room, const view *eye, const bough_gpu_model *model);
void end_canvas(canvas *paper);

/* Whether its last fine picture was quick. */
bool is_fluent(const canvas *paper);

GLuint canvas_texture(const canvas *paper);
void release_canvas(canvas *paper);

/* A scene in the usual daylight. */
bough_render_scene daylight_scene(const view *eye, const bough_instance *instances, size_t count);

#define FIGURE_HEIGHT 1.8f

/* A person who stands beside a tree of this size, so many metres from its foot. */
float figure_offset(const bough_measures *tree);
bough_instance figure_beside(const studio *room, const bough_measures *tree);

/* Plain wood whose colour runs through `colors`, 0xAABBGGRR in sRGB, as U goes from 0 to 1. */
bool make_plain_material(bough_gpu_material *material, const uint32_t *colors, uint32_t count,
                         bough_error *error);

/* Fills a texture for a widget to show as it is, making it if `*texture` is 0. */
void load_picture(GLuint *texture, const void *rgba, uint32_t width, uint32_t height);

#endif
