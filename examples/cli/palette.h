/* Chooses a GIF's colours. giflib's own quantizer splits only along red, which turns foliage to mud. */
#ifndef BOUGH_CLI_PALETTE_H
#define BOUGH_CLI_PALETTE_H

#include <gif_lib.h>
#include <stdint.h>

/* Colours are counted in cells of five bits a channel. */
#define PALETTE_CELLS 32768

typedef struct cli_palette {
    uint32_t uses[PALETTE_CELLS]; /* filled in by the caller */
    uint8_t nearest[PALETTE_CELLS];
    uint32_t error[PALETTE_CELLS];
    GifColorType colors[256];
} cli_palette;

/* Picks `count` colours, and the nearest of them for each cell in use. */
void choose_palette(cli_palette *palette, int count);

#endif
