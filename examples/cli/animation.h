/* Rendered frames as a PNG or an animated GIF. */
#ifndef BOUGH_CLI_ANIMATION_H
#define BOUGH_CLI_ANIMATION_H

#include <bough/compiler.h>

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

/* Allocates the pixels, for the caller to free. */
bool allocate_frames(cli_frames *frames, bough_error *error);

/* Writes a looping GIF, or a PNG of the first frame, by the path's extension, as write_outputs_of does. */
bool write_frames(const cli_frames *frames, const char *path, const bough_compiled *const *sources,
                  size_t source_count, bough_error *error);

#endif
