#include "likeness.h"

#include "support/test.h"

#include <math.h>

cli_likeness likeness_of(const bough_seed *seed, uint32_t variant) {
    cli_likeness likeness;
    assert_true(open_likeness(&likeness, seed, variant, NULL));
    return likeness;
}

cli_shot shot_of(const bough_renderer *renderer, int side) {
    cli_shot shot;
    assert_true(open_shot(&shot, renderer, side, NULL));
    return shot;
}

cli_look look_at(const cli_likeness *likeness, const cli_shot *shot, bough_lod_choice choice) {
    cli_look look;
    assert_true(take_look(likeness, shot, choice, &look, NULL));
    return look;
}

static void look_all_round(const cli_likeness *likeness, const test_tour *tour, cli_shot *shot, uint32_t lod,
                           cli_look *looks) {
    for (uint32_t i = 0; i < tour->views; i++) {
        if (tour->suns) {
            move_sun(shot, i);
        } else {
            walk_round(shot, i, tour->views);
        }
        looks[i] = look_at(likeness, shot, (bough_lod_choice){lod, 0});
    }
}

/* Returns the error's size. */
static float add_error(test_range *range, float value, float full, float weight) {
    float error = value / full - 1;
    range->low = fminf(range->low, error);
    range->high = fmaxf(range->high, error);
    range->mean += weight * error;
    return fabsf(error);
}

test_errors errors_all_round(const cli_likeness *likeness, const test_tour *tour, uint32_t lod) {
    cli_look full[MOST_VIEWS];
    cli_look looks[MOST_VIEWS];
    cli_shot shot = shot_of(tour->renderer, 1024 >> lod);
    shot.season = tour->season;
    look_all_round(likeness, tour, &shot, 0, full);
    look_all_round(likeness, tour, &shot, lod, looks);
    close_shot(&shot);
    const bough_gpu_ladder *gpu = &likeness->ladder;
    bool borrowed = lod == gpu->ladder.mesh_count && gpu->impostor.info.variant != likeness->variant;
    const test_range none = {.low = INFINITY, .high = -INFINITY};
    test_errors errors = {none, none, borrowed ? 0.15f : 0.08f};
    for (uint32_t i = 0; i < tour->views; i++) {
        float weight = 1 / (float)tour->views;
        float worst = 0;
        for (int c = 0; c < 3; c++) {
            worst = fmaxf(worst, add_error(&errors.color, looks[i].color[c], full[i].color[c], weight / 3));
        }
        errors.color.held += worst <= MOST_COLOR_ERROR;
        errors.area.held += add_error(&errors.area, looks[i].area, full[i].area, weight) <= errors.most_area;
    }
    return errors;
}
