#include "cli/label.h"

#include <string.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_easy_font.h>
#pragma GCC diagnostic pop

#define LINE_HEIGHT 13
#define LINE_WIDTH 150 /* room for the longest label, so that all have one size */
#define STROKES_PER_LETTER 12

typedef struct stroke_corner {
    float x;
    float y;
    float z;
    uint8_t color[4];
} stroke_corner;

void draw_label(uint8_t *pixels, int width, int height, char text[LABEL_SIZE]) {
    int scale = width > LINE_WIDTH ? width / LINE_WIDTH : 1;
    int top = height - scale * LINE_HEIGHT;
    int left = (width - scale * stb_easy_font_width(text)) / 2;
    if (top < 0) {
        return;
    }
    for (size_t i = (size_t)top * (size_t)width * 4; i < (size_t)height * (size_t)width * 4; i++) {
        pixels[i] = i % 4 == 3 ? pixels[i] : pixels[i] / 3;
    }
    stroke_corner strokes[LABEL_SIZE * STROKES_PER_LETTER][4];
    int count = stb_easy_font_print(0, 2, text, NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        for (int y = top + scale * (int)strokes[i][0].y; y < top + scale * (int)strokes[i][2].y; y++) {
            for (int x = left + scale * (int)strokes[i][0].x; x < left + scale * (int)strokes[i][2].x; x++) {
                if (x >= 0 && x < width && y < height) {
                    memset(pixels + ((size_t)y * (size_t)width + (size_t)x) * 4, 255, 4);
                }
            }
        }
    }
}
