#include "compiler/xml/scan.h"

#include <libxml/xmlstring.h>
#include <string.h>
#include <strings.h>

#define LINE_COLUMNS 110

/* Works on a copy, so that a failure halfway changes nothing. */
typedef struct editor {
    bough_bytes text;
    bough_scan scan;
    bough_span root;
    bough_error *error;
} editor;

static const char *flat_at(const editor *edit, size_t at) {
    return bough_bytes_text(&edit->scan.flat) + at;
}

static bool rescan(editor *edit) {
    bough_bytes_release(&edit->scan.flat);
    return bough_bytes_check(&edit->text, edit->error) &&
           bough_scan_open(&edit->scan, &edit->text, &edit->root, edit->error);
}

static bool begin(editor *edit, const bough_bytes *text, bough_error *error) {
    *edit = (editor){.error = error};
    bough_bytes_add(&edit->text, text->data, text->size);
    return rescan(edit);
}

static bool finish(editor *edit, bough_bytes *text, bool ok) {
    bough_bytes_release(ok ? text : &edit->text);
    if (ok) {
        *text = edit->text;
    }
    bough_bytes_release(&edit->scan.flat);
    return ok;
}

static void copy_units(const editor *edit, size_t from, size_t to, bough_bytes *out) {
    bough_bytes_add(out, edit->text.data + from * edit->scan.width, (to - from) * edit->scan.width);
}

/* Adds the text from `rest` on to `out`, which then replaces the text. */
static bool replace_text(editor *edit, bough_bytes *out, size_t rest) {
    copy_units(edit, rest, edit->scan.flat.size, out);
    bough_bytes_release(&edit->text);
    edit->text = *out;
    return rescan(edit);
}

/* Releases `added`. Every span is stale afterwards. */
static bool splice(editor *edit, size_t from, size_t to, bough_bytes *added) {
    bough_bytes out = {.failed = added->failed};
    copy_units(edit, 0, from, &out);
    for (size_t i = 0; i < added->size; i++) {
        bough_bytes_add_number(&out, (uint64_t)added->data[i] << 8 * edit->scan.low_byte, edit->scan.width);
    }
    bough_bytes_release(added);
    return replace_text(edit, &out, to);
}

/* A line end like the file's first, and the indentation of the line that holds `at`. */
static void add_line_like(const editor *edit, size_t at, bough_bytes *added) {
    const char *first = strpbrk(flat_at(edit, 0), "\r\n");
    bough_bytes_add(added, first ? first : "\n", first && first[0] == '\r' && first[1] == '\n' ? 2 : 1);
    const char *line = flat_at(edit, bough_scan_line_start(&edit->scan, at));
    bough_bytes_add(added, line, strspn(line, " \t"));
}

static void add_indent_step(const editor *edit, bough_bytes *added) {
    bough_span child;
    if (bough_scan_element(&edit->scan, edit->root.tag_end, &child) &&
        bough_scan_starts_line(&edit->scan, child.start)) {
        size_t line = bough_scan_line_start(&edit->scan, child.start);
        bough_bytes_add(added, flat_at(edit, line), child.start - line);
    } else {
        bough_bytes_print(added, "  ");
    }
}

/* Character references stand for whatever the file's encoding might lack. With no `quote`, the text is markup
 * that has been escaped already, and only its first line is added. */
static bool add_escaped(const editor *edit, const char *value, char quote, bough_bytes *added) {
    while (*value && (quote || *value != '\n')) {
        int length = (int)strnlen(value, 4);
        int code = xmlGetUTF8Char((const unsigned char *)value, &length);
        if (code < 0) {
            bough_bytes_release(added);
            return BOUGH_FAIL(edit->error, BOUGH_ERROR_ARGUMENT, "the value is not UTF-8");
        }
        if (quote && (code == '&' || code == '<' || code == quote)) {
            bough_bytes_print(added, "&%s;",
                              code == '&'   ? "amp"
                              : code == '<' ? "lt"
                              : code == '"' ? "quot"
                                            : "apos");
        } else if (code < ' ' || (code > '~' && !edit->scan.utf8)) {
            bough_bytes_print(added, "&#%d;", code);
        } else {
            bough_bytes_add(added, value, (size_t)length);
        }
        value += length;
    }
    return true;
}

