/* Walks a document beside the parameter table. */
#include "compiler/io/locale.h"
#include "compiler/xml/document.h"
#include "compiler/xml/value.h"

#include <stdio.h>
#include <string.h>

#define SCHEMA_NAMESPACE "http://www.w3.org/2001/XMLSchema-instance"
#define EXCERPT_BYTES 60

typedef struct xml_reader {
    bough_xml *xml;
    bough_xml_scope root;
    bough_error *error;
} xml_reader;

typedef struct text_excerpt {
    char text[EXCERPT_BYTES + sizeof "..."];
} text_excerpt;

/* The start of a user's text, on one line and cut between characters. */
static text_excerpt excerpt_of(const char *text) {
    text += strspn(text, BOUGH_XML_SPACE);
    size_t line = strcspn(text, "\r\n");
    size_t length = line < EXCERPT_BYTES ? line : EXCERPT_BYTES;
    while (length > 0 && (text[length] & 0xc0) == 0x80) {
        length--;
    }
    text_excerpt excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)length, text, length < line ? "..." : "");
    return excerpt;
}

static bool is_element(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && bough_xml_is_named(node->name, name);
}

static bool read_value(xml_reader *reader, const xmlAttr *attribute, const bough_param *param, void *object) {
    int line = bough_xml_start_line(attribute->_private);
    const char *tag = (const char *)attribute->parent->name;
    for (const xmlAttr *earlier = attribute->prev; earlier; earlier = earlier->prev) {
        if (bough_xml_is_named(earlier->name, param->name)) {
            return BOUGH_XML_FAIL(reader->xml, line, reader->error, "<%s> sets %s twice; allowed is once",
                                  tag, param->name);
        }
    }
    char *text = (char *)xmlNodeGetContent((const xmlNode *)attribute);
    if (!text) {
        return BOUGH_FAIL(reader->error, BOUGH_ERROR_MEMORY, "out of memory");
    }
    text_excerpt written = excerpt_of(text);
    bough_bytes fault = {0};
    bool ok = bough_value_read(param, object, text, &fault) ||
              BOUGH_XML_FAIL(reader->xml, line, reader->error, "<%s> %s=\"%s\" %s", tag, param->name,
                             written.text, bough_bytes_text(&fault));
    bough_bytes_release(&fault);
    xmlFree(text);
    return ok && bough_xml_note_origin(reader->xml, (char *)object + param->offset, 0, line, reader->error);
}

static bool read_attribute(xml_reader *reader, const bough_xml_scope *scope, const xmlAttr *attribute) {
    if (attribute->ns && xmlStrEqual(attribute->ns->href, BAD_CAST SCHEMA_NAMESPACE)) {
        return true; /* tells the user's editor where a schema is */
    }
    for (size_t t = 0; t < scope->count; t++) {
        const bough_section *section = scope->targets[t].section;
        for (size_t i = 0; i < section->param_count; i++) {
            if (bough_xml_is_named(attribute->name, section->params[i].name)) {
                return read_value(reader, attribute, &section->params[i], scope->targets[t].object);
            }
        }
    }
    bough_xml_report_unknown(reader->xml, &reader->root, scope, (const char *)attribute->name, false,
                             bough_xml_start_line(attribute->_private), reader->error);
    return false;
}

static bool allows_element(const bough_xml_scope *scope, const xmlNode *node) {
    for (size_t t = 0; t < scope->count; t++) {
        const bough_section *section = scope->targets[t].section;
        for (size_t i = 0; i < section->child_count; i++) {
            if (bough_xml_is_named(node->name, section->children[i].section->name)) {
                return true;
            }
        }
    }
    return false;
}

