/* Rendered frames as a PNG or an animated GIF. */
#ifndef BOUGH_CLI_ANIMATION_H
#define BOUGH_CLI_ANIMATION_H

#include <bough/base.h>

#define ANIMATION_FRAME_SECONDS 0.08
#define ANIMATION_MAX_FRAMES 2000
#define ANIMATION_MAX_PIXELS 400e6 /* over all frames */

/* Frames one after another, each top row first. */
typedef struct cli_frames {
    uint8_t *pixels;
    uint32_t width;
    uint32_t height;
    uint32_t channels; /* 3, or 4 with alpha */
    uint32_t count;
} cli_frames;

/* Whether the path ends in .gif. */
bool is_animation(const char *path);

/* A looping GIF, or a PNG of the first frame, by the path's extension. The caller frees the bytes. */
uint8_t *encode_frames(const cli_frames *frames, const char *path, size_t *size, bough_error *error);

/* Counts frames on a terminal. */
void show_frame_progress(uint32_t done, uint32_t count);

#endif