/* Each line of the markup is indented like the line that holds `at`, or one step deeper. */
static bool add_markup(const editor *edit, bough_xml_step step, const char *markup, size_t at, bool deeper,
                       bough_bytes *added) {
    if (!markup) {
        bough_bytes_print(added, "<%.*s/>", (int)step.length, step.name);
        return true;
    }
    bough_bytes indent = {0};
    add_line_like(edit, at, &indent);
    if (deeper) {
        add_indent_step(edit, &indent);
    }
    bool ok = add_escaped(edit, markup, 0, added);
    while (ok && (markup = strchr(markup, '\n')) && *++markup) {
        bough_bytes_add(added, indent.data, indent.size);
        ok = add_escaped(edit, markup, 0, added);
    }
    added->failed = added->failed || indent.failed;
    bough_bytes_release(&indent);
    return ok;
}

static bool insert_last(editor *edit, const bough_span *parent, bough_xml_step step, const char *markup) {
    bough_bytes added = {0};
    bool empty = parent->end == parent->tag_end;
    size_t from = empty ? parent->end - strlen("/>") : parent->close;
    while (strchr(" \t\r\n", *flat_at(edit, from - 1))) {
        from--;
    }
    bough_bytes_print(&added, "%s", empty ? ">" : "");
    add_line_like(edit, parent->start, &added);
    add_indent_step(edit, &added);
    if (!add_markup(edit, step, markup, parent->start, true, &added)) {
        return false;
    }
    if (empty || !bough_scan_starts_line(&edit->scan, parent->close)) {
        add_line_like(edit, parent->start, &added);
    }
    if (empty) {
        bough_bytes_print(&added, "</%.*s>", (int)(parent->name_end - parent->start - 1),
                          flat_at(edit, parent->start + 1));
    }
    return splice(edit, from, empty ? parent->end : from, &added);
}

static bool fail_path(const editor *edit, bough_xml_step step) {
    return BOUGH_FAIL(edit->error, BOUGH_ERROR_ARGUMENT, "there is no %.*s[%u]", (int)step.length, step.name,
                      step.index);
}

static bool insert_child(editor *edit, const bough_span *parent, bough_xml_step step, const char *markup) {
    bough_span sibling;
    uint32_t count = 0;
    bough_xml_step near = {step.name, step.length, step.index - (step.index > 0)};
    if (!bough_scan_child(&edit->scan, parent, near, &sibling, &count)) {
        return step.index == 0 ? insert_last(edit, parent, step, markup) : fail_path(edit, step);
    }
    bough_bytes added = {0};
    if (step.index > 0) {
        add_line_like(edit, sibling.start, &added);
    }
    if (!add_markup(edit, step, markup, sibling.start, false, &added)) {
        return false;
    }
    if (step.index == 0) {
        add_line_like(edit, sibling.start, &added);
    }
    size_t at = step.index > 0 ? sibling.trail : sibling.lead;
    return splice(edit, at, at, &added);
}

/* Replaces `element` by its child. */
static bool descend(editor *edit, bough_span *element, bough_xml_step step, bool create) {
    bough_span parent = *element;
    uint32_t count = 0;
    if (bough_scan_child(&edit->scan, &parent, step, element, &count)) {
        return true;
    }
    if (!create) {
        return fail_path(edit, step);
    }
    return insert_child(edit, &parent, step, NULL) &&
           bough_scan_element(&edit->scan, parent.start, element) && descend(edit, element, step, false);
}

