#include "compiler/impostor/bake.h"

#include "compiler/image/mips.h"

/* Views are not drawn yet, so the textures are clear. */
bool bough_impostor_bake(const bough_impostor_job *job, bough_impostor *impostor, bough_error *error) {
    *impostor = (bough_impostor){.info = {.grid = 8,
                                          .variant = job->variant,
                                          .bounds = bough_tree_measure(job->tree).bounds,
                                          .radii = {1, 1, 1},
                                          .shape.spread = {1, 1, 1}}};
    bool ok = true;
    for (int role = 0; ok && role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        ok = bough_mips_create(&impostor->textures[role], job->size, job->size, 4,
                               role == BOUGH_IMPOSTOR_COLOR, error);
    }
    return ok;
}

void bough_impostor_release(bough_impostor *impostor) {
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        bough_mips_release(&impostor->textures[role]);
    }
    *impostor = (bough_impostor){0};
}
