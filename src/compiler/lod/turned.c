#include "compiler/lod/turned.h"

#include "runtime/base/vector.h"

/* From the middle to an edge. Far more would not fit a texel's number. */
#define MOST_SPRITES 1e5f

static float random_of(const bough_figure_vertex *corner) {
    return (float)corner->leaf[0] / 255;
}

bough_scatter bough_scatter_of(const bough_figure *figure, const bough_figure_vertex *corner, vec3s eye) {
    if (!bough_is_turned(figure, corner)) {
        return (bough_scatter){0};
    }
    float radius = bough_turned_radius(figure, corner);
    return (bough_scatter){
        figure->def.clump_density * glms_vec3_norm(v3(eye.x, eye.y * figure->def.clump_flatness, eye.z)),
        {bough_turned_sprite(&figure->def, 0) / radius, bough_turned_sprite(&figure->def, 1) / radius},
        17 * random_of(corner)};
}

static void turn_corner(const bough_figure *figure, const vec3s axes[2], const float signs[2],
                        bough_figure_vertex *corner) {
    float random = random_of(corner);
    float mean = glm_rad(figure->def.clump_tilt);
    float range = 2 * glm_min(mean, GLM_PI_2f - mean);
    float tilt = (random < 0.5f ? mean : -mean) + range * (fmodf(8 * random, 1) - 0.5f);
    float place[2];
    for (int axis = 0; axis < 2; axis++) {
        float sprite = bough_turned_sprite(&figure->def, axis);
        place[axis] = signs[axis] * (bough_turned_radius(figure, corner) + 0.4f * sprite);
        corner->texcoord[axis] =
            BOUGH_TURNED_MIDDLE + glm_clamp(place[axis] / sprite, -MOST_SPRITES, MOST_SPRITES);
    }
    corner->position = v3_step(v3_step(corner->pivot, axes[0], cosf(tilt) * place[0] - sinf(tilt) * place[1]),
                               axes[1], sinf(tilt) * place[0] + cosf(tilt) * place[1]);
}

void bough_turn_clumps(bough_figure *figure, vec3s toward) {
    /* A quad's vertices are its left column and then its right, each from the stalk up. */
    static const float signs[4][2] = {{-1, 1}, {-1, -1}, {1, 1}, {1, -1}};
    vec3s right = bough_right_of(toward);
    const vec3s axes[2] = {right, glms_vec3_cross(right, toward)};
    for (uint32_t i = figure->bark_vertices; figure->def.clump_density > 0 && i < figure->vertex_count; i++) {
        if (bough_is_turned(figure, &figure->vertices[i])) {
            turn_corner(figure, axes, signs[(i - figure->bark_vertices) % 4], &figure->vertices[i]);
        }
    }
}