/* Follows all of the path but its last step, which it hands back. */
static bool find_parent(editor *edit, const char *path, bool create, bough_span *parent,
                        bough_xml_step *last) {
    *parent = edit->root;
    for (*last = bough_xml_take_step(&path); *path; *last = bough_xml_take_step(&path)) {
        if (!descend(edit, parent, *last, create)) {
            return false;
        }
    }
    return last->length > 0 || fail_path(edit, *last);
}

static bool find(editor *edit, const char *path, bool create, bough_span *element) {
    bough_xml_step last;
    *element = edit->root;
    return !*path ||
           (find_parent(edit, path, create, element, &last) && descend(edit, element, last, create));
}

/* A new attribute gets a line of its own if each before it has one, or the line would grow too long. */
static void add_separator(const editor *edit, const bough_span *element, size_t length, bough_bytes *added) {
    bough_attribute_span last = {.end = element->name_end};
    size_t count = 0;
    bool stacked = true;
    while (bough_scan_attribute(&edit->scan, last.end, &last)) {
        stacked = stacked && (count == 0 || bough_scan_starts_line(&edit->scan, last.name));
        count++;
    }
    size_t line = bough_scan_line_start(&edit->scan, last.end);
    bool first_line = line <= element->start;
    bool too_long = count > 0 && last.end - line + length > LINE_COLUMNS;
    if ((stacked && !first_line) || too_long) {
        add_line_like(edit, last.end, added);
        bough_bytes_print(added, "%*s", first_line ? (int)(element->name_end - element->start + 1) : 0, "");
    } else {
        bough_bytes_print(added, " ");
    }
}

/* One that starts a line leaves its place to the next. */
static bool remove_attribute(editor *edit, const bough_attribute_span *attribute) {
    bough_attribute_span next;
    bool followed = bough_scan_attribute(&edit->scan, attribute->end, &next) &&
                    !bough_scan_starts_line(&edit->scan, next.name);
    return splice(edit, followed ? attribute->name : attribute->space, followed ? next.name : attribute->end,
                  &(bough_bytes){0});
}

static bool set_attribute(editor *edit, const bough_span *element, const char *name, const char *value) {
    bough_attribute_span attribute = {.end = element->name_end};
    bough_bytes added = {0};
    char quote = '"';
    while (bough_scan_attribute(&edit->scan, attribute.end, &attribute)) {
        quote = *flat_at(edit, attribute.value - 1);
        if (attribute.name_end - attribute.name == strlen(name) &&
            strncasecmp(flat_at(edit, attribute.name), name, strlen(name)) == 0) {
            return !value ? remove_attribute(edit, &attribute)
                          : add_escaped(edit, value, quote, &added) &&
                                splice(edit, attribute.value, attribute.end - 1, &added);
        }
    }
    if (!value) {
        return true;
    }
    add_separator(edit, element, strlen(name) + strlen(value) + strlen(" =''/>"), &added);
    bough_bytes_print(&added, "%s=%c", name, quote);
    if (!add_escaped(edit, value, quote, &added)) {
        return false;
    }
    bough_bytes_add(&added, &quote, 1);
    return splice(edit, attribute.end, attribute.end, &added);
}

bool bough_xml_set(bough_bytes *text, const char *element, const char *attribute, const char *value,
                   bough_error *error) {
    editor edit;
    bough_span span;
    bool ok = begin(&edit, text, error);
    if (ok && !value) {
        edit.error = NULL; /* an element that is not there has no attribute to remove */
        bool found = find(&edit, element, false, &span);
        edit.error = error;
        return finish(&edit, text, !found || set_attribute(&edit, &span, attribute, NULL));
    }
    return finish(&edit, text,
                  ok && find(&edit, element, true, &span) && set_attribute(&edit, &span, attribute, value));
}

bool bough_xml_insert(bough_bytes *text, const char *element, bough_error *error) {
    return bough_xml_paste(text, element, NULL, error);
}

