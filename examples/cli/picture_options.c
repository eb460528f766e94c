#include "cli/picture_options.h"

#include "cli/animation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Of what is drawn, supersampling included. Each of those pixels takes 40 bytes. */
#define MAX_SIDE 8192
#define MAX_PIXELS (6000L * 6000L)

bool read_numbers(const char *text, const char *separators, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (end == text) {
            return false;
        }
        end += strspn(end, " ");
        if (!isfinite(numbers[i]) || (i + 1 < count ? !*end || !strchr(separators, *end) : *end != 0)) {
            return false;
        }
        text = end + 1;
    }
    return true;
}

static bool is_side(double pixels) {
    return pixels >= 1 && pixels <= MAX_SIDE && pixels == floor(pixels);
}

void parse_size(const cli_usage *usage, const char *text, int supersample, uint32_t frames, int *width,
                int *height) {
    double size[2];
    if (!read_numbers(text, "xX", size, 2) || !is_side(size[0]) || !is_side(size[1])) {
        fail_usage(usage, "--size is \"%s\"; allowed is WxH, such as 1920x1080, each from 1 to %d", text,
                   MAX_SIDE);
    }
    double wide = size[0] * supersample;
    double tall = size[1] * supersample;
    if (wide > MAX_SIDE || tall > MAX_SIDE || wide * tall > MAX_PIXELS) {
        fail_usage(usage,
                   "--size and --supersample come to %.0fx%.0f; allowed are %d each way and %ld pixels", wide,
                   tall, MAX_SIDE, MAX_PIXELS);
    }
    if (size[0] * size[1] * frames > ANIMATION_MAX_PIXELS) {
        fail_usage(usage, "--size and --frames come to more than %.0f pixels", ANIMATION_MAX_PIXELS);
    }
    *width = (int)size[0];
    *height = (int)size[1];
}
