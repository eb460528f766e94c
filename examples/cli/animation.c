#include "cli/animation.h"

#include "cli/palette.h"
#include "common/options.h"
#include "compiler/image/image.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define CLEAR 255

/* One palette for all frames, so that what stands still does not flicker. */
typedef struct indexed_frames {
    cli_palette *palette;
    uint8_t *indices;
} indexed_frames;

bool is_animation(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".gif") == 0;
}

bool allocate_frames(cli_frames *frames, bough_error *error) {
    frames->pixels =
        bough_allocate(NULL, frames->count, (size_t)frames->width * frames->height * frames->channels, error);
    return frames->pixels != NULL;
}

/* A fixed pattern hides the steps between cells, and is the same in every frame. */
static int cell_at(const cli_frames *frames, size_t pixel) {
    static const uint8_t pattern[2][4] = {{0, 4, 1, 5}, {6, 2, 7, 3}};
    size_t y = pixel / frames->width % frames->height;
    int cell = 0;
    for (size_t channel = 0; channel < 3; channel++) {
        int sum = frames->pixels[pixel * frames->channels + channel] +
                  pattern[y % 2][(pixel % frames->width + (y & 2)) % 4];
        cell = cell << 5 | (sum < 255 ? sum : 255) >> 3;
    }
    return cell;
}

static bool quantize(const cli_frames *frames, indexed_frames *indexed, bough_error *error) {
    size_t count = (size_t)frames->width * frames->height * frames->count;
    indexed->indices = bough_allocate(NULL, count, 1, error);
    indexed->palette = bough_allocate(NULL, 1, sizeof *indexed->palette, error);
    if (!indexed->indices || !indexed->palette) {
        return false;
    }
    memset(indexed->palette, 0, sizeof *indexed->palette);
    for (size_t i = 0; i < count; i++) {
        indexed->palette->uses[cell_at(frames, i)]++;
    }
    choose_palette(indexed->palette, CLEAR);
    for (size_t i = 0; i < count; i++) {
        indexed->indices[i] = indexed->palette->nearest[cell_at(frames, i)];
    }
    return true;
}

/* An opaque animation leaves out what has not changed, which is most of each frame. */
static void clear_pixels(const cli_frames *frames, uint8_t *indices) {
    size_t area = (size_t)frames->width * frames->height;
    for (size_t i = area * frames->count; i-- > 0;) {
        bool clear = frames->channels == 4 ? frames->pixels[4 * i + 3] < 128
                                           : i >= area && indices[i] == indices[i - area];
        indices[i] = clear ? CLEAR : indices[i];
    }
}

static int write_to_stream(GifFileType *gif, const GifByteType *bytes, int size) {
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

static bool put_loop(GifFileType *gif) {
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif, 3, (const uint8_t[]){1, 0, 0}) && EGifPutExtensionTrailer(gif);
}

static bool put_frame(GifFileType *gif, const cli_frames *frames, uint8_t *indices) {
    GraphicsControlBlock control = {frames->channels == 4 ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                    (int)lround(100 * ANIMATION_FRAME_SECONDS), CLEAR};
    GifByteType extension[4];
    int size = (int)EGifGCBToExtension(&control, extension);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
           EGifPutImageDesc(gif, 0, 0, (int)frames->width, (int)frames->height, false, NULL) &&
           EGifPutLine(gif, indices, (int)(frames->width * frames->height));
}

static bool put_gif(FILE *stream, const cli_frames *frames, indexed_frames *indexed) {
    GifFileType *gif = EGifOpen(stream, write_to_stream, NULL);
    if (!gif) {
        return false;
    }
    EGifSetGifVersion(gif, true);
    ColorMapObject map = {256, 8, false, indexed->palette->colors};
    bool ok =
        EGifPutScreenDesc(gif, (int)frames->width, (int)frames->height, 8, CLEAR, &map) && put_loop(gif);
    for (size_t i = 0; ok && i < frames->count; i++) {
        ok = put_frame(gif, frames, indexed->indices + i * frames->width * frames->height);
    }
    return EGifCloseFile(gif, NULL) && ok;
}

static uint8_t *encode_gif(const cli_frames *frames, size_t *size, bough_error *error) {
    indexed_frames indexed = {0};
    char *bytes = NULL;
    if (quantize(frames, &indexed, error)) {
        clear_pixels(frames, indexed.indices);
        FILE *stream = open_memstream(&bytes, size);
        bool ok = stream && put_gif(stream, frames, &indexed);
        if (!stream || fclose(stream) != 0 || !ok) {
            bough_report(error, BOUGH_ERROR_MEMORY, "out of memory while writing the GIF");
            free(bytes);
            bytes = NULL;
        }
    }
    free(indexed.indices);
    free(indexed.palette);
    return (uint8_t *)bytes;
}

bool write_frames(const cli_frames *frames, const char *path, const bough_compiled *const *sources,
                  size_t source_count, bough_error *error) {
    size_t size = 0;
    uint8_t *bytes = is_animation(path)
                         ? encode_gif(frames, &size, error)
                         : bough_image_encode_png(frames->pixels, frames->width, frames->height,
                                                  frames->channels, &size, error);
    bool written =
        bytes && write_outputs_of(&(bough_file){path, bytes, size}, 1, sources, source_count, error);
    free(bytes);
    return written;
}
