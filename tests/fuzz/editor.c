/* Edits XML as text, makes the same edit to libxml2's tree of it, and compares the two. */
#include "compiler/xml/document.h"
#include "compiler/xml/edit.h"
#include "fuzz/mutate.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "runtime/seed/container.h"

#include <strings.h>

#define EDITS 4

/* An element, and its path as the editor takes it. */
typedef struct place {
    xmlNode *element;
    bough_bytes path;
    uint32_t index; /* among those of its name */
} place;

static bool same_name(const xmlChar *a, const xmlChar *b) {
    return strcasecmp((const char *)a, (const char *)b) == 0;
}

static xmlNode *next_namesake(xmlNode *element, xmlNode *(*step)(xmlNode *)) {
    xmlNode *other = step(element);
    while (other && !same_name(other->name, element->name)) {
        other = step(other);
    }
    return other;
}

static place pick_place(xmlDoc *document, uint32_t *dice) {
    place at = {.element = xmlDocGetRootElement(document)};
    while (xmlFirstElementChild(at.element) && pick(dice, 4) > 0) {
        at.element = pick_child(at.element, dice);
        at.index = 0;
        for (xmlNode *other = at.element; (other = next_namesake(other, xmlPreviousElementSibling));) {
            at.index++;
        }
        bough_bytes_print(&at.path, "%s%s[%u]", at.path.size ? "/" : "", at.element->name, at.index);
    }
    return at;
}

static bool set_attribute(const place *at, bough_bytes *text, uint32_t *dice, bough_error *error) {
    static const char *const values[] = {NULL, "", "1.5", "'\"<&>]]>--> \t\r\n", "\xc3\xa9\xf0\x9f\x8c\xb3"};
    static const char *const names[] = {"length", "name", "count", "file"};
    const char *value = values[pick(dice, BOUGH_COUNT_OF(values))];
    const char *name = names[pick(dice, BOUGH_COUNT_OF(names))];
    xmlAttr *old = at->element->properties;
    while (old && (old->ns || !same_name(old->name, BAD_CAST name))) {
        old = old->next;
    }
    if (value) {
        xmlSetProp(at->element, old ? old->name : BAD_CAST name, BAD_CAST value);
    } else if (old) {
        xmlRemoveProp(old);
    }
    return bough_xml_set(text, bough_bytes_text(&at->path), name, value, error);
}

static bool edit_both(const place *at, bough_bytes *text, uint32_t *dice, bough_error *error) {
    const char *path = bough_bytes_text(&at->path);
    xmlNode *next = next_namesake(at->element, xmlNextElementSibling);
    uint32_t action = *path ? pick(dice, 5) : 0;
    if (action == 1) {
        xmlUnlinkNode(at->element);
        xmlFreeNode(at->element);
        return bough_xml_remove(text, path, error);
    }
    if (action == 2) {
        xmlNode *before = next_namesake(at->element, xmlPreviousElementSibling);
        xmlNode *added = xmlNewDocNode(at->element->doc, NULL, at->element->name, NULL);
        assert_non_null(before ? xmlAddNextSibling(before, added) : xmlAddPrevSibling(at->element, added));
        return bough_xml_insert(text, path, error);
    }
    if (action == 3 && next) {
        xmlNode *mark = xmlAddPrevSibling(next, xmlNewDocComment(next->doc, BAD_CAST ""));
        xmlAddPrevSibling(at->element, next);
        xmlAddPrevSibling(mark, at->element);
        return bough_xml_move(text, path, at->index + 1, error);
    }
    return set_attribute(at, text, dice, error);
}

/* Elements and attributes, in order. Returns false if a name is beyond ASCII, as none in a path may be. */
static bool outline(xmlNode *element, bough_bytes *out) {
    bough_bytes_print(out, "<%s", element->name);
    for (xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        xmlChar *value = xmlNodeGetContent((xmlNode *)attribute);
        bough_bytes_print(out, " %s=[%s]", attribute->name, value);
        xmlFree(value);
    }
    bool plain = true;
    for (const xmlChar *letter = element->name; *letter; letter++) {
        plain = plain && *letter < 0x80;
    }
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child)) {
        plain = outline(child, out) && plain;
    }
    bough_bytes_print(out, ">");
    return plain;
}

static void assert_reads_as(const bough_bytes *text, xmlDoc *wanted) {
    bough_error error;
    bough_xml *edited = bough_xml_parse(text->data, text->size, "edited", &error);
    assert_succeeds(edited, error);
    bough_bytes outlines[2] = {{0}};
    outline(xmlDocGetRootElement(edited->document), &outlines[0]);
    outline(xmlDocGetRootElement(wanted), &outlines[1]);
    assert_string_equal(bough_bytes_text(&outlines[0]), bough_bytes_text(&outlines[1]));
    bough_bytes_release(&outlines[0]);
    bough_bytes_release(&outlines[1]);
    bough_xml_close(edited);
}

static bool edit_once(xmlDoc *document, bough_bytes *text, uint32_t *dice) {
    uint64_t before = bough_checksum(text->data, text->size);
    bough_error error = {0};
    place at = pick_place(document, dice);
    bool edited = accepted(edit_both(&at, text, dice, &error), &error);
    bough_bytes_release(&at.path);
    if (edited) {
        assert_reads_as(text, document);
    } else {
        assert_int_equal(bough_checksum(text->data, text->size), before);
    }
    return edited;
}

static bool run(const uint8_t *data, size_t size) {
    bough_bytes text = {0};
    bough_bytes_add(&text, data, size);
    bough_xml *xml = bough_xml_parse(data, size, "input", NULL);
    bough_bytes unused = {0};
    bool edited = xml && outline(xmlDocGetRootElement(xml->document), &unused);
    /* The editor also meets text that a user has left half typed. */
    if (!edited) {
        bough_xml_set(&text, "level[1]/leaves", "count", "2", NULL);
        bough_xml_move(&text, "level", 1, NULL);
        bough_xml_remove(&text, "trunk", NULL);
    }
    uint32_t dice = (uint32_t)bough_checksum(data, size);
    for (int i = 0; edited && i < EDITS; i++) {
        edited = edit_once(xml->document, &text, &dice);
    }
    bough_xml_close(xml);
    bough_bytes_release(&unused);
    bough_bytes_release(&text);
    return edited;
}

static void save_samples(const char *folder) {
    static const char wide[] = "\xff\xfe<\0a\0>\0\r\0\n\0<\0b\0/\0>\0<\0b\0/\0>\0<\0/\0a\0>\0";
    save_in(folder, "utf-16", wide, sizeof wide - 1);
    copy_file(folder, DATA "species/palm.xml");
    save_document(folder, "latin-1",
                  "<?xml version='1.0' encoding='ISO-8859-1'?><tree name='\xe9'><level/><LEVEL/></tree>");
    save_document(folder, "cluttered",
                  "\xef\xbb\xbf<!DOCTYPE tree [<!ELEMENT tree ANY><!-- > -->]>\r\n<tree\r\n\tname = '>'>\r\n"
                  "\t<!-- <level> -->\r\n\t<level count=\"2\"></level > <!-- a -->\r\n"
                  "\t<![CDATA[<level>]]><?note <level>?><level><leaves/></level>\r\n</tree>");
}

const fuzz_target editor_target = {"editor", run, save_samples, .reads_xml = true};
