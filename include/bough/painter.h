/* Leaf Painter: paints sprays of leaves into the textures that cards wear. Link bough::compiler. */
#ifndef BOUGH_PAINTER_H
#define BOUGH_PAINTER_H

#include <bough/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A role that was not painted has no mips. Each texture's mips lie one after another. */
typedef struct bough_texture_set {
    bough_texture textures[BOUGH_TEXTURE_COUNT];
    bough_atlas atlas;
    bough_mean_colors means; /* only for a whole species */
} bough_texture_set;

/* Frees what it holds and zeroes it. */
void bough_texture_set_release(bough_texture_set *set);

/* A spray document, as docs/textures.md describes it. It is used from one thread at a time.
 *
 * Elements are named by paths: "" is the <spray>, "place[3]" its fourth <place>, "twig[0]/scatter[1]" a rule
 * of its first twig. A list is a path without the last index, such as "twig[0]/scatter". A path, attribute
 * or value that is not allowed fails with BOUGH_ERROR_ARGUMENT and changes nothing. */
typedef struct bough_spray bough_spray;

/* An empty document. `path` is not opened: errors name it, and images are found relative to it. */
bough_spray *bough_spray_create(const char *path, bough_error *error);
bough_spray *bough_spray_load(const char *path, bough_error *error);

/* Accepts NULL. */
void bough_spray_destroy(bough_spray *spray);

/* Writes each value that is not its default, and no comments. Image paths are written as they were given.
 * A failure leaves the old file whole. */
bool bough_spray_save(const bough_spray *spray, const char *path, bough_error *error);

/* 0 if there is no such list. */
uint32_t bough_spray_count(const bough_spray *spray, const char *list);

/* Adds an element with default values to the end of a list. */
bool bough_spray_add(bough_spray *spray, const char *list, bough_error *error);
bool bough_spray_remove(bough_spray *spray, const char *element, bough_error *error);

/* `value` is written as in XML: "0 0 45", "#4a6b28", "lobed". */
bool bough_spray_set(bough_spray *spray, const char *element, const char *attribute, const char *value,
                     bough_error *error);

/* Writes the value in that form, ending in a NUL. Fails with BOUGH_ERROR_LIMIT if `size` is too small. */
bool bough_spray_get(const bough_spray *spray, const char *element, const char *attribute, char *value,
                     size_t size, bough_error *error);

/* The same for sliders and gizmos. A colour is the one number 0xRRGGBB, and a keyword its index. Getting
 * returns how many numbers there are, or 0 on failure, and writes no more than `capacity`. */
bool bough_spray_set_numbers(bough_spray *spray, const char *element, const char *attribute,
                             const double *numbers, size_t count, bough_error *error);
size_t bough_spray_get_numbers(const bough_spray *spray, const char *element, const char *attribute,
                               double *numbers, size_t capacity, bough_error *error);

/* Paints the three leaf textures, on all cores; their number does not change the bytes. For a live preview,
 * lower `resolution`, `sprites` and `frames`. `set` is zeroed on failure. */
bool bough_spray_paint(bough_spray *spray, bough_texture_set *set, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
