#include "compiler/arbaro/tag.h"

#include "compiler/xml/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_WIDTH 110
#define CURVE_TOLERANCE 0.015

arbaro_tag bough_tag_open(const arbaro_tag *parent, const char *name) {
    const bough_child *child = parent->section->children;
    while (strcmp(child->section->name, name) != 0) {
        child++;
    }
    arbaro_tag tag = {parent->species, parent->xml, child->section, parent->xml->size, parent->indent + 2};
    bough_bytes_print(tag.xml, "%*s<%s", tag.indent, "", name);
    return tag;
}

void bough_tag_end(const arbaro_tag *tag, const char *ending) {
    bough_bytes_print(tag->xml, "%s\n", ending);
}

static const bough_param *param_named(const arbaro_tag *tag, const char *name) {
    const bough_param *param = tag->section->params;
    while (strcmp(param->name, name) != 0) {
        param++;
    }
    return param;
}

/* Four figures are finer than any tree's shape, and keep the file readable. */
static double tidy(const bough_param *param, double value) {
    char text[32];
    snprintf(text, sizeof text, bough_param_is_whole(param) ? "%.0f" : "%.4g",
             fabs(value) < 1e-7 ? 0 : value);
    return fmin(fmax(strtod(text, NULL), param->min), param->max);
}

static void note_range(const arbaro_tag *tag, const bough_param *param, double wanted,
                       const arbaro_value *from) {
    if (wanted < param->min - 1e-6 || wanted > param->max * 1.001) {
        bough_arbaro_note(
            tag->species, from ? from->line : 0, "%s needs <%s %s=\"%.4g\">, but the nearest allowed is %g",
            from ? from->name : "the species", tag->section->name, param->name, wanted, tidy(param, wanted));
    }
}

static void write_attribute(arbaro_tag *tag, const bough_param *param, const double *values, size_t count) {
    if (count == param->initial_count && memcmp(values, param->initial, count * sizeof *values) == 0) {
        return;
    }
    bough_bytes text = {0};
    bough_value_print(param, values, count, &text);
    if (tag->xml->size - tag->line_start + strlen(param->name) + text.size + 4 > LINE_WIDTH) {
        tag->line_start = tag->xml->size;
        bough_bytes_print(tag->xml, "\n%*s", tag->indent + 1 + (int)strlen(tag->section->name), "");
    }
    bough_bytes_print(tag->xml, " %s=\"%s\"", param->name, bough_bytes_text(&text));
    tag->xml->failed |= text.failed;
    bough_bytes_release(&text);
}

void bough_tag_number(arbaro_tag *tag, const char *name, double value, const arbaro_value *from) {
    const bough_param *param = param_named(tag, name);
    note_range(tag, param, value, from);
    double values[] = {0, tidy(param, value)};
    bool curve = param->type == BOUGH_PARAM_CURVE;
    write_attribute(tag, param, curve ? values : values + 1, curve ? 2 : 1);
}

/* Makes a curve of the chosen samples, and returns the sample that it misses most. */
static int worst_sample(const double *samples, const bool *chosen, bough_curve *curve) {
    curve->count = 0;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        if (chosen[i]) {
            curve->points[curve->count][0] = (float)i / BOUGH_CURVE_STEPS;
            curve->points[curve->count++][1] = (float)samples[i];
        }
    }
    bough_curve_bake(curve);
    int worst = -1;
    double most = CURVE_TOLERANCE;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        double miss = fabs(bough_curve_at(curve, (float)i / BOUGH_CURVE_STEPS) - samples[i]);
        worst = miss > most ? i : worst;
        most = fmax(most, miss);
    }
    return worst;
}

void bough_tag_curve(arbaro_tag *tag, const char *name, const double samples[ARBARO_SAMPLES],
                     const arbaro_value *from) {
    const bough_param *param = param_named(tag, name);
    double allowed[ARBARO_SAMPLES];
    double furthest = samples[0];
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        allowed[i] = tidy(param, samples[i]);
        furthest = fabs(samples[i]) > fabs(furthest) ? samples[i] : furthest;
    }
    note_range(tag, param, furthest, from);
    bool chosen[ARBARO_SAMPLES] = {[0] = true, [ARBARO_SAMPLES - 1] = true};
    bough_curve curve;
    for (int worst; (worst = worst_sample(allowed, chosen, &curve)) >= 0 && !chosen[worst] &&
                    curve.count < BOUGH_CURVE_POINTS;) {
        chosen[worst] = true;
    }
    double values[2 * BOUGH_CURVE_POINTS];
    size_t count = 0;
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        if (chosen[i]) {
            values[count++] = round(1000.0 * i / BOUGH_CURVE_STEPS) / 1000;
            values[count++] = allowed[i];
        }
    }
    write_attribute(tag, param, values, curve.flat ? 2 : count);
}
