#include "runtime/base/error.h"
#include "runtime/seed/format.h"

typedef struct params_reader {
    bough_cursor data;
    const bough_allocator *allocator;
    bough_error *error;
} params_reader;

/* Values are stored in the table's order, so the row at `expected` is nearly always the one. */
static const bough_param *find_param(const bough_section *section, uint32_t id, size_t expected) {
    if (expected < section->param_count && section->params[expected].id == id) {
        return &section->params[expected];
    }
    for (size_t i = 0; i < section->param_count; i++) {
        if (section->params[i].id == id) {
            return &section->params[i];
        }
    }
    return NULL;
}

static const bough_child *find_child(const bough_section *section, uint32_t id) {
    for (size_t i = 0; i < section->child_count; i++) {
        if (section->children[i].id == id) {
            return &section->children[i];
        }
    }
    return NULL;
}

static double decode(const bough_param *param, const uint8_t *at) {
    if (!bough_param_is_whole(param)) {
        return bough_load_float(at);
    }
    uint32_t bits = bough_load_u32(at);
    return param->type == BOUGH_PARAM_INTEGER && bits > INT32_MAX ? bits - 4294967296.0 : bits;
}

static double as_stored(const bough_param *param, double value) {
    return bough_param_is_whole(param) ? value : (float)value;
}

static bool set_value(const bough_param *param, void *object, const uint8_t *bytes, size_t size) {
    if (bough_param_is_text(param)) {
        return bough_param_set_text(param, object, (const char *)bytes, size);
    }
    double values[BOUGH_PARAM_MAX_VALUES];
    size_t count = size / 4;
    if (size % 4 != 0 || count == 0 || count > BOUGH_COUNT_OF(values)) {
        return false;
    }
    /* Most values are the default, which is already in place with its curve baked. */
    bool is_default = count == param->initial_count;
    for (size_t i = 0; i < count; i++) {
        values[i] = decode(param, bytes + 4 * i);
        is_default = is_default && values[i] == as_stored(param, param->initial[i]);
    }
    return is_default || bough_param_set(param, object, values, count);
}

static bool fail_shape(const params_reader *reader) {
    return BOUGH_FAIL(reader->error, BOUGH_ERROR_FORMAT, "the file is damaged: its parameters do not add up");
}

static bool fail_newer(const params_reader *reader, const bough_section *section, const char *what,
                       uint32_t id) {
    return BOUGH_FAIL(reader->error, BOUGH_ERROR_VERSION,
                      "<%s> has an unknown %s, number %u" BOUGH_NEWER_ADVICE, section->name, what,
                      (unsigned)id);
}

static bool read_value(params_reader *reader, const bough_section *section, void *object, size_t place) {
    uint32_t id = bough_take_u16(&reader->data);
    uint32_t size = bough_take_u16(&reader->data);
    const uint8_t *bytes = bough_take(&reader->data, size);
    if (!bytes || reader->data.overrun) {
        return fail_shape(reader);
    }
    const bough_param *param = find_param(section, id, place);
    if (!param) {
        return fail_newer(reader, section, "parameter", id);
    }
    return set_value(param, object, bytes, size) ||
           BOUGH_FAIL(reader->error, BOUGH_ERROR_FORMAT,
                      "<%s> %s holds a bad value; allowed is %.10g to %.10g", section->name, param->name,
                      param->min, param->max);
}

static bool read_element(params_reader *reader, const bough_section *section, void *object);

static bool read_child(params_reader *reader, const bough_section *section, void *object) {
    uint32_t id = bough_take_u16(&reader->data);
    uint32_t count = bough_take_u32(&reader->data);
    /* An element takes four bytes at the least. */
    if (reader->data.overrun || count > reader->data.left / 4) {
        return fail_shape(reader);
    }
    const bough_child *child = find_child(section, id);
    if (!child) {
        return fail_newer(reader, section, "element", id);
    }
    bool is_list = child->max_count > 0;
    if (is_list ? count > child->max_count || bough_child_count(child, object) > 0 : count != 1) {
        return fail_shape(reader);
    }
    bool ok = !is_list || bough_child_create(child, object, count, reader->allocator, reader->error);
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = read_element(reader, child->section, bough_child_item(child, object, i));
    }
    return ok;
}

static bool read_element(params_reader *reader, const bough_section *section, void *object) {
    uint32_t value_count = bough_take_u16(&reader->data);
    uint32_t child_count = bough_take_u16(&reader->data);
    bool ok = true;
    for (uint32_t i = 0; ok && i < value_count; i++) {
        ok = read_value(reader, section, object, i);
    }
    for (uint32_t i = 0; ok && i < child_count; i++) {
        ok = read_child(reader, section, object);
    }
    const char *conflict = ok && section->conflict ? section->conflict(object) : NULL;
    return conflict ? BOUGH_FAIL(reader->error, BOUGH_ERROR_FORMAT, "<%s>: %s", section->name, conflict) : ok;
}

bool bough_read_params(bough_cursor data, const bough_section *section, void *object,
                       const bough_allocator *allocator, bough_error *error) {
    params_reader reader = {data, allocator, error};
    return read_element(&reader, section, object) && (bough_cursor_done(&reader.data) || fail_shape(&reader));
}
