/* Opening, saving and painting a spray document. */
#include "compiler/texture/spray_document.h"

#include "compiler/io/locale.h"
#include "compiler/xml/value.h"

#include <bough/compiler.h>

#include <libxml/tree.h>
#include <string.h>

static bough_spray *open_spray(bough_xml *xml, bough_error *error) {
    bough_spray *spray = xml ? bough_allocate(NULL, 1, sizeof *spray, error) : NULL;
    if (!spray) {
        bough_xml_close(xml);
        return NULL;
    }
    *spray = (bough_spray){.xml = xml};
    const char *file = spray->params.file;
    if (bough_xml_read(xml, &(bough_xml_target){&bough_spray_section, &spray->params}, 1, error) &&
        (!file[0] || BOUGH_XML_FAIL(xml, bough_xml_line(xml, file), error,
                                    "file is allowed only on a species' <spray>; open that file instead"))) {
        return spray;
    }
    bough_spray_destroy(spray);
    return NULL;
}

bough_spray *bough_spray_create(const char *path, bough_error *error) {
    static const char empty[] = "<spray/>";
    return open_spray(bough_xml_parse(empty, strlen(empty), path ? path : "spray", error), error);
}

bough_spray *bough_spray_load(const char *path, bough_error *error) {
    return open_spray(bough_xml_load(path, error), error);
}

void bough_spray_destroy(bough_spray *spray) {
    if (spray) {
        bough_section_release(&bough_spray_section, &spray->params, NULL);
        bough_xml_close(spray->xml);
        bough_release(NULL, spray);
    }
}

/* Values are checked as they are set, but only now against each other. */
static bool check_all(const bough_section *section, const void *object, bough_error *error) {
    bool sound = bough_section_check(section, object, error);
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; sound && item < bough_child_count(child, object); item++) {
            sound = check_all(child->section, bough_child_item(child, object, item), error);
        }
    }
    return sound;
}

bool bough_spray_paint(bough_spray *spray, bough_texture_set *set, bough_error *error) {
    *set = (bough_texture_set){0};
    bool done = check_all(&bough_spray_section, &spray->params, error) &&
                bough_look_bake_part(&bough_spray_section, &spray->params, spray->xml, set, error);
    if (!done) {
        bough_texture_set_release(set);
    }
    return done;
}

void bough_spray_print_value(const bough_param *param, const void *object, bough_bytes *text) {
    if (bough_param_is_text(param)) {
        bough_bytes_print(text, "%s", bough_param_text(param, object));
        return;
    }
    double values[BOUGH_PARAM_MAX_VALUES];
    locale_t host = bough_locale_enter();
    bough_value_print(param, values, bough_param_get(param, object, values), text);
    bough_locale_leave(host);
}

static bool is_default(const bough_param *param, const void *object) {
    if (bough_param_is_text(param)) {
        return !bough_param_text(param, object)[0];
    }
    double values[BOUGH_PARAM_MAX_VALUES];
    bool same = bough_param_get(param, object, values) == param->initial_count;
    for (size_t i = 0; same && i < param->initial_count; i++) {
        same = bough_param_is_whole(param) ? values[i] == param->initial[i]
                                           : (float)values[i] == (float)param->initial[i];
    }
    return same;
}

static bool fill_node(xmlNode *node, const bough_section *section, const void *object) {
    bool done = node != NULL;
    for (size_t i = 0; done && i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        if (!is_default(param, object)) {
            bough_bytes text = {0};
            bough_spray_print_value(param, object, &text);
            done = !text.failed && xmlNewProp(node, BAD_CAST param->name, BAD_CAST bough_bytes_text(&text));
            bough_bytes_release(&text);
        }
    }
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; done && item < bough_child_count(child, object); item++) {
            done = fill_node(xmlNewChild(node, NULL, BAD_CAST child->section->name, NULL), child->section,
                             bough_child_item(child, object, item));
        }
    }
    return done;
}

bool bough_spray_save(const bough_spray *spray, const char *path, bough_error *error) {
    if (!check_all(&bough_spray_section, &spray->params, error)) {
        return false;
    }
    xmlDoc *document = xmlNewDoc(BAD_CAST "1.0");
    xmlNode *root = document ? xmlNewDocNode(document, NULL, BAD_CAST bough_spray_section.name, NULL) : NULL;
    xmlDocSetRootElement(document, root);
    xmlChar *text = NULL;
    int size = 0;
    if (fill_node(root, &bough_spray_section, &spray->params)) {
        xmlDocDumpFormatMemoryEnc(document, &text, &size, "UTF-8", 1);
    }
    bool done = text ? bough_write_file(path, text, (size_t)size, error)
                     : BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "%s: out of memory", path);
    xmlFree(text);
    xmlFreeDoc(document);
    return done;
}
