/* <arbaro><species name><param name value/>... */
#include "compiler/arbaro/arbaro.h"

#include "compiler/xml/document.h"
#include "compiler/xml/nearest.h"
#include "compiler/xml/value.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct row {
    const char *name;
    size_t offset;
    bough_param_type type;
    double min;
    double max;
    double initial[ARBARO_LEVELS];
} row;

#define ROW(field, name, type, min, max, ...)                                                                \
    {name, offsetof(OWNER, field), BOUGH_PARAM_##type, min, max, {__VA_ARGS__}},

static const row general_rows[] = {
#define OWNER arbaro_species
#include "compiler/arbaro/general.def"
#undef OWNER
};

static const row level_rows[] = {
#define OWNER arbaro_level
#include "compiler/arbaro/level.def"
#undef OWNER
};

static arbaro_value *value_in(void *owner, const row *of) {
    return (arbaro_value *)((char *)owner + of->offset);
}

static void set_defaults(arbaro_species *species) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(general_rows); i++) {
        arbaro_value *value = value_in(species, &general_rows[i]);
        value->number = general_rows[i].initial[0];
        snprintf(value->name, sizeof value->name, "%s", general_rows[i].name);
    }
    for (size_t level = 0; level < ARBARO_LEVELS; level++) {
        for (size_t i = 0; i < BOUGH_COUNT_OF(level_rows); i++) {
            arbaro_value *value = value_in(&species->level[level], &level_rows[i]);
            value->number = level_rows[i].initial[level];
            snprintf(value->name, sizeof value->name, "%zu%s", level, level_rows[i].name);
        }
    }
}

void bough_arbaro_note(arbaro_species *species, int line, const char *format, ...) {
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    bough_bytes_print(&species->notes, "%s:", bough_xml_path(species->xml));
    if (line > 0) {
        bough_bytes_print(&species->notes, "%d:", line);
    }
    bough_bytes_print(&species->notes, " %s\n", message);
}

static int line_of(const xmlNode *node) {
    return bough_xml_start_line(node->_private);
}

/* Copies an attribute as one trimmed line, cut between characters to fit. Returns its whole length, or -1 if
 * it is missing. */
static int copy_attribute(const xmlNode *element, const char *name, char *to, int size) {
    const xmlAttr *attribute = element->properties;
    while (attribute && !bough_xml_is_named(attribute->name, name)) {
        attribute = attribute->next;
    }
    const xmlChar *content = attribute && attribute->children ? attribute->children->content : NULL;
    const char *text = content ? (const char *)content : "";
    text += strspn(text, BOUGH_XML_SPACE);
    int length = (int)strlen(text);
    while (length > 0 && strchr(BOUGH_XML_SPACE, text[length - 1])) {
        length--;
    }
    int kept = length < size ? length : size - 1;
    while (kept > 0 && (text[kept] & 0xC0) == 0x80) {
        kept--;
    }
    for (int i = 0; i < kept; i++) {
        to[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    }
    to[kept] = '\0';
    return attribute ? length : -1;
}

static const row *find_row(const row *rows, size_t count, const char *name, bough_nearest *nearest) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(rows[i].name, name) == 0) {
            return &rows[i];
        }
        bough_nearest_offer(nearest, rows[i].name, strlen(rows[i].name));
    }
    return NULL;
}

/* One <param>. */
typedef struct entry {
    char name[48];
    char text[96];
    int line;
} entry;

static bool read_number(arbaro_species *species, const entry *given, const row *of, arbaro_value *value,
                        bough_error *error) {
    char text[sizeof given->text];
    memcpy(text, given->text, sizeof text);
    /* No length, share or angle of a tree runs to thousands, so a comma in one marks decimals. */
    char *comma = strchr(text, ',');
    if (comma && of->type == BOUGH_PARAM_REAL) {
        *comma = '.';
    }
    bough_param param = {
        .name = of->name, .unit = "", .min = of->min, .max = of->max, .type = (uint8_t)of->type};
    union {
        float real;
        int32_t whole;
    } read;
    bough_bytes fault = {0};
    bool ok = bough_value_read(&param, &read, text, &fault) ||
              BOUGH_XML_FAIL(species->xml, given->line, error, "%s=\"%s\" %s", given->name, given->text,
                             bough_bytes_text(&fault));
    bough_bytes_release(&fault);
    if (!ok) {
        return false;
    }
    double number = of->type == BOUGH_PARAM_REAL ? (double)read.real : read.whole;
    if (value->line > 0 && value->number != number) {
        bough_arbaro_note(species, value->line, "%s is given again on line %d, which is used", given->name,
                          given->line);
    }
    value->number = number;
    value->line = given->line;
    return true;
}

