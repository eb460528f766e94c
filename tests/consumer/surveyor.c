/* Links bough::canopy, and so oneDNN. */
#include <bough/canopy.h>

#include <string.h>

int main(void) {
    uint8_t pixels[16 * 16 * 4];
    memset(pixels, 200, sizeof pixels);
    bough_canopy_def def = bough_default_canopy_def();
    def.metres_per_pixel = 0.5f;
    bough_canopy canopy;
    bool ok = bough_canopy_find(&canopy, pixels, 16, 16, &def, NULL) && canopy.width == 16;
    bough_canopy_release(&canopy);
    return ok ? 0 : 1;
}
