/* bough parameters: the parameter table as Markdown, which is docs/parameters.md. */
#include "cli/commands.h"
#include "common/options.h"
#include "compiler/forest/source.h"
#include "compiler/platform/platform.h"
#include "compiler/seed/source.h"
#include "compiler/xml/value.h"

#include <stdio.h>
#include <string.h>

#define MAX_SECTIONS 64

/* Sections already printed, since one may sit in several others. */
typedef struct reference_page {
    bough_bytes text;
    const bough_section *printed[MAX_SECTIONS];
    size_t printed_count;
} reference_page;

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

static void print_children(bough_bytes *text, const bough_section *const *parts, size_t count) {
    size_t listed = 0;
    for (size_t part = 0; part < count; part++) {
        for (size_t i = 0; i < parts[part]->child_count; i++) {
            const bough_child *child = &parts[part]->children[i];
            bough_bytes_print(text, "%s`<%s>`", listed++ ? ", " : " It may hold ", child->section->name);
            if (child->max_count > 1) {
                bough_bytes_print(text, " (up to %u)", child->max_count);
            }
        }
    }
    bough_bytes_print(text, "%s\n", listed ? "." : "");
}

static bool is_new(reference_page *page, const bough_section *section) {
    for (size_t i = 0; i < page->printed_count; i++) {
        if (page->printed[i] == section) {
            return false;
        }
    }
    if (page->printed_count < MAX_SECTIONS) {
        page->printed[page->printed_count++] = section;
    }
    return true;
}

/* The root element is made of several sections; every other is one. */
static void print_element(reference_page *page, const bough_section *const *parts, size_t count) {
    bough_bytes_print(&page->text, "\n## `<%s>`\n\n%s", parts[0]->name, parts[0]->help);
    print_children(&page->text, parts, count);
    bough_bytes_print(&page->text, "\n| Attribute | Default | Allowed | Meaning |\n|---|---|---|---|\n");
    for (size_t part = 0; part < count; part++) {
        for (size_t i = 0; i < parts[part]->param_count; i++) {
            print_row(&page->text, &parts[part]->params[i]);
        }
    }
    for (size_t part = 0; part < count; part++) {
        for (size_t i = 0; i < parts[part]->child_count; i++) {
            if (is_new(page, parts[part]->children[i].section)) {
                print_element(page, &parts[part]->children[i].section, 1);
            }
        }
    }
}

int run_parameters(int argc, char **argv) {
    parse_options(&(cli_usage){.program = "bough parameters"}, argc, argv);
    reference_page page = {0};
    bough_bytes_print(
        &page.text, "# Parameters\n\n"
                    "Every element and attribute of a species and a forest. [species-xml.md](species-xml.md) "
                    "says how values are written.\n\n"
                    "This page is made from the parameter table by "
                    "`build/bin/bough parameters > docs/parameters.md`.\n");
    print_element(&page, bough_source_sections, BOUGH_SOURCE_PARTS);
    print_element(&page, (const bough_section *[]){&bough_forest_section}, 1);
    print_element(&page, (const bough_section *[]){&bough_platform_section}, 1);
    bough_error error;
    bool ok = bough_bytes_check(&page.text, &error);
    fputs(bough_bytes_text(&page.text), stdout);
    bough_bytes_release(&page.text);
    return exit_status(ok, &error);
}