static bool read_entry(arbaro_species *species, const entry *given, bough_error *error) {
    if (strcasecmp(given->name, "LeafShape") == 0) {
        snprintf(species->leaf_shape, sizeof species->leaf_shape, "%.31s", given->text);
        species->leaf_shape_line = given->line;
        return true;
    }
    bough_nearest nearest = {.word = given->name};
    const row *of = find_row(general_rows, BOUGH_COUNT_OF(general_rows), given->name, &nearest);
    void *owner = species;
    bool leveled = !of && given->name[0] >= '0' && given->name[0] < '0' + ARBARO_LEVELS;
    if (leveled) {
        nearest = (bough_nearest){.word = given->name + 1};
        of = find_row(level_rows, BOUGH_COUNT_OF(level_rows), given->name + 1, &nearest);
        owner = &species->level[given->name[0] - '0'];
    }
    if (of) {
        return read_number(species, given, of, value_in(owner, of), error);
    }
    if (nearest.name) {
        bough_arbaro_note(species, given->line, "%s is left out: it is no parameter; did you mean %.*s%s?",
                          given->name, leveled, given->name, nearest.name);
    } else {
        bough_arbaro_note(species, given->line, "%s is left out: it is no parameter", given->name);
    }
    return true;
}

static bool read_param(arbaro_species *species, const xmlNode *element, bough_error *error) {
    entry given = {.line = line_of(element)};
    int length = copy_attribute(element, "value", given.text, sizeof given.text);
    if (!bough_xml_is_named(element->name, "param") ||
        copy_attribute(element, "name", given.name, sizeof given.name) <= 0 || length < 0) {
        return BOUGH_XML_FAIL(species->xml, given.line, error,
                              "<%s> is not a whole parameter; allowed is <param name=\"...\" value=\"...\"/>",
                              element->name);
    }
    if (xmlFirstElementChild((xmlNode *)element)) {
        return BOUGH_XML_FAIL(species->xml, given.line, error,
                              "<param> holds another element; end it with />");
    }
    if (length >= (int)sizeof given.text) {
        return BOUGH_XML_FAIL(species->xml, given.line, error,
                              "the value of %s is too long; allowed is %zu bytes", given.name,
                              sizeof given.text - 1);
    }
    return read_entry(species, &given, error);
}

static bool read_species(arbaro_species *species, xmlNode *element, bough_error *error) {
    if (copy_attribute(element, "name", species->name, sizeof species->name) >= (int)sizeof species->name) {
        bough_arbaro_note(species, line_of(element), "the name is cut to %zu bytes",
                          sizeof species->name - 1);
    }
    xmlNode *param = xmlFirstElementChild(element);
    if (!param) {
        return BOUGH_XML_FAIL(species->xml, line_of(element), error,
                              "<species> is empty; it needs a <param>");
    }
    for (; param; param = xmlNextElementSibling(param)) {
        if (!read_param(species, param, error)) {
            return false;
        }
    }
    return true;
}

bool bough_arbaro_read(const bough_xml *xml, arbaro_species *species, bough_error *error) {
    *species = (arbaro_species){.xml = xml, .leaf_shape = "0"};
    set_defaults(species);
    xmlNode *root = xmlDocGetRootElement(xml->document);
    if (!bough_xml_is_named(root->name, "arbaro")) {
        return BOUGH_XML_FAIL(xml, line_of(root), error,
                              "the root is <%s>%s; an Arbaro file starts with <arbaro>", root->name,
                              bough_xml_is_named(root->name, "tree") ? ", so this is Bough XML already" : "");
    }
    xmlNode *first = xmlFirstElementChild(root);
    if (!first || !bough_xml_is_named(first->name, "species")) {
        return BOUGH_XML_FAIL(xml, line_of(first ? first : root), error,
                              "<arbaro> must start with a <species>");
    }
    for (xmlNode *other = xmlNextElementSibling(first); other; other = xmlNextElementSibling(other)) {
        bough_arbaro_note(species, line_of(other), "<%s> is left out: only the first <species> is read",
                          other->name);
    }
    return read_species(species, first, error);
}
