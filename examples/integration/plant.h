/* The Bough half of the example: one variant of a species on the GPU, at every level of detail. */
#ifndef PLANT_H
#define PLANT_H

#include <bough/bough.h>
#include <epoxy/gl.h>

typedef struct plant_level {
    GLuint vertex_array;
    GLsizei index_count;
} plant_level;

typedef struct plant {
    plant_level levels[BOUGH_MAX_MESH_LODS];
    bough_ladder ladder;
    bough_atlas atlas;
    GLuint bark;
    GLuint leaves;
    float height;
} plant;

/* Its GL objects last as long as the context. */
bool load_plant(plant *loaded, const char *seed_path, uint32_t variant, bough_error *error);

/* With the program in use. Shadow passes give the camera's distance too, so that all pick the same level. */
void draw_plant(const plant *drawn, GLuint program, const float place[3], float turn, float distance,
                float focal_pixels);

#endif
