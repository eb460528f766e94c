#include "runtime/params/table.h"

#include "runtime/base/error.h"

#include <string.h>

/* Reals are compared as the floats they are stored in, so that a stored bound reads back as allowed. */
static bool in_range(const bough_param *param, double value) {
    if (bough_param_is_whole(param)) {
        return value >= param->min && value <= param->max && value == (double)(int64_t)value;
    }
    return value > -1e30 && value < 1e30 && (float)value >= (float)param->min &&
           (float)value <= (float)param->max;
}

static bool allows_curve(const bough_param *param, const double *values, size_t count) {
    if (count < 2 || count % 2 != 0 || count / 2 > BOUGH_CURVE_POINTS) {
        return false;
    }
    for (size_t i = 0; i < count; i += 2) {
        bool placed = values[i] >= 0 && values[i] <= 1 && (i == 0 || (float)values[i] > (float)values[i - 2]);
        if (!placed || !in_range(param, values[i + 1])) {
            return false;
        }
    }
    return true;
}

static bool allows(const bough_param *param, const double *values, size_t count) {
    if (param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY) {
        return allows_curve(param, values, count);
    }
    bool allowed = param->type == BOUGH_PARAM_PATH
                       ? count >= 3 && count % 3 == 0 && count / 3 <= BOUGH_PATH_POINTS
                       : count == (param->type == BOUGH_PARAM_VECTOR ? 3U : 1U);
    for (size_t i = 0; allowed && i < count; i++) {
        allowed = in_range(param, values[i]);
    }
    return allowed;
}

static void narrow(void *floats, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ((float *)floats)[i] = (float)values[i];
    }
}

static size_t widen(double *values, const void *floats, size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] = ((const float *)floats)[i];
    }
    return count;
}

static void store(const bough_param *param, void *object, const double *values, size_t count) {
    void *field = (char *)object + param->offset;
    switch (param->type) {
    case BOUGH_PARAM_INTEGER:
    case BOUGH_PARAM_KEYWORD:
        *(int32_t *)field = (int32_t)values[0];
        break;
    case BOUGH_PARAM_UNSIGNED:
    case BOUGH_PARAM_COLOR:
        *(uint32_t *)field = (uint32_t)values[0];
        break;
    case BOUGH_PARAM_SWITCH:
        *(bool *)field = values[0] != 0;
        break;
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        ((bough_curve *)field)->count = (uint32_t)(count / 2);
        narrow(((bough_curve *)field)->points, values, count);
        (param->type == BOUGH_PARAM_CURVE ? bough_curve_bake : bough_curve_bake_density)(field);
        break;
    case BOUGH_PARAM_PATH:
        ((bough_path *)field)->count = (uint32_t)(count / 3);
        narrow(((bough_path *)field)->points, values, count);
        break;
    case BOUGH_PARAM_TEXT:
    case BOUGH_PARAM_FILE:
        *(char *)field = '\0';
        break;
    default:
        narrow(field, values, count);
    }
}

bool bough_param_set(const bough_param *param, void *object, const double *values, size_t count) {
    if (bough_param_is_text(param) || !allows(param, values, count)) {
        return false;
    }
    store(param, object, values, count);
    return true;
}

size_t bough_param_get(const bough_param *param, const void *object, double values[BOUGH_PARAM_MAX_VALUES]) {
    const void *field = (const char *)object + param->offset;
    switch (param->type) {
    case BOUGH_PARAM_INTEGER:
    case BOUGH_PARAM_KEYWORD:
        values[0] = *(const int32_t *)field;
        return 1;
    case BOUGH_PARAM_UNSIGNED:
    case BOUGH_PARAM_COLOR:
        values[0] = *(const uint32_t *)field;
        return 1;
    case BOUGH_PARAM_SWITCH:
        values[0] = *(const bool *)field;
        return 1;
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        return widen(values, ((const bough_curve *)field)->points,
                     (size_t)((const bough_curve *)field)->count * 2);
    case BOUGH_PARAM_PATH:
        return widen(values, ((const bough_path *)field)->points,
                     (size_t)((const bough_path *)field)->count * 3);
    case BOUGH_PARAM_TEXT:
    case BOUGH_PARAM_FILE:
        return 0;
    default:
        return widen(values, field, param->type == BOUGH_PARAM_VECTOR ? 3 : 1);
    }
}

bool bough_param_set_text(const bough_param *param, void *object, const char *text, size_t length) {
    if (!bough_param_is_text(param) || length > (size_t)param->max || memchr(text, '\0', length)) {
        return false;
    }
    char *field = (char *)object + param->offset;
    memcpy(field, text, length);
    field[length] = '\0';
    return true;
}

const char *bough_param_text(const bough_param *param, const void *object) {
    return (const char *)object + param->offset;
}

static bough_list *list_of(const bough_child *child, const void *parent) {
    return (bough_list *)((char *)parent + child->offset);
}

uint32_t bough_child_count(const bough_child *child, const void *parent) {
    return child->max_count == 0 ? 1 : list_of(child, parent)->count;
}

void *bough_child_item(const bough_child *child, const void *parent, uint32_t index) {
    char *first = child->max_count == 0 ? (char *)parent + child->offset : list_of(child, parent)->items;
    return first + index * child->section->size;
}

bool bough_child_create(const bough_child *child, void *parent, uint32_t count,
                        const bough_allocator *allocator, bough_error *error) {
    if (count == 0) {
        return true;
    }
    void *items = bough_allocate(allocator, count, child->section->size, error);
    if (!items) {
        return false;
    }
    *list_of(child, parent) = (bough_list){items, count};
    for (uint32_t i = 0; i < count; i++) {
        bough_section_init(child->section, bough_child_item(child, parent, i));
    }
    return true;
}

void bough_section_init(const bough_section *section, void *object) {
    for (size_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        store(param, object, param->initial, param->initial_count);
    }
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        if (child->max_count == 0) {
            bough_section_init(child->section, bough_child_item(child, object, 0));
        } else {
            *list_of(child, object) = (bough_list){0};
        }
    }
}

void bough_section_release(const bough_section *section, void *object, const bough_allocator *allocator) {
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; item < bough_child_count(child, object); item++) {
            bough_section_release(child->section, bough_child_item(child, object, item), allocator);
        }
        if (child->max_count > 0) {
            bough_release(allocator, list_of(child, object)->items);
            *list_of(child, object) = (bough_list){0};
        }
    }
}

bool bough_section_check(const bough_section *section, const void *object, bough_error *error) {
    for (size_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        /* A mesh's options are checked for every tree, and most are plain reals. */
        if (param->type == BOUGH_PARAM_REAL &&
            in_range(param, *(const float *)((const char *)object + param->offset))) {
            continue;
        }
        double values[BOUGH_PARAM_MAX_VALUES];
        size_t count = bough_param_get(param, object, values);
        if (count > 0 && !allows(param, values, count)) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: %s is %g, allowed is %g to %g", section->name,
                              param->name, values[0], param->min, param->max);
        }
    }
    const char *conflict = section->conflict ? section->conflict(object) : NULL;
    return !conflict || BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "%s: %s", section->name, conflict);
}
