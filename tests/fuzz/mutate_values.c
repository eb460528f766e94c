#include "fuzz/mutate.h"

#include <math.h>

static double share(uint32_t *dice) {
    return pick(dice, 1001) / 1000.0;
}

static double draw(double low, double high, double usual, uint32_t *dice) {
    const double tiny = pow(10, -(double)pick(dice, 46));
    const double choices[] = {low,
                              high,
                              0,
                              tiny,
                              high - tiny,
                              pick(dice, 9),
                              usual * 3 * share(dice),
                              low + (high - low) * share(dice),
                              high * pow(share(dice), 5)};
    return fmin(fmax(choices[pick(dice, BOUGH_COUNT_OF(choices))], low), high);
}

static size_t draw_count(const bough_param *param, uint32_t *dice) {
    bool many = pick(dice, 8) == 0;
    switch (param->type) {
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        return (size_t)2 * (1 + pick(dice, many ? BOUGH_CURVE_POINTS : 3));
    case BOUGH_PARAM_PATH:
        return (size_t)3 * (1 + pick(dice, many ? BOUGH_PATH_POINTS : 3));
    default:
        return param->type == BOUGH_PARAM_VECTOR ? 3 : 1;
    }
}

size_t draw_values(const bough_param *param, uint32_t *dice, double values[BOUGH_PARAM_MAX_VALUES]) {
    bool curve = param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY;
    size_t count = draw_count(param, dice);
    double usual = param->initial[curve];
    for (size_t i = 0; i < count; i++) {
        double value = draw(param->min, param->max, usual != 0 ? usual : 1, dice);
        values[i] = bough_param_is_whole(param) ? round(value) : value;
    }
    for (size_t i = 0; curve && i < count; i += 2) {
        /* Each point lies past the one before, if only by the least step of a float. */
        float low = i == 0 ? 0 : nextafterf((float)values[i - 2], 1);
        values[i] = draw(low, i + 2 < count ? (1 + low) / 2 : 1, 0.3, dice);
    }
    return count;
}
