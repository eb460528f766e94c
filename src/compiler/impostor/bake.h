/* Bakes a tree into an impostor. */
#ifndef BOUGH_IMPOSTOR_BAKE_H
#define BOUGH_IMPOSTOR_BAKE_H

#include "runtime/params/species.h"

#include <bough/impostor.h>
#include <bough/mesh.h>
#include <bough/painter.h>

#define BOUGH_DEFAULT_IMPOSTOR_SIZE 640

typedef struct bough_impostor_job {
    bough_tree *tree;                  /* grown; its plan is replaced */
    uint32_t variant;                  /* only recorded */
    bough_mesh_def mesh;               /* LOD 0's */
    const bough_texture_set *textures; /* RGBA8 */
    uint32_t size;                     /* the side of each texture, a multiple of 128 */
    float card_pixels;                 /* how long a card is where the impostor takes over */
    const bough_impostor_params *params;
} bough_impostor_job;

/* Makes RGBA8 textures, as bough_mips_create does. It uses all cores, and the bytes do not depend on how many
 * there are. Release the impostor whether or not it succeeds. */
bool bough_impostor_bake(const bough_impostor_job *job, bough_impostor *impostor, bough_error *error);

/* Accepts a zeroed impostor, and leaves one. */
void bough_impostor_release(bough_impostor *impostor);

#endif