bool bough_xml_paste(bough_bytes *text, const char *element, const char *markup, bough_error *error) {
    editor edit;
    bough_span parent;
    bough_xml_step step;
    return finish(&edit, text,
                  begin(&edit, text, error) && find_parent(&edit, element, true, &parent, &step) &&
                      insert_child(&edit, &parent, step, markup));
}

/* An element alone on its lines takes them along. Copies the text from `*rest` up to it, and moves past it.
 */
static void skip_element(const editor *edit, const bough_span *element, size_t *rest, bough_bytes *out) {
    size_t from = element->start;
    size_t to = element->end + strspn(flat_at(edit, element->end), " \t");
    if (bough_scan_starts_line(&edit->scan, from) && strspn(flat_at(edit, to), "\r\n") > 0) {
        from = bough_scan_line_start(&edit->scan, from);
        to += strncmp(flat_at(edit, to), "\r\n", 2) == 0 ? 2 : 1;
    }
    copy_units(edit, *rest, from, out);
    *rest = to;
}

static bool remove_element(editor *edit, const bough_span *element) {
    bough_bytes out = {0};
    size_t rest = 0;
    skip_element(edit, element, &rest, &out);
    return replace_text(edit, &out, rest);
}

static bool remove_children(editor *edit, const bough_span *parent, bough_xml_step step) {
    bough_bytes out = {0};
    size_t rest = 0;
    bough_span child;
    for (size_t at = parent->tag_end; at < parent->close && bough_scan_element(&edit->scan, at, &child);
         at = child.trail) {
        if (bough_scan_is_named(&edit->scan, &child, step.name, step.length)) {
            skip_element(edit, &child, &rest, &out);
        }
    }
    return replace_text(edit, &out, rest);
}

bool bough_xml_clear(bough_bytes *text, const char *list, bough_error *error) {
    editor edit;
    bough_span parent;
    bough_xml_step step;
    return finish(&edit, text,
                  begin(&edit, text, error) && find_parent(&edit, list, false, &parent, &step) &&
                      remove_children(&edit, &parent, step));
}

bool bough_xml_remove(bough_bytes *text, const char *element, bough_error *error) {
    editor edit;
    bough_span span;
    bough_xml_step step;
    return finish(&edit, text,
                  begin(&edit, text, error) && find_parent(&edit, element, false, &span, &step) &&
                      descend(&edit, &span, step, false) && remove_element(&edit, &span));
}

/* Swaps the child that the step names with the next of its name, which leaves the parent's span as it is. */
static bool swap_with_next(editor *edit, const bough_span *parent, bough_xml_step step) {
    bough_span first = *parent;
    bough_span second = *parent;
    if (!descend(edit, &first, step, false) ||
        !descend(edit, &second, (bough_xml_step){step.name, step.length, step.index + 1}, false)) {
        return false;
    }
    bough_bytes out = {0};
    copy_units(edit, 0, first.lead, &out);
    copy_units(edit, second.lead, second.trail, &out);
    copy_units(edit, first.trail, second.lead, &out);
    copy_units(edit, first.lead, first.trail, &out);
    return replace_text(edit, &out, second.trail);
}

bool bough_xml_move(bough_bytes *text, const char *element, uint32_t index, bough_error *error) {
    editor edit;
    bough_span parent;
    bough_xml_step step;
    bool ok = begin(&edit, text, error) && find_parent(&edit, element, false, &parent, &step);
    while (ok && step.index != index) {
        bool back = index < step.index;
        step.index -= back;
        ok = swap_with_next(&edit, &parent, step);
        step.index += !back;
    }
    return finish(&edit, text, ok);
}

bool bough_xml_holds(const bough_bytes *text, const char *root, const char *element) {
    editor edit;
    bough_span span;
    bool holds = begin(&edit, text, NULL) &&
                 bough_scan_is_named(&edit.scan, &edit.root, root, strlen(root)) &&
                 find(&edit, element, false, &span);
    finish(&edit, NULL, false);
    return holds;
}
