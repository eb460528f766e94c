/* A part's material, with its images as PNG files. */
#ifndef BOUGH_EXPORT_MATERIAL_H
#define BOUGH_EXPORT_MATERIAL_H

#include "compiler/export/sheet.h"

typedef enum bough_map {
    BOUGH_MAP_COLOR,
    BOUGH_MAP_NORMAL,
    BOUGH_MAP_ROUGHNESS, /* of bark; grey */
    BOUGH_MAP_OPACITY,   /* of what is cut out; both grey and alpha, since Blender reads one and others the
                            other */
    BOUGH_MAP_COUNT
} bough_map;

typedef struct bough_material {
    const char *name;
    bool cut_out;
    float cutoff;
    float color[3]; /* linear; these two stand in where there is no image */
    float roughness;
    bough_bytes maps[BOUGH_MAP_COUNT]; /* empty where it has none */
} bough_material;

const char *bough_material_name(bough_material_kind kind);
const char *bough_map_name(bough_map map);

/* `opacity` asks for that map, beside the colour's alpha. Release the material whatever the result. Fails
 * with BOUGH_ERROR_MEMORY. */
bool bough_material_make(bough_material *material, const bough_part *part, const bough_sheet *sheet,
                         bool opacity, bough_error *error);
void bough_material_release(bough_material *material);

/* The view that bough_model_build_impostor's quad shows. The caller releases both images whatever the result.
 */
bool bough_billboard_paint(const bough_impostor *impostor, bough_image *color, bough_image *normal,
                           bough_error *error);

/* The alpha, from 0 to 1, that keeps an image's coverage best through plainly averaged mips, down to the one
 * with about `smallest` texels. */
bool bough_fit_cutoff(const bough_image *color, uint32_t smallest, float *cutoff, bough_error *error);

#endif
