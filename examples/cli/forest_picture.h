/* The picture that bough forest draws. */
#ifndef BOUGH_CLI_FOREST_PICTURE_H
#define BOUGH_CLI_FOREST_PICTURE_H

#include "cli/animation.h"
#include "cli/weather.h"
#include "common/options.h"
#include "scenes/site.h"

#include <bough/forest_compiler.h>

typedef struct forest_shot {
    /* Set by the options. */
    const char *size;
    const char *look_at;
    float azimuth; /* degrees */
    float elevation;
    float distance; /* 0 takes in the whole site */
    float season;
    float detail; /* 0 goes by the number of trees */
    uint32_t supersample;
    uint32_t frames;
    cli_weather air;
    /* Set by settle_shot. */
    int width;
    int height;
    double target[2];
} forest_shot;

/* Rows for the option table. */
#define SHOT_OPTIONS(shot)                                                                                   \
    {"size", "WxH", "of a picture; 1600x1000, or 640x400 for a GIF", &(shot).size, OPTION_TEXT, 0, 0},       \
        {"look-at", "X,Z", "in metres; the middle by default", &(shot).look_at, OPTION_TEXT, 0, 0},          \
        {"distance", "M", "from there; by default all is in view", &(shot).distance, OPTION_REAL, 1, 1e6},   \
        {"azimuth", "DEGREES", "the camera is on +Z at 0, and on +X at 90", &(shot).azimuth, OPTION_REAL,    \
         -3600,     3600},                                                                                   \
        {"elevation", "DEGREES", "of the camera; 90 looks straight down", &(shot).elevation, OPTION_REAL,    \
         1,           90},                                                                                   \
        {"season", "0..1", "0 and 1 are midwinter; 0.5 by default", &(shot).season, OPTION_REAL, 0, 1},      \
        {"detail", "X", "pick levels as if X times larger", &(shot).detail, OPTION_REAL, 0.1, 100},          \
        {"supersample", "N", "draw N times larger, and average", &(shot).supersample, OPTION_WHOLE, 1, 4},   \
        {"frames", "N", "of a GIF, 0.08 s apart", &(shot).frames, OPTION_WHOLE, 1, ANIMATION_MAX_FRAMES},    \
        WEATHER_OPTIONS((shot).air)

forest_shot default_shot(void);

/* Exits on bad usage. */
void settle_shot(forest_shot *shot, const cli_usage *usage, bool animated);

/* Draws the bytes of a .forest. The site's image may be made smaller. The caller frees the frames' pixels,
 * whatever the result. */
bool shoot_forest(const forest_shot *shot, forest_site *site, const bough_planting *planting,
                  const bough_file *forest, cli_frames *frames, bough_error *error);

#endif
