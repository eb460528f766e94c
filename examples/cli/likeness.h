/* How much a level of detail covers and what colour it is, drawn as `bough render --transparent` draws it. */
#ifndef BOUGH_CLI_LIKENESS_H
#define BOUGH_CLI_LIKENESS_H

#include "renderer/ladder.h"
#include "renderer/offscreen.h"

#define LIKENESS_SHADOW_SIZE 512
#define SUN_VIEWS 16

/* One variant, with its whole ladder. */
typedef struct cli_likeness {
    const bough_seed *seed;
    uint32_t variant;
    bough_tree *tree;
    bough_gpu_material material;
    bough_gpu_ladder ladder;
} cli_likeness;

/* A square picture, and how to take it. */
typedef struct cli_shot {
    const bough_renderer *renderer;
    bough_offscreen offscreen;
    uint8_t (*pixels)[4];
    float azimuth; /* radians, of the camera */
    float turn;    /* and of the tree */
    float sun[3];
    float season;
    bool same_shadows;
} cli_shot;

typedef struct cli_look {
    float area;     /* in pixels, counting partial ones by their alpha */
    float color[3]; /* the mean sRGB over that area */
} cli_look;

/* Close each whether or not it opens. A shot starts in summer, under the sun of `bough render`. */
bool open_likeness(cli_likeness *likeness, const bough_seed *seed, uint32_t variant, bough_error *error);
void close_likeness(cli_likeness *likeness);
bool open_shot(cli_shot *shot, const bough_renderer *renderer, int side, bough_error *error);
void close_shot(cli_shot *shot);

/* Moves the camera to one of `views` places round the tree. Take them in order, since they share shadows. */
void walk_round(cli_shot *shot, uint32_t view, uint32_t views);

/* Or turns the tree four ways under each of four suns, for SUN_VIEWS in all. */
void move_sun(cli_shot *shot, uint32_t view);

/* Leaves the picture in the shot. */
bool take_look(const cli_likeness *likeness, const cli_shot *shot, bough_lod_choice choice, cli_look *look,
               bough_error *error);

#endif
