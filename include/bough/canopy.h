/* Finds trees in an aerial image. Link bough::canopy. */
#ifndef BOUGH_CANOPY_H
#define BOUGH_CANOPY_H

#include <bough/placement.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_CANOPY_FINEST_SCALE 0.01
#define BOUGH_CANOPY_COARSEST_SCALE 5.0
#define BOUGH_CANOPY_MAX_SIDE 65536

typedef struct bough_canopy_def {
    float metres_per_pixel; /* of the image; it has no default */
    const char *weights;    /* a file that data/canopy/train.py wrote, or NULL for the built-in weights */
    uint32_t threads;       /* the most to use, or 0 for one a core; the result is the same */
    /* May be NULL. Called on the caller's thread after each of its tiles, with the share done so far. */
    void (*progress)(void *user, float share);
    void *user;
} bough_canopy_def;

typedef struct bough_canopy {
    uint8_t *mask; /* the size of the image, rows from the top down: 255 for tree, else 0 */
    uint32_t width;
    uint32_t height;
    bough_tree_centre *centres; /* each lies inside the mask; sorted by z, then x */
    size_t centre_count;
} bough_canopy;

bough_canopy_def bough_default_canopy_def(void);

/* `rgba` is 8-bit sRGB, rows from the top down. Fully transparent pixels hold no trees. Fails with
 * BOUGH_ERROR_ARGUMENT (the scale, the size, or a nearly black image), BOUGH_ERROR_MEMORY or, for the
 * weights, BOUGH_ERROR_IO, BOUGH_ERROR_FORMAT or BOUGH_ERROR_VERSION, leaving `canopy` zeroed. */
bool bough_canopy_find(bough_canopy *canopy, const uint8_t *rgba, uint32_t width, uint32_t height,
                       const bough_canopy_def *def, bough_error *error);

/* The same for a PNG, JPEG or TGA file of any depth. Too large a one fails with BOUGH_ERROR_LIMIT. */
bool bough_canopy_find_in_file(bough_canopy *canopy, const char *path, const bough_canopy_def *def,
                               bough_error *error);

/* Frees what it holds and zeroes it. */
void bough_canopy_release(bough_canopy *canopy);

#ifdef __cplusplus
}
#endif

#endif
