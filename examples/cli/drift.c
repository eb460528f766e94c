#include "cli/drift.h"

#include <cglm/mat3.h>

#define LEAST_SIDE 16
#define MOST_SIDE 1024
/* Pictures larger than this are slow, and vary less. */
#define LARGE_SIDE 256
#define LARGE_VIEWS 3
#define MOST_SAMPLES (DRIFT_VARIANTS * (DRIFT_VIEWS + SUN_VIEWS))

typedef struct survey {
    uint32_t lod;
    cli_shot shot;
    uint32_t round_views;
    uint32_t views; /* those, and then any under other suns */
    uint32_t count;
    cli_drift samples[MOST_SAMPLES]; /* whose `slopes` hold the terms themselves */
} survey;

static void aim(survey *level, uint32_t variant, uint32_t view) {
    if (view >= level->round_views) {
        move_sun(&level->shot, view - level->round_views);
        return;
    }
    walk_round(&level->shot, view, level->round_views);
    level->shot.azimuth += 2 * GLM_PIf * (float)variant / (float)(DRIFT_VARIANTS * level->round_views);
}

static bool look_round(survey *level, const cli_likeness *likeness, uint32_t variant, uint32_t lod,
                       cli_look *looks, bough_error *error) {
    bool ok = true;
    for (uint32_t view = 0; ok && view < level->views; view++) {
        aim(level, variant, view);
        ok = take_look(likeness, &level->shot, (bough_lod_choice){lod, 0}, &looks[view], error);
    }
    return ok;
}

/* A picture with less than a pixel in it says nothing. */
static void add_sample(survey *level, cli_look look, cli_look full) {
    if (look.area < 1 || full.area < 1) {
        return;
    }
    vec3 sun;
    glm_vec3_normalize_to(level->shot.sun, sun);
    cli_drift *sample = &level->samples[level->count++];
    float behind = sun[0] * sinf(level->shot.azimuth) + sun[2] * cosf(level->shot.azimuth);
    *sample = (cli_drift){.area = logf(look.area / full.area), .slopes = {behind, sun[1], behind * behind}};
    for (int i = 0; i < 3; i++) {
        sample->color[i] = logf(fmaxf(look.color[i], 1) / fmaxf(full.color[i], 1));
    }
}

static bool add_variant(survey *level, const bough_seed *seed, uint32_t variant, uint32_t nth, cli_look *full,
                        bough_error *error) {
    cli_likeness likeness;
    cli_look looks[DRIFT_VIEWS + SUN_VIEWS];
    bool ok = open_likeness(&likeness, seed, variant, error) &&
              (full[0].area > 0 || look_round(level, &likeness, nth, 0, full, error)) &&
              look_round(level, &likeness, nth, level->lod, looks, error);
    for (uint32_t view = 0; ok && view < level->views; view++) {
        aim(level, nth, view);
        add_sample(level, looks[view], full[view]);
    }
    close_likeness(&likeness);
    return ok;
}

static cli_drift mean_of(const survey *level) {
    cli_drift mean = {0};
    for (uint32_t i = 0; i < level->count; i++) {
        cli_drift sample = level->samples[i];
        float weight = 1 / (float)level->count;
        mean.area += weight * sample.area;
        glm_vec3_muladds(sample.slopes, weight, mean.slopes);
        glm_vec3_muladds(sample.color, weight, mean.color);
    }
    return mean;
}

/* By least squares. A term that never changes gets no slope. */
static cli_drift fit(const survey *level) {
    cli_drift drift = mean_of(level);
    vec3 products = {0, 0, 0};
    mat3 squares = {{1e-3f, 0, 0}, {0, 1e-3f, 0}, {0, 0, 1e-3f}};
    for (uint32_t i = 0; i < level->count; i++) {
        cli_drift sample = level->samples[i];
        glm_vec3_sub(sample.slopes, drift.slopes, sample.slopes);
        glm_vec3_muladds(sample.slopes, glm_vec3_hadd(sample.color) / 3, products);
        for (int term = 0; term < 3; term++) {
            glm_vec3_muladds(sample.slopes, sample.slopes[term], squares[term]);
        }
    }
    glm_mat3_inv(squares, squares);
    glm_mat3_mulv(squares, products, drift.slopes);
    return drift;
}

bool measure_drift(cli_gauge *gauge, const bough_seed *seed, uint32_t lod, cli_drift *drift,
                   bough_error *error) {
    bough_ladder ladder = bough_seed_ladder(seed);
    bool mesh = lod < ladder.mesh_count;
    int side = (int)glm_clamp(exp2f(ceilf(log2f(ladder.pixels[lod]))), LEAST_SIDE, MOST_SIDE);
    survey level = {.lod = lod, .round_views = side > LARGE_SIDE ? LARGE_VIEWS : DRIFT_VIEWS};
    level.views = level.round_views + (mesh ? 0 : SUN_VIEWS);
    bool ok = open_shot(&level.shot, gauge->renderer, side, error);
    for (uint32_t i = 0; ok && i < DRIFT_VARIANTS && (mesh || bough_seed_impostor(seed, i)); i++) {
        uint32_t variant = mesh ? i : bough_seed_impostor(seed, i)->info.variant;
        ok = add_variant(&level, seed, variant, i, gauge->full[lod][i], error);
    }
    close_shot(&level.shot);
    *drift = fit(&level);
    return ok;
}
