/* What every subcommand needs to draw without a window. */
#ifndef BOUGH_CLI_STUDIO_H
#define BOUGH_CLI_STUDIO_H

#include "cli/animation.h"
#include "cli/weather.h"
#include "renderer/headless.h"
#include "renderer/offscreen.h"

typedef struct cli_studio {
    bough_headless headless;
    bough_renderer *renderer;
    bough_offscreen offscreen;
    uint8_t *rgba; /* the last picture taken */
    uint32_t width;
    uint32_t height;
} cli_studio;

/* Makes a context current. The sun's depth map gets about `shadow_texels` to a pixel. After a failure the
 * studio is closed, and OpenGL must not be called. */
bool open_studio(cli_studio *studio, uint32_t width, uint32_t height, int supersample, float shadow_texels,
                 bough_error *error);
void close_studio(cli_studio *studio);

bool take_picture(const cli_studio *studio, const bough_render_scene *scene, bough_error *error);

/* Copies the last picture into a frame, leaving out what hangs over its edge. */
void paste_picture(const cli_studio *studio, const cli_frames *frames, uint32_t frame, uint32_t left,
                   uint32_t top);

/* `wind` is NULL in still air. */
typedef bool frame_drawer(void *user, uint32_t frame, const bough_wind_block *wind, bough_error *error);

/* Has each frame drawn in its moment of the weather. */
bool draw_frames(uint32_t count, const cli_weather *air, frame_drawer *draw, void *user, bough_error *error);

#endif
