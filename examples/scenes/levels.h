#ifndef BOUGH_SCENES_LEVELS_H
#define BOUGH_SCENES_LEVELS_H

#include <bough/export.h>

/* One level of a grown tree's ladder, mesh or impostor, ready to export. */
bool build_level(bough_model *model, bough_tree *tree, const bough_seed *seed, uint32_t lod,
                 bough_error *error);

#endif
