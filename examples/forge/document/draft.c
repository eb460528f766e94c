#include "forge/document/draft.h"

#include "compiler/xml/edit.h"
#include "compiler/xml/value.h"
#include "forge/document/reading.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

draft begin_draft(document *doc) {
    return (draft){.doc = doc, .text = copy_text(&doc->text), .ok = true};
}

draft restart_draft(document *doc) {
    const past_text *steps = doc->undos.items;
    const bough_bytes *text = doc->in_gesture ? &steps[doc->undos.count - 1].text : &doc->text;
    return (draft){.doc = doc, .text = copy_text(text), .ok = true};
}

static void put_text(draft *work, const char *path, const char *attribute, const char *value) {
    work->ok = work->ok && bough_xml_set(&work->text, path, attribute, value, &work->error);
}

/* The number with the fewest digits that is stored as the same float. */
static double shortest(double value) {
    char text[32];
    for (int digits = 1; digits < FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((float)strtod(text, NULL) == (float)value) {
            return strtod(text, NULL) + 0.0; /* never -0 */
        }
    }
    return value;
}

static void put_numbers(draft *work, const char *path, const bough_param *param, const double *values,
                        size_t count) {
    double plain[BOUGH_PARAM_MAX_VALUES] = {0};
    for (size_t i = 0; i < count; i++) {
        plain[i] = bough_param_is_whole(param) ? values[i] : shortest(values[i]);
    }
    bough_bytes text = {0};
    bough_value_print(param, plain, count, &text);
    work->ok = work->ok && bough_bytes_check(&text, &work->error);
    put_text(work, path, param->name, bough_bytes_text(&text));
    bough_bytes_release(&text);
}

/* Files are named as the document sees them. */
static void put_values(draft *work, const element *item, const void *old) {
    for (size_t i = 0; i < item->section->param_count; i++) {
        const bough_param *param = &item->section->params[i];
        double values[BOUGH_PARAM_MAX_VALUES];
        if (!param_differs(param, item->object, old)) {
            continue;
        }
        if (param->type == BOUGH_PARAM_FILE) {
            put_text(work, item->path.text, param->name, named_file(work->doc->read, item, param).text);
        } else if (param->type == BOUGH_PARAM_TEXT) {
            put_text(work, item->path.text, param->name, bough_param_text(param, item->object));
        } else {
            put_numbers(work, item->path.text, param, values, bough_param_get(param, item->object, values));
        }
    }
}

/* Written apart and pasted in, since each change to a long text takes a pass over it. */
static void add_markup(draft *work, const element *item, bough_bytes *markup) {
    draft apart = {.doc = work->doc, .ok = true};
    element alone = *item;
    alone.path.text[0] = '\0';
    bough_bytes_print(&apart.text, "<%s/>\n", item->section->name);
    put_values(&apart, &alone, NULL);
    bough_bytes_add(markup, bough_bytes_text(&apart.text), apart.text.size);
    bough_bytes_release(&apart.text);
    work->error = work->ok && !apart.ok ? apart.error : work->error;
    work->ok = work->ok && apart.ok;
}

static void paste(draft *work, const char *path, bough_bytes *markup) {
    work->ok =
        work->ok && bough_bytes_check(markup, &work->error) &&
        (markup->size == 0 || bough_xml_paste(&work->text, path, bough_bytes_text(markup), &work->error));
    bough_bytes_release(markup);
}

static void copy_list(draft *work, const element *parent, const char *name) {
    element first = child_element(work->doc->read, parent, name, 0);
    bough_bytes markup = {0};
    for (uint32_t index = 0; index < first.count; index++) {
        element item = child_element(work->doc->read, parent, name, index);
        add_markup(work, &item, &markup);
    }
    paste(work, first.path.text, &markup);
    for (uint32_t index = 0; index < first.count; index++) {
        element item = child_element(work->doc->read, parent, name, index);
        for (size_t row = 0; child_name(&item, row); row++) {
            copy_list(work, &item, child_name(&item, row));
        }
    }
}

static void own_list(draft *work, const char *name) {
    element spray = find_element(work->doc->read, "spray");
    element first = child_element(work->doc->read, &spray, name, 0);
    if (first.object && !bough_xml_holds(&work->text, "tree", first.path.text)) {
        copy_list(work, &spray, name);
    }
}

static void own(draft *work, const char *path) {
    if (!path_starts_with(path, "spray") || !strchr(path, '/')) {
        return;
    }
    const char *inner = strchr(path, '/') + 1;
    const reading *read = work->doc->read;
    if (path_starts_with(inner, "leaf")) {
        own_list(work, "leaf");
        return;
    }
    /* The stand-in twig would give way to the first <place>. */
    if (path_starts_with(inner, "twig") || read->spray.twigs.items == &read->spare.twig) {
        own_list(work, "twig");
    }
    if (path_starts_with(inner, "place")) {
        own_list(work, "place");
    }
}

void draft_text(draft *work, const char *path, const char *attribute, const char *value) {
    own(work, path);
    put_text(work, path, attribute, value);
}

void draft_numbers(draft *work, const char *path, const bough_param *param, const double *values,
                   size_t count) {
    own(work, path);
    put_numbers(work, path, param, values, count);
}

void draft_changes(draft *work, const char *path, const bough_section *section, const void *object,
                   const void *old) {
    element item = {.section = section, .object = object};
    snprintf(item.path.text, sizeof item.path.text, "%s", path);
    own(work, path);
    put_values(work, &item, old);
}

void draft_insert(draft *work, const char *path, const void *object) {
    element item = find_element(work->doc->read, path);
    own(work, path);
    if (!object) {
        draft_blank(work, path);
        return;
    }
    bough_bytes markup = {0};
    item.object = object;
    add_markup(work, &item, &markup);
    paste(work, path, &markup);
}

void draft_remove(draft *work, const char *path) {
    element item = find_element(work->doc->read, path);
    bool last = path_starts_with(path, "spray") && item.count == 1 && strchr(path, '/') == strrchr(path, '/');
    if (last) {
        draft_embed(work, "spray"); /* or it would be inherited again */
    }
    own(work, path);
    work->ok = work->ok && bough_xml_remove(&work->text, path, &work->error);
}

void draft_move(draft *work, const char *path, uint32_t index) {
    own(work, path);
    work->ok = work->ok && bough_xml_move(&work->text, path, index, &work->error);
}

void draft_clear(draft *work, const char *list) {
    if (work->ok && bough_xml_holds(&work->text, work->doc->read->is_forest ? "forest" : "tree", list)) {
        work->ok = bough_xml_clear(&work->text, list, &work->error);
    }
}

void draft_blank(draft *work, const char *path) {
    work->ok = work->ok && bough_xml_insert(&work->text, path, &work->error);
}

void draft_embed(draft *work, const char *name) {
    const reading *read = work->doc->read;
    element part = find_element(read, name);
    const bough_source *source =
        part.section == &bough_bark_section ? &read->bark_source : &read->spray_source;
    if (!source->base) {
        return;
    }
    put_text(work, name, "file", NULL);
    put_values(work, &part, source->element);
    for (size_t row = 0; child_name(&part, row); row++) {
        own_list(work, child_name(&part, row));
    }
}

bool commit_draft(draft *work, const char *label) {
    document *doc = work->doc;
    doc->board->text[0] = '\0';
    bool ok = work->ok && change_document(doc, &work->text, label, false, &work->error);
    bough_bytes_release(&work->text);
    return ok || tell_refusal(doc, label, &work->error);
}
