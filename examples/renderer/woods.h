/* A forest on the GPU: culled each frame, and drawn with one call for each model and level. */
#ifndef BOUGH_RENDERER_WOODS_H
#define BOUGH_RENDERER_WOODS_H

#include "renderer/renderer.h"

#include <bough/forest.h>

typedef struct bough_gpu_forest bough_gpu_forest;

/* `seeds` has one for each species. They and the forest must outlive the result. */
bough_gpu_forest *bough_gpu_forest_create(const bough_forest *forest, const bough_seed *const *seeds,
                                          bough_error *error);

/* Accepts NULL. */
void bough_gpu_forest_destroy(bough_gpu_forest *woods);

/* Sets the scene's instances and shadows for its camera, in a picture `height` pixels tall, at a `season`
 * from 0 to 1. A greater height gives finer levels. They last until the next call. A model's mesh is made
 * when its level is first seen. */
bool bough_gpu_forest_stage(bough_gpu_forest *woods, bough_render_scene *scene, float height, float season,
                            bough_error *error);

#endif
