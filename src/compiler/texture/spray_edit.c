/* Editing a spray document through its parameter table. */
#include "compiler/io/locale.h"
#include "compiler/texture/spray_document.h"
#include "compiler/xml/document.h"
#include "compiler/xml/value.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Where a path leads. `object` is NULL if it names a list. */
typedef struct place {
    const bough_section *section;
    void *object;
    const bough_child *child;
    void *parent;
    uint32_t index;
} place;

/* Follows "name" or "name[index]", and returns what is left of the path, or NULL. */
static const char *step_in(place *at, const char *path) {
    size_t length = strcspn(path, "[/");
    const bough_child *child = NULL;
    for (size_t i = 0; at->object && i < at->section->child_count; i++) {
        const char *name = at->section->children[i].section->name;
        child =
            strlen(name) == length && strncmp(name, path, length) == 0 ? &at->section->children[i] : child;
    }
    if (!child) {
        return NULL;
    }
    *at = (place){child->section, NULL, child, at->object, 0};
    if (path[length] != '[' || !isdigit((unsigned char)path[length + 1])) {
        return path[length] ? NULL : path + length;
    }
    char *end = NULL;
    unsigned long index = strtoul(path + length + 1, &end, 10);
    if (end[0] != ']' || (end[1] && end[1] != '/') || index >= bough_child_count(child, at->parent)) {
        return NULL;
    }
    at->index = (uint32_t)index;
    at->object = bough_child_item(child, at->parent, at->index);
    return end + (end[1] ? 2 : 1);
}

static bool find(const bough_spray *spray, const char *path, bool list, place *at, bough_error *error) {
    *at = (place){.section = &bough_spray_section, .object = (void *)&spray->params};
    const char *rest = path;
    while (rest && rest[0]) {
        rest = step_in(at, rest);
    }
    return (rest && (list ? at->child && !at->object : at->object != NULL)) ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the spray has no %s \"%s\"; allowed is a path such as %s",
                      list ? "list" : "element", path, list ? "twig[0]/scatter" : "twig[0]/scatter[0]");
}

static const bough_param *find_param(const bough_spray *spray, const char *element, const char *attribute,
                                     place *at, bough_error *error) {
    if (!find(spray, element, false, at, error)) {
        return NULL;
    }
    /* The root's first row, `file`, belongs to species. */
    for (size_t i = at->child ? 0 : 1; i < at->section->param_count; i++) {
        if (strcmp(at->section->params[i].name, attribute) == 0) {
            return &at->section->params[i];
        }
    }
    bough_report(error, BOUGH_ERROR_ARGUMENT, "<%s> has no attribute \"%s\"", at->section->name, attribute);
    return NULL;
}

/* The lines that the reader noted go by address, so they are forgotten once elements move. */
static bough_list *changing_list(bough_spray *spray, const place *at) {
    spray->xml->origins.count = 0;
    return (bough_list *)((char *)at->parent + at->child->offset);
}

uint32_t bough_spray_count(const bough_spray *spray, const char *list) {
    place at;
    return find(spray, list, true, &at, NULL) ? bough_child_count(at.child, at.parent) : 0;
}

bool bough_spray_add(bough_spray *spray, const char *list, bough_error *error) {
    place at;
    if (!find(spray, list, true, &at, error)) {
        return false;
    }
    uint32_t count = bough_child_count(at.child, at.parent);
    if (count == at.child->max_count) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "%s has %u elements, the most allowed", list, count);
    }
    bough_list *items = changing_list(spray, &at);
    bough_array array = {items->items, count, count};
    if (!bough_array_reserve(&array, (size_t)count + 1, at.section->size, NULL, error)) {
        return false;
    }
    *items = (bough_list){array.items, count + 1};
    bough_section_init(at.section, bough_child_item(at.child, at.parent, count));
    return true;
}

bool bough_spray_remove(bough_spray *spray, const char *element, bough_error *error) {
    place at;
    if (!find(spray, element, false, &at, error)) {
        return false;
    }
    if (!at.child) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "the <spray> itself cannot be removed");
    }
    bough_list *items = changing_list(spray, &at);
    bough_section_release(at.section, at.object, NULL);
    items->count--;
    memmove(at.object, (char *)at.object + at.section->size, (items->count - at.index) * at.section->size);
    return true;
}

/* Whatever is set must survive being saved. */
static bool fits_xml(const char *text) {
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' && !strchr(BOUGH_XML_SPACE, *at)) {
            return false;
        }
    }
    return xmlCheckUTF8(BAD_CAST text);
}

bool bough_spray_set(bough_spray *spray, const char *element, const char *attribute, const char *value,
                     bough_error *error) {
    place at;
    const bough_param *param = find_param(spray, element, attribute, &at, error);
    if (!param ||
        !(fits_xml(value) || BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                                        "%s must be UTF-8 without control characters", attribute))) {
        return false;
    }
    bough_bytes copy = {0};
    bough_bytes fault = {0};
    bough_bytes_add(&copy, value, strlen(value) + 1);
    locale_t host = bough_locale_enter();
    bool done = bough_bytes_check(&copy, error) &&
                (bough_value_read(param, at.object, (char *)copy.data, &fault) ||
                 BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "<%s> %s=\"%s\" %s", at.section->name, attribute,
                            value, bough_bytes_text(&fault)));
    bough_locale_leave(host);
    bough_bytes_release(&copy);
    bough_bytes_release(&fault);
    return done;
}

bool bough_spray_get(const bough_spray *spray, const char *element, const char *attribute, char *value,
                     size_t size, bough_error *error) {
    place at;
    const bough_param *param = find_param(spray, element, attribute, &at, error);
    if (!param) {
        return false;
    }
    bough_bytes text = {0};
    bough_spray_print_value(param, at.object, &text);
    bool done = bough_bytes_check(&text, error) &&
                (text.size < size || BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "%s needs %zu bytes, and has %zu",
                                                attribute, text.size + 1, size));
    if (done) {
        memcpy(value, bough_bytes_text(&text), text.size + 1);
    }
    bough_bytes_release(&text);
    return done;
}

bool bough_spray_set_numbers(bough_spray *spray, const char *element, const char *attribute,
                             const double *numbers, size_t count, bough_error *error) {
    place at;
    const bough_param *param = find_param(spray, element, attribute, &at, error);
    if (!param || bough_param_set(param, at.object, numbers, count)) {
        return param != NULL;
    }
    bough_bytes allowed = {0};
    locale_t host = bough_locale_enter();
    bough_value_describe(param, &allowed);
    bough_locale_leave(host);
    bough_report(error, BOUGH_ERROR_ARGUMENT, "<%s> %s cannot take these numbers; allowed is %s",
                 at.section->name, attribute, bough_bytes_text(&allowed));
    bough_bytes_release(&allowed);
    return false;
}

size_t bough_spray_get_numbers(const bough_spray *spray, const char *element, const char *attribute,
                               double *numbers, size_t capacity, bough_error *error) {
    place at;
    const bough_param *param = find_param(spray, element, attribute, &at, error);
    double values[BOUGH_PARAM_MAX_VALUES];
    size_t count = param ? bough_param_get(param, at.object, values) : 0;
    if (param && count == 0) {
        bough_report(error, BOUGH_ERROR_ARGUMENT, "%s is text; read it with bough_spray_get", attribute);
    }
    for (size_t i = 0; i < count && i < capacity; i++) {
        numbers[i] = values[i];
    }
    return count;
}
