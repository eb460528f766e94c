/* Sets attributes, and adds and removes elements, as the parameter table allows. */
#include "fuzz/mutate.h"

#include "compiler/forest/source.h"
#include "compiler/texture/look.h"
#include "compiler/xml/document.h"
#include "compiler/xml/value.h"
#include "runtime/params/species.h"

#include <string.h>

static const bough_section *const roots[] = {&bough_species_section,
                                             &bough_look_section,
                                             &bough_bark_section,
                                             &bough_spray_section,
                                             &bough_platform_section,
                                             &bough_forest_section,
                                             NULL};

/* Besides what the sandbox holds, some that lead nowhere or back to the input. */
static const char *const names[] = {
    "leaves.png", "oak.xml", "version-1.seed", "../barks/oak.xml", "input.xml", "..\\sprays\\cherry.xml", ".",
    "oak",        ""};

static void set_attribute(xmlNode *element, const bough_param *param, uint32_t *dice) {
    bough_bytes text = {0};
    if (bough_param_is_text(param)) {
        bough_bytes_print(&text, "%s", names[pick(dice, BOUGH_COUNT_OF(names))]);
    } else {
        double values[BOUGH_PARAM_MAX_VALUES];
        bough_value_print(param, values, draw_values(param, dice, values), &text);
    }
    xmlSetProp(element, BAD_CAST param->name, BAD_CAST bough_bytes_text(&text));
    bough_bytes_release(&text);
}

static const bough_section *section_of(const bough_section *parent, const xmlNode *element) {
    for (size_t i = 0; i < parent->child_count; i++) {
        if (xmlStrEqual(element->name, BAD_CAST parent->children[i].section->name)) {
            return parent->children[i].section;
        }
    }
    return NULL;
}

static void change(xmlNode *element, const bough_section *section, uint32_t *dice) {
    xmlNode *child = pick_child(element, dice);
    uint32_t action = pick(dice, 16);
    if (child && action == 0) {
        xmlUnlinkNode(child);
        xmlFreeNode(child);
    } else if (action == 1 && section->child_count > 0) {
        const bough_section *added = section->children[pick(dice, section->child_count)].section;
        change(xmlNewChild(element, NULL, BAD_CAST added->name, NULL), added, dice);
    } else if (child && pick(dice, section->param_count + 40) < 40 && section_of(section, child)) {
        change(child, section_of(section, child), dice);
    } else if (section->param_count > 0) {
        set_attribute(element, &section->params[pick(dice, section->param_count)], dice);
    }
}

#define ROW(field, name, type, min, max, ...)                                                                \
    {name, "", "", (const double[]){__VA_ARGS__}, min, max, 0, 0, BOUGH_PARAM_##type, 1},
static const bough_param arbaro_general_rows[] = {
#include "compiler/arbaro/general.def"
};
static const bough_param arbaro_level_rows[] = {
#include "compiler/arbaro/level.def"
};

/* A later <param> overrides an earlier one. */
static void change_arbaro(xmlNode *species, uint32_t *dice) {
    xmlNode *old = pick_child(species, dice);
    if (old && pick(dice, 4) == 0) {
        xmlUnlinkNode(old);
        xmlFreeNode(old);
        return;
    }
    bool general = pick(dice, 3) == 0;
    bough_param row = general ? arbaro_general_rows[pick(dice, BOUGH_COUNT_OF(arbaro_general_rows))]
                              : arbaro_level_rows[pick(dice, BOUGH_COUNT_OF(arbaro_level_rows))];
    bough_bytes name = {0};
    bough_bytes_print(&name, "%.*s%s", !general, &"0123"[pick(dice, 4)], row.name);
    xmlNode *added = xmlNewChild(species, NULL, BAD_CAST "param", NULL);
    xmlSetProp(added, BAD_CAST "name", BAD_CAST bough_bytes_text(&name));
    row.name = "value";
    set_attribute(added, &row, dice);
    bough_bytes_release(&name);
}

void mutate_xml(const uint8_t *data, size_t size, uint32_t *dice, bough_bytes *out) {
    bough_xml *xml = bough_xml_parse(data, size, "input", NULL);
    if (!xml) {
        return;
    }
    xmlNode *root = xmlDocGetRootElement(xml->document);
    for (size_t i = 0; roots[i]; i++) {
        bool applies = xmlStrEqual(root->name, BAD_CAST roots[i]->name);
        for (uint32_t changes = applies ? 1 + pick(dice, 5) : 0; changes > 0; changes--) {
            change(root, roots[i], dice);
        }
    }
    bool is_arbaro = xmlStrEqual(root->name, BAD_CAST "arbaro") && xmlFirstElementChild(root);
    for (uint32_t changes = is_arbaro ? 1 + pick(dice, 5) : 0; changes > 0; changes--) {
        change_arbaro(xmlFirstElementChild(root), dice);
    }
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(xml->document, &text, &length, "UTF-8");
    bough_bytes_add(out, text, (size_t)length);
    xmlFree(text);
    bough_xml_close(xml);
}

static void add_words(const bough_section *section, bough_bytes *out) {
    bough_bytes_print(out, "\"<%s/>\"\n\"</%s>\"\n", section->name, section->name);
    for (size_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        bough_bytes_print(out, "\" %s='1'\"\n", param->name);
        for (const char *word = param->unit; param->type == BOUGH_PARAM_KEYWORD && *word;) {
            int length = (int)strcspn(word, "|");
            bough_bytes_print(out, "\"%.*s\"\n", length, word);
            word += length + (word[length] == '|');
        }
    }
    for (size_t i = 0; i < section->child_count; i++) {
        add_words(section->children[i].section, out);
    }
}

void write_dictionary(bough_bytes *out) {
    static const char *const syntax[] = {"<!-- -->",
                                         "<![CDATA[]]>",
                                         "<?a b?>",
                                         "<!DOCTYPE a [<!ENTITY b 'c'>]>",
                                         "&#10;",
                                         "&amp;",
                                         " xmlns:a='b' a:c='1'",
                                         "\\x0d\\x0a",
                                         "\\xef\\xbb\\xbf",
                                         "\\xc2\\xa0",
                                         "e-40",
                                         "e40",
                                         "nan",
                                         "0,5"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(syntax); i++) {
        bough_bytes_print(out, "\"%s\"\n", syntax[i]);
    }
    for (size_t i = 0; roots[i]; i++) {
        add_words(roots[i], out);
    }
}
