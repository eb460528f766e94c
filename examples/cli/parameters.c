/* bough parameters: the parameter table as Markdown, which is docs/parameters.md, or as a schema. */
#include "cli/commands.h"
#include "cli/elements.h"
#include "common/options.h"
#include "compiler/forest/source.h"
#include "compiler/platform/platform.h"
#include "compiler/xml/value.h"

#include <stdio.h>
#include <string.h>

/* A section may sit in several others. */
static void list_element(element_list *list, const bough_section *const *parts, size_t count) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].parts[0] == parts[0]) {
            return;
        }
    }
    if (list->count == MAX_ELEMENTS) {
        return;
    }
    xml_element *element = &list->items[list->count++];
    for (size_t part = 0; part < count; part++) {
        element->parts[part] = parts[part];
        for (size_t i = 0; i < parts[part]->child_count; i++) {
            list_element(list, &parts[part]->children[i].section, 1);
        }
    }
}

static void print_row(bough_bytes *text, const bough_param *param) {
    bough_bytes_print(text, "| `%s` | ", param->name);
    if (!bough_param_is_text(param)) {
        bough_bytes_print(text, "`");
        bough_value_print(param, param->initial, param->initial_count, text);
        bough_bytes_print(text, "`");
    }
    bough_bytes_print(text, " | ");
    bough_value_describe(param, text);
    bough_bytes_print(text, " | %s |\n", param->help);
}

static void print_children(bough_bytes *text, const xml_element *element) {
    size_t listed = 0;
    for (const bough_section *const *part = element->parts; *part; part++) {
        for (size_t i = 0; i < (*part)->child_count; i++) {
            const bough_child *child = &(*part)->children[i];
            bough_bytes_print(text, "%s`<%s>`", listed++ ? ", " : " It may hold ", child->section->name);
            if (child->max_count > 1) {
                bough_bytes_print(text, " (up to %u)", child->max_count);
            }
        }
    }
    bough_bytes_print(text, "%s\n", listed ? "." : "");
}

static void print_element(bough_bytes *text, const xml_element *element) {
    bough_bytes_print(text, "\n## `<%s>`\n\n%s", element->parts[0]->name, element->parts[0]->help);
    print_children(text, element);
    bough_bytes_print(text, "\n| Attribute | Default | Allowed | Meaning |\n|---|---|---|---|\n");
    for (const bough_section *const *part = element->parts; *part; part++) {
        for (size_t i = 0; i < (*part)->param_count; i++) {
            print_row(text, &(*part)->params[i]);
        }
    }
}

static void print_page(const element_list *elements, bough_bytes *text) {
    bough_bytes_print(
        text, "# Parameters\n\n"
              "Every element and attribute of a species and a forest. [species-xml.md](species-xml.md) "
              "says how values are written.\n\n"
              "This page is made from the parameter table by "
              "`build/bin/bough parameters > docs/parameters.md`.\n");
    for (size_t i = 0; i < elements->count; i++) {
        print_element(text, &elements->items[i]);
    }
}

int run_parameters(int argc, char **argv) {
    bool xsd = false;
    const cli_option options[] = {
        {"xsd", NULL, "print an XML Schema in place of Markdown", &xsd, OPTION_FLAG, 0, 0}};
    parse_options(&(cli_usage){"bough parameters", NULL, options, BOUGH_COUNT_OF(options)}, argc, argv);
    element_list elements = {0};
    list_element(&elements, bough_source_sections, BOUGH_SOURCE_PARTS);
    list_element(&elements, (const bough_section *[]){&bough_forest_section}, 1);
    list_element(&elements, (const bough_section *[]){&bough_platform_section}, 1);
    bough_bytes text = {0};
    (xsd ? print_schema : print_page)(&elements, &text);
    bough_error error = {BOUGH_ERROR_LIMIT, "the table has outgrown MAX_ELEMENTS"};
    bool ok = elements.count < MAX_ELEMENTS && bough_bytes_check(&text, &error);
    fputs(bough_bytes_text(&text), stdout);
    bough_bytes_release(&text);
    return exit_status(ok, &error);
}
