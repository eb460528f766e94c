#include "cli/studio.h"

#include "renderer/fail.h"

#include <cglm/util.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool open_studio(cli_studio *studio, uint32_t width, uint32_t height, int supersample, float shadow_texels,
                 bough_error *error) {
    *studio = (cli_studio){.width = width, .height = height};
    if (!bough_headless_open(&studio->headless, error)) {
        return false;
    }
    float longer = (float)(width > height ? width : height) * (float)supersample;
    studio->renderer = bough_renderer_create((int)glm_clamp(shadow_texels * longer, 512, 4096), error);
    studio->rgba = bough_render_allocate((size_t)width * height * 4, error);
    bool opened = studio->renderer && studio->rgba &&
                  bough_offscreen_create(&studio->offscreen, (int)width, (int)height, supersample, error);
    if (!opened) {
        close_studio(studio);
    }
    return opened;
}

void close_studio(cli_studio *studio) {
    bough_offscreen_destroy(&studio->offscreen);
    bough_renderer_destroy(studio->renderer);
    free(studio->rgba);
    bough_headless_close(&studio->headless);
}

bool take_picture(const cli_studio *studio, const bough_render_scene *scene, bough_error *error) {
    bough_renderer_draw(studio->renderer, scene, studio->offscreen.target);
    return bough_offscreen_read(&studio->offscreen, studio->rgba, error);
}

void paste_picture(const cli_studio *studio, const cli_frames *frames, uint32_t frame, uint32_t left,
                   uint32_t top) {
    size_t channels = frames->channels;
    for (size_t y = 0; y < studio->height && top + y < frames->height; y++) {
        const uint8_t *from = studio->rgba + y * studio->width * 4;
        uint8_t *row = frames->pixels + ((size_t)frame * frames->height + top + y) * frames->width * channels;
        for (size_t x = 0; x < studio->width && left + x < frames->width; x++) {
            memcpy(row + (left + x) * channels, from + x * 4, channels);
        }
    }
}

static void show_progress(uint32_t done, uint32_t count) {
    if (count > 1 && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rframe %u of %u%s", done + 1, count, done + 1 == count ? "\n" : "");
    }
}

bool draw_frames(uint32_t count, const cli_weather *air, frame_drawer *draw, void *user, bough_error *error) {
    bough_wind wind;
    bool ok = bough_wind_start(&wind, &air->weather, air->time, error);
    for (uint32_t frame = 0; ok && frame < count; frame++) {
        bough_wind_update(&wind, air->time + frame * ANIMATION_FRAME_SECONDS);
        ok = draw(user, frame, air->weather.speed > 0 ? &wind.block : NULL, error);
        show_progress(frame, count);
    }
    return ok;
}
