/* What may appear on any pattern. */
#include "compiler/bark/surface.h"

/* Marks strewn one to a cell, at most a cell wide and a cell high on either side of their middle. */
typedef struct strewing {
    uint32_t seed;
    int across;
    int along;
    float share;  /* of the cells that have one */
    float height; /* of the largest, in cells */
    bool diamond; /* or a lens */
} strewing;

/* 1 in the middle of the nearest mark, 0 at its edge and below 0 outside. */
static float mark_at(const strewing *marks, float u, float v) {
    float x = u * (float)marks->across;
    float y = v * (float)marks->along;
    float best = -1;
    for (int i = 0; i < 9; i++) {
        int column = bough_floor(x) + i % 3 - 1;
        int row = bough_floor(y) + i / 3 - 1;
        uint32_t key = bough_hash_pair(bough_hash_pair(marks->seed, bough_wrap(row, marks->along)),
                                       bough_wrap(column, marks->across));
        if (bough_hash_unit(key) >= marks->share) {
            continue;
        }
        float size = 0.2f + 0.6f * glm_pow2(bough_bark_chance(key, 0));
        float tall = marks->diamond ? size * (0.4f + 0.8f * bough_bark_chance(key, 3)) : 0.3f + 0.6f * size;
        float dx = fabsf(x - (float)column - bough_bark_chance(key, 1)) / size;
        float dy = (y - (float)row - bough_bark_chance(key, 2)) / (tall * marks->height);
        /* A scar's corners droop, as they do under a lost branch. */
        float away = marks->diamond ? dx * 0.9f + fabsf(dy + 0.45f * glm_min(dx, 1.2f)) : dx * dx + fabsf(dy);
        best = glm_max(best, 1 - away);
    }
    return best;
}

static void add_lenticels(const bough_bark_style *style, float u, float v, bough_bark_point *point) {
    const bough_bark_params *params = style->params;
    float crowding = 1 + 1.3f * bough_noise(style->seed + 20, u, v, 2, 11);
    float ragged = bough_noise(style->seed + 21, u, v, 130, 150);
    strewing marks = {style->seed + 22,
                      bough_bark_cells(BOUGH_BARK_TILE * 1.3f / params->lenticel_length),
                      72,
                      params->lenticels,
                      0.42f,
                      false};
    float inside = mark_at(&marks, u, v + 0.003f * bough_noise(style->seed + 23, u, v, 6, 5));
    float amount = bough_ramp(-0.15f, 0.4f, inside + 0.3f * ragged) * glm_clamp(crowding, 0.15f, 1);
    bough_bark_stain(point, style->lenticel, amount * (0.9f + 0.3f * ragged));
    point->height += 0.2f * amount;
    point->roughness = glm_lerp(point->roughness, 0.95f, amount);
}

static void add_scars(const bough_bark_style *style, float u, float v, bough_bark_point *point) {
    int cells = bough_bark_cells(BOUGH_BARK_TILE * 1.3f / style->params->scar_size);
    strewing marks = {style->seed + 30, cells, cells, style->params->scars, 0.5f, true};
    float inside = mark_at(&marks, u, v);
    if (inside <= -1) {
        return;
    }
    float edge = inside + 0.6f * bough_noise_layers(style->seed + 31, u, v, cells * 2, 64, 3) +
                 0.16f * bough_noise_layers(style->seed + 32, u, v, 44, 22, 3);
    float crust = bough_noise_layers(style->seed + 33, u, v, 45, 40, 3);
    float amount = bough_ramp(0.05f, 0.25f, edge);
    bough_bark_stain(point, style->dark,
                     0.4f * bough_ramp(-0.7f, 0.1f, edge) * bough_ramp(-1, -0.5f, inside));
    bough_bark_stain(point, glms_vec3_scale(style->dark, exp2f(0.3f + 2.8f * crust)), amount);
    point->height += amount * (0.15f + 0.7f * crust);
    point->roughness = glm_lerp(point->roughness, 0.95f, amount);
}

/* A faint film of algae in broad drifts, and crusts on the high ground within them. */
static void add_lichen(const bough_bark_style *style, float u, float v, bough_bark_point *point) {
    float amount = style->params->lichen;
    float drift = bough_noise_layers(style->seed + 40, u, v, 4, 3, 2);
    float speckle = bough_noise(style->seed + 42, u, v, 170, 170);
    float crust = bough_noise_layers(style->seed + 41, u, v, 17, 14, 3) + 0.4f * drift + 0.25f * speckle;
    float strength = glm_min(0.2f + amount, 0.8f) * bough_ramp(0.3f, 0.7f, point->height);
    bough_bark_stain(point, glms_vec3_mul(point->color, bough_xyz(0.86f, 1, 0.62f)),
                     amount * bough_ramp(-0.3f, 0.8f, drift));
    bough_bark_stain(point, glms_vec3_scale(style->lichen, 1 + 0.4f * speckle),
                     strength * bough_ramp(0, 0.35f, crust - 0.5f + 0.8f * amount));
}

void bough_bark_mark(const bough_bark_style *style, float u, float v, bough_bark_point *point) {
    if (style->params->lenticels > 0) {
        add_lenticels(style, u, v, point);
    }
    if (style->params->lichen > 0) {
        add_lichen(style, u, v, point);
    }
    if (style->params->scars > 0) {
        add_scars(style, u, v, point);
    }
}
