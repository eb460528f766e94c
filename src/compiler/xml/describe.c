#include "compiler/xml/value.h"

#include <string.h>

static void print_keyword(const bough_param *param, int index, bough_bytes *text) {
    const char *word = param->unit;
    for (; index > 0 && strchr(word, '|'); index--) {
        word = strchr(word, '|') + 1;
    }
    bough_bytes_add(text, word, strcspn(word, "|"));
}

static const char *separator_before(const bough_param *param, size_t index) {
    if (param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY) {
        return index % 2 ? ":" : " ";
    }
    return index % 3 ? " " : "; ";
}

void bough_value_print(const bough_param *param, const double *values, size_t count, bough_bytes *text) {
    if (bough_param_is_text(param)) {
        return;
    }
    if (param->type == BOUGH_PARAM_SWITCH) {
        bough_bytes_print(text, "%s", values[0] != 0 ? "true" : "false");
    } else if (param->type == BOUGH_PARAM_KEYWORD) {
        print_keyword(param, (int)values[0], text);
    } else if (param->type == BOUGH_PARAM_COLOR) {
        bough_bytes_print(text, "#%06x", (unsigned)values[0]);
    } else if (count == 2) {
        bough_bytes_print(text, "%.10g", values[1]); /* a curve of one point is a constant */
    } else {
        for (size_t i = 0; i < count; i++) {
            bough_bytes_print(text, "%s%.10g", i ? separator_before(param, i) : "", values[i]);
        }
    }
}

static void describe_keywords(const bough_param *param, bough_bytes *text) {
    int last = (int)param->max;
    for (int i = 0; i <= last; i++) {
        bough_bytes_print(text, "%s", i == 0 ? "" : i == last ? " or " : ", ");
        print_keyword(param, i, text);
    }
}

void bough_value_describe(const bough_param *param, bough_bytes *text) {
    switch (param->type) {
    case BOUGH_PARAM_SWITCH:
        bough_bytes_print(text, "true or false");
        return;
    case BOUGH_PARAM_KEYWORD:
        describe_keywords(param, text);
        return;
    case BOUGH_PARAM_COLOR:
        bough_bytes_print(text, "a colour as #rrggbb");
        return;
    case BOUGH_PARAM_TEXT:
    case BOUGH_PARAM_FILE:
        bough_bytes_print(text, "%s of up to %.0f bytes", param->type == BOUGH_PARAM_TEXT ? "text" : "a path",
                          param->max);
        return;
    case BOUGH_PARAM_VECTOR:
        bough_bytes_print(text, "x y z, each ");
        break;
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        bough_bytes_print(text, "a number or x:y points, with y ");
        break;
    case BOUGH_PARAM_PATH:
        bough_bytes_print(text, "points as x y z; x y z, each ");
        break;
    default:
        bough_bytes_print(text, "%s", bough_param_is_whole(param) ? "a whole number " : "");
    }
    bough_bytes_print(text, "%.10g to %.10g%s%s", param->min, param->max, *param->unit ? " " : "",
                      param->unit);
}
