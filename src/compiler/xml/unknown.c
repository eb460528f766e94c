/* Explains a name that an element does not allow. */
#include "compiler/xml/document.h"
#include "compiler/xml/nearest.h"

#include <string.h>
#include <strings.h>

static size_t name_count(const bough_section *section, bool elements) {
    return elements ? section->child_count : section->param_count;
}

static const char *name_at(const bough_section *section, bool elements, size_t index) {
    return elements ? section->children[index].section->name : section->params[index].name;
}

static bool holds(const bough_section *section, const char *name, bool is_element) {
    for (size_t i = 0; i < name_count(section, is_element); i++) {
        if (strcasecmp(name_at(section, is_element, i), name) == 0) {
            return true;
        }
    }
    return false;
}

/* Lists, once each, the elements from `section` down that allow the name. */
static void list_homes(const bough_section *section, const char *tag, const char *name, bool is_element,
                       bough_bytes *homes) {
    if (holds(section, name, is_element)) {
        bough_bytes home = {0};
        bough_bytes_print(&home, "<%s>", tag);
        if (!strstr(bough_bytes_text(homes), bough_bytes_text(&home))) {
            bough_bytes_print(homes, "%s%s", homes->size ? " or " : "", bough_bytes_text(&home));
        }
        bough_bytes_release(&home);
    }
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_section *child = section->children[i].section;
        list_homes(child, child->name, name, is_element, homes);
    }
}

static bool advise_other_form(const bough_xml_scope *scope, const char *name, bool is_element,
                              bough_bytes *advice) {
    for (size_t i = 0; i < scope->count; i++) {
        if (!holds(scope->targets[i].section, name, !is_element)) {
            continue;
        }
        const char *tag = scope->targets[0].section->name;
        if (is_element) {
            bough_bytes_print(advice, "it is an attribute: write <%s %s=\"...\">", tag, name);
        } else {
            bough_bytes_print(advice, "it is an element: write <%s .../> inside <%s>", name, tag);
        }
        return true;
    }
    return false;
}

static bool advise_other_home(const bough_xml_scope *root, const char *name, bool is_element,
                              bough_bytes *advice) {
    bough_bytes homes = {0};
    for (size_t i = 0; i < root->count; i++) {
        list_homes(root->targets[i].section, root->targets[0].section->name, name, is_element, &homes);
    }
    bool found = homes.size > 0;
    if (found) {
        bough_bytes_print(advice, "it belongs directly in %s", bough_bytes_text(&homes));
    }
    bough_bytes_release(&homes);
    return found;
}

static void advise_spelling(const bough_xml_scope *scope, const char *name, bool is_element,
                            bough_bytes *advice) {
    bough_nearest nearest = {.word = name};
    bough_bytes all = {0};
    for (size_t t = 0; t < scope->count; t++) {
        const bough_section *section = scope->targets[t].section;
        for (size_t i = 0; i < name_count(section, is_element); i++) {
            const char *candidate = name_at(section, is_element, i);
            bough_nearest_offer(&nearest, candidate, strlen(candidate));
            bough_bytes_print(&all, "%s%s", all.size ? ", " : "", candidate);
        }
    }
    if (nearest.name) {
        bough_bytes_print(advice, is_element ? "did you mean <%s>?" : "did you mean %s?", nearest.name);
    } else {
        bough_bytes_print(advice, "allowed are %s", all.size ? bough_bytes_text(&all) : "none");
    }
    bough_bytes_release(&all);
}

void bough_xml_report_unknown(const bough_xml *xml, const bough_xml_scope *root, const bough_xml_scope *scope,
                              const char *name, bool is_element, int line, bough_error *error) {
    bough_bytes advice = {0};
    if (!advise_other_form(scope, name, is_element, &advice) &&
        !advise_other_home(root, name, is_element, &advice)) {
        advise_spelling(scope, name, is_element, &advice);
    }
    bough_xml_report(xml, line, error,
                     is_element ? "<%s> has no element <%.64s>; %s" : "<%s> has no attribute %.64s; %s",
                     scope->targets[0].section->name, name, bough_bytes_text(&advice));
    bough_bytes_release(&advice);
}
