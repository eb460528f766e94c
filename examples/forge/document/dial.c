#include "forge/document/dial.h"

#include "compiler/xml/value.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Pixels that cross a narrow range, or that multiply a large value by e. */
#define PIXELS_ACROSS 250
#define PIXELS_PER_E 150

double round_to_step(double value, double step) {
    double per_unit = pow(10, -floor(log10(step) + 1e-9));
    return round(value * per_unit) / per_unit + 0.0;
}

/* Below this size a value moves evenly. 0 if all of its range does. */
static double knee_of(const bough_param *param) {
    double span = param->max - param->min;
    double usual = param->initial_count == 1 ? fabs(param->initial[0]) : 0;
    if (bough_param_is_whole(param)) {
        return span <= 32 ? 0 : fmax(usual / 2, 12);
    }
    if (strcmp(param->unit, "degrees") == 0 || span <= fmin(6 * usual, 40) ||
        (span <= 2 && (usual == 0 || usual >= 0.1))) {
        return 0;
    }
    return usual > 0 ? usual / 2 : fmin(span / 100, 1);
}

double dragged_value(const bough_param *param, double start, double pixels) {
    double knee = knee_of(param);
    double step = fmin((param->max - param->min) / PIXELS_ACROSS, 1);
    double value = start + pixels * step;
    if (knee > 0) {
        value = knee * sinh(asinh(start / knee) + pixels / PIXELS_PER_E);
        step = hypot(value, knee) / PIXELS_PER_E;
    }
    value = bough_param_is_whole(param) ? round(value) + 0.0 : round_to_step(value, 3 * step);
    return fmin(fmax(value, param->min), param->max);
}

double share_of_range(const bough_param *param, double value) {
    double knee = knee_of(param);
    if (knee == 0) {
        return (value - param->min) / (param->max - param->min);
    }
    double low = asinh(param->min / knee);
    return (asinh(value / knee) - low) / (asinh(param->max / knee) - low);
}

/* The field shows its unit, so people type that too. */
static void drop_unit(char *text, const char *unit) {
    size_t length = strlen(text);
    if (length > strlen(unit) && strcmp(text + length - strlen(unit), unit) == 0) {
        text[length - strlen(unit)] = '\0';
    }
}

bool type_value(param_change *change, const char *text, notice *board) {
    union {
        bough_curve curve;
        bough_path path;
    } field;
    bough_param alone = *change->param;
    alone.offset = 0;
    char copy[256];
    snprintf(copy, sizeof copy, "%s", text);
    drop_unit(copy, strcmp(alone.unit, "degrees") == 0 ? "°" : alone.unit);
    bough_bytes fault = {0};
    bool ok = bough_value_read(&alone, &field, copy, &fault) ||
              tell_failure(board, "%s: \"%s\" %s", title_of(alone.name).text, text, bough_bytes_text(&fault));
    change->count = ok ? bough_param_get(&alone, &field, change->values) : 0;
    bough_bytes_release(&fault);
    return ok;
}

range_text describe_range(const bough_param *param) {
    bough_bytes words = {0};
    bough_bytes_print(&words, "Allowed: ");
    bough_value_describe(param, &words);
    if (!bough_param_is_text(param)) {
        bough_bytes_print(&words, "\nDefault: ");
        bough_value_print(param, param->initial, param->initial_count, &words);
    }
    range_text range;
    snprintf(range.text, sizeof range.text, "%s", bough_bytes_text(&words));
    bough_bytes_release(&words);
    return range;
}
