/* An OpenGL 3.3 core context with no window or display, through Mesa's surfaceless EGL. */
#ifndef BOUGH_RENDERER_HEADLESS_H
#define BOUGH_RENDERER_HEADLESS_H

#include <bough/base.h>

typedef struct bough_headless {
    void *display;
    void *context;
} bough_headless;

/* Makes the context current on this thread. Fails with BOUGH_ERROR_IO. */
bool bough_headless_open(bough_headless *headless, bough_error *error);

/* Accepts one that is zeroed or failed to open. */
void bough_headless_close(bough_headless *headless);

#endif