/* Refuses whatever would otherwise be passed over, but for comments and processing instructions. */
static bool check_content(xml_reader *reader, const bough_xml_scope *scope, const xmlNode *node) {
    int line = bough_xml_start_line(node->_private);
    if (node->type == XML_ELEMENT_NODE && !allows_element(scope, node)) {
        bough_xml_report_unknown(reader->xml, &reader->root, scope, (const char *)node->name, true, line,
                                 reader->error);
        return false;
    }
    if (node->type == XML_TEXT_NODE && !xmlIsBlankNode(node)) {
        return BOUGH_XML_FAIL(reader->xml, line, reader->error,
                              "<%s> holds the text \"%s\"; values are attributes inside the tag, as in "
                              "name=\"value\", and notes go between <!-- and -->",
                              (const char *)node->parent->name, excerpt_of((const char *)node->content).text);
    }
    return true;
}

static bool count_children(xml_reader *reader, const xmlNode *parent, const bough_child *child,
                           uint32_t *count) {
    uint32_t allowed = child->max_count > 0 ? child->max_count : 1;
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (is_element(node, child->section->name) && ++*count > allowed) {
            return BOUGH_XML_FAIL(reader->xml, bough_xml_start_line(node->_private), reader->error,
                                  "one <%s> too many; <%s> allows at most %u", child->section->name,
                                  (const char *)parent->name, allowed);
        }
    }
    return true;
}

static bool read_element(xml_reader *reader, const bough_xml_scope *scope, const xmlNode *element);

static bool read_children(xml_reader *reader, const xmlNode *parent, const bough_child *child, void *object) {
    uint32_t count = 0;
    if (!count_children(reader, parent, child, &count) ||
        (child->max_count > 0 && !bough_child_create(child, object, count, NULL, reader->error))) {
        return false;
    }
    uint32_t index = 0;
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (is_element(node, child->section->name)) {
            bough_xml_target target = {child->section, bough_child_item(child, object, index++)};
            if (!read_element(reader, &(bough_xml_scope){&target, 1}, node)) {
                return false;
            }
        }
    }
    return true;
}

static bool finish_target(xml_reader *reader, const bough_xml_target *target, const xmlNode *element) {
    const bough_section *section = target->section;
    for (size_t i = 0; i < section->child_count; i++) {
        if (!read_children(reader, element, &section->children[i], target->object)) {
            return false;
        }
    }
    const char *conflict = section->conflict ? section->conflict(target->object) : NULL;
    return !conflict || BOUGH_XML_FAIL(reader->xml, bough_xml_start_line(element->_private), reader->error,
                                       "<%s>: %s", (const char *)element->name, conflict);
}

static bool read_element(xml_reader *reader, const bough_xml_scope *scope, const xmlNode *element) {
    bool ok = true;
    for (size_t t = 0; ok && t < scope->count; t++) {
        ok = bough_xml_note_origin(reader->xml, scope->targets[t].object, scope->targets[t].section->size,
                                   bough_xml_start_line(element->_private), reader->error);
    }
    for (const xmlAttr *attribute = element->properties; ok && attribute; attribute = attribute->next) {
        ok = read_attribute(reader, scope, attribute);
    }
    for (const xmlNode *node = element->children; ok && node; node = node->next) {
        ok = check_content(reader, scope, node);
    }
    for (size_t t = 0; ok && t < scope->count; t++) {
        ok = finish_target(reader, &scope->targets[t], element);
    }
    return ok;
}

bool bough_xml_read(bough_xml *xml, const bough_xml_target *targets, size_t count, bough_error *error) {
    for (size_t t = 0; t < count; t++) {
        memset(targets[t].object, 0, targets[t].section->size);
        bough_section_init(targets[t].section, targets[t].object);
    }
    const xmlNode *root = xmlDocGetRootElement(xml->document);
    xml_reader reader = {xml, {targets, count}, error};
    xml->origins.count = 0;
    locale_t host = bough_locale_enter();
    bool ok = bough_xml_is_named(root->name, targets[0].section->name)
                  ? read_element(&reader, &reader.root, root)
                  : BOUGH_XML_FAIL(xml, bough_xml_start_line(root->_private), error,
                                   "the outermost element is <%.64s>; it must be <%s>",
                                   (const char *)root->name, targets[0].section->name);
    bough_locale_leave(host);
    return ok;
}
