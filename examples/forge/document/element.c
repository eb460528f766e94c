#include "forge/document/element.h"

#include "compiler/seed/write.h"
#include "compiler/xml/edit.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"

#include <stdio.h>
#include <string.h>

/* A <tree> shares its children between two sections. */
static const bough_child *child_row(const element *parent, size_t index) {
    const bough_section *section = parent->section;
    if (section == &bough_species_section && index >= section->child_count) {
        index -= section->child_count;
        section = &bough_look_section;
    }
    return section && index < section->child_count ? &section->children[index] : NULL;
}

const char *child_name(const element *parent, size_t index) {
    const bough_child *child = child_row(parent, index);
    return child ? child->section->name : NULL;
}

static element step_in(const reading *read, const element *parent, bough_xml_step step) {
    size_t row = 0;
    const bough_child *child = child_row(parent, row);
    while (child && (strlen(child->section->name) != step.length ||
                     strncmp(child->section->name, step.name, step.length) != 0)) {
        child = child_row(parent, ++row);
    }
    if (!child) {
        return (element){0};
    }
    const void *holder = row < parent->section->child_count ? parent->object : &read->look;
    element found = {.section = child->section,
                     .index = step.index,
                     .count = holder ? bough_child_count(child, holder) : 0,
                     .max_count = child->max_count};
    snprintf(found.path.text, sizeof found.path.text, "%.34s%s%.15s[%u]", parent->path.text,
             parent->path.text[0] ? "/" : "", child->section->name, step.index);
    if (step.index < found.count) {
        found.object = child->section == &bough_spray_section  ? &read->spray
                       : child->section == &bough_bark_section ? read->bark_source.merged
                                                               : bough_child_item(child, holder, step.index);
    }
    return found;
}

element child_element(const reading *read, const element *parent, const char *name, uint32_t index) {
    return step_in(read, parent, (bough_xml_step){name, strlen(name), index});
}

element find_element(const reading *read, const char *path) {
    element found = {.section = read->is_forest ? &bough_forest_section : &bough_species_section,
                     .object = read->is_forest ? (const void *)&read->forest : &read->species,
                     .count = 1};
    while (*path) {
        found = step_in(read, &found, bough_xml_take_step(&path));
    }
    return found;
}

element_path sibling_path(const element *item, uint32_t index) {
    element_path path = item->path;
    char *bracket = strrchr(path.text, '[');
    if (bracket) {
        snprintf(bracket, sizeof path.text - (size_t)(bracket - path.text), "[%u]", index);
    }
    return path;
}

bool path_starts_with(const char *path, const char *name) {
    return strncmp(path, name, strlen(name)) == 0 && strchr("[/", path[strlen(name)]);
}

const bough_param *find_param(const bough_section *section, const char *name) {
    for (size_t i = 0; section && i < section->param_count; i++) {
        if (strcmp(section->params[i].name, name) == 0) {
            return &section->params[i];
        }
    }
    return NULL;
}

bool param_differs(const bough_param *param, const void *object, const void *other) {
    if (bough_param_is_text(param)) {
        return strcmp(bough_param_text(param, object), other ? bough_param_text(param, other) : "") != 0;
    }
    double own[BOUGH_PARAM_MAX_VALUES];
    double others[BOUGH_PARAM_MAX_VALUES];
    size_t count = other ? bough_param_get(param, other, others) : param->initial_count;
    const double *values = other ? others : param->initial;
    bool differs = bough_param_get(param, object, own) != count;
    for (size_t i = 0; !differs && i < count; i++) {
        differs = bough_param_is_whole(param) ? own[i] != values[i] : (float)own[i] != (float)values[i];
    }
    return differs;
}

static bool may_name_files(const bough_section *section) {
    bool found = false;
    for (size_t i = 0; i < section->param_count; i++) {
        found = found || section->params[i].type == BOUGH_PARAM_FILE;
    }
    return found;
}

void visit_files(const reading *read, const element *top, file_visitor *visit, void *user) {
    for (size_t i = 0; top->object && i < top->section->param_count; i++) {
        const bough_param *param = &top->section->params[i];
        if (param->type == BOUGH_PARAM_FILE && bough_param_text(param, top->object)[0]) {
            visit(user, top, param);
        }
    }
    for (size_t row = 0; child_row(top, row); row++) {
        const bough_section *section = child_row(top, row)->section;
        /* Long lists, such as strokes and vines, name none. */
        for (uint32_t index = 0; may_name_files(section) || section->child_count > 0; index++) {
            element child = child_element(read, top, section->name, index);
            if (!child.object) {
                break;
            }
            visit_files(read, &child, visit, user);
        }
    }
}

file_path named_file(const reading *read, const element *holder, const bough_param *param) {
    const char *name = bough_param_text(param, holder->object);
    const char *base = "";
    if (holder->section == &bough_brush_section && read->look.spray.brushes.count == 0) {
        base = read->look.spray.file;
    } else if (holder->section == &bough_bark_section &&
               !bough_xml_has(read->xml, bough_param_text(param, &read->look.bark))) {
        base = read->look.bark.file;
    }
    return path_beside(base, name);
}

typedef struct stamping {
    const reading *read;
    uint64_t stamp;
} stamping;

static void add_stamp(void *user, const element *holder, const bough_param *param) {
    stamping *job = user;
    file_path path = path_beside(bough_xml_path(job->read->xml), named_file(job->read, holder, param).text);
    job->stamp = mix_stamps(job->stamp, stamp_file(path.text));
}

uint64_t stamp_files(const reading *read, const char *path) {
    stamping job = {read, 1};
    element top = find_element(read, path);
    visit_files(read, &top, add_stamp, &job);
    return job.stamp;
}

uint64_t fingerprint_values(const bough_section *section, const void *object) {
    bough_bytes values = {0};
    bough_write_params(&values, section, object);
    uint64_t sum = bough_checksum(bough_bytes_text(&values), values.size);
    bough_bytes_release(&values);
    return sum;
}

uint64_t fingerprint(const reading *read, const char *path) {
    element top = find_element(read, path);
    return mix_stamps(fingerprint_values(top.section, top.object), stamp_files(read, path));
}
