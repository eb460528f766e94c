#include "cli/palette.h"

#include <math.h>

static GifColorType color_of(int cell) {
    return (GifColorType){(GifByteType)((cell >> 10) * 8), (GifByteType)((cell >> 5 & 31) * 8),
                          (GifByteType)((cell & 31) * 8)};
}

static uint32_t difference(GifColorType a, GifColorType b) {
    int red = a.Red - b.Red;
    int green = a.Green - b.Green;
    int blue = a.Blue - b.Blue;
    return (uint32_t)(2 * red * red + 3 * green * green + blue * blue);
}

/* Each new colour is the cell that those so far serve worst, with some regard to how much of it there is. */
void choose_palette(cli_palette *palette, int count) {
    int worst = 0;
    for (int index = 0; index < count; index++) {
        palette->colors[index] = color_of(worst);
        double worst_loss = 0;
        for (int cell = 0; cell < PALETTE_CELLS; cell++) {
            uint32_t error = difference(color_of(cell), palette->colors[index]);
            if (index == 0 || error < palette->error[cell]) {
                palette->error[cell] = error;
                palette->nearest[cell] = (uint8_t)index;
            }
            double loss = palette->error[cell] * sqrt(palette->uses[cell]);
            worst = loss > worst_loss ? cell : worst;
            worst_loss = fmax(loss, worst_loss);
        }
    }
}
