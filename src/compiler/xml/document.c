/* A document's memory of where its values and files came from. */
#include "compiler/xml/document.h"

#include "compiler/io/file.h"
#include "compiler/io/locale.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *bough_xml_path(const bough_xml *xml) {
    return xml->path;
}

bool bough_xml_note_origin(bough_xml *xml, const void *address, size_t size, int line, bough_error *error) {
    bough_array *origins = &xml->origins;
    if (!bough_array_reserve(origins, origins->count + 1, sizeof(bough_xml_origin), NULL, error)) {
        return false;
    }
    ((bough_xml_origin *)origins->items)[origins->count++] =
        (bough_xml_origin){(uintptr_t)address, size, line};
    return true;
}

static const bough_xml_origin *attribute_origin(const bough_xml *xml, const void *field) {
    const bough_xml_origin *origins = xml->origins.items;
    for (size_t i = 0; i < xml->origins.count; i++) {
        if (origins[i].size == 0 && origins[i].address == (uintptr_t)field) {
            return &origins[i];
        }
    }
    return NULL;
}

bool bough_xml_has(const bough_xml *xml, const void *field) {
    return attribute_origin(xml, field) != NULL;
}

int bough_xml_line(const bough_xml *xml, const void *field) {
    const bough_xml_origin *origin = attribute_origin(xml, field);
    return origin ? origin->line : bough_xml_element_line(xml, field);
}

/* Outer elements are noted before inner ones, so the last that holds the address is the nearest. */
int bough_xml_element_line(const bough_xml *xml, const void *object) {
    const bough_xml_origin *origins = xml->origins.items;
    for (size_t i = xml->origins.count; i-- > 0;) {
        if ((uintptr_t)object - origins[i].address < origins[i].size) {
            return origins[i].line;
        }
    }
    return bough_xml_start_line(xmlDocGetRootElement(xml->document)->_private);
}

void bough_xml_report(const bough_xml *xml, int line, bough_error *error, const char *format, ...) {
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    locale_t host = bough_locale_enter();
    vsnprintf(message, sizeof message, format, arguments);
    bough_locale_leave(host);
    va_end(arguments);
    bough_report(error, BOUGH_ERROR_FORMAT, "%s:%d: %s", xml->path, line, message);
}

/* Takes over `path`, and returns the document's copy of it. */
static const char *note_input(bough_xml *xml, bough_bytes *path, bough_error *error) {
    bough_array *inputs = &xml->inputs;
    if (!bough_bytes_check(path, error) ||
        !bough_array_reserve(inputs, inputs->count + 1, sizeof(char *), NULL, error)) {
        bough_bytes_release(path);
        return NULL;
    }
    char **paths = inputs->items;
    for (size_t i = 0; i < inputs->count; i++) {
        if (strcmp(paths[i], bough_bytes_text(path)) == 0) {
            bough_bytes_release(path);
            return paths[i];
        }
    }
    return paths[inputs->count++] = (char *)path->data;
}

bool bough_xml_add_input(bough_xml *xml, const char *path, bough_error *error) {
    bough_bytes copy = {0};
    bough_bytes_print(&copy, "%s", path);
    return note_input(xml, &copy, error) != NULL;
}

const char *bough_xml_resolve(bough_xml *xml, const char *name, bough_error *error) {
    bough_bytes path = {0};
    if (name[0] != '/') {
        bough_bytes_add(&path, xml->path, (size_t)(bough_file_name(xml->path) - xml->path));
    }
    for (; *name; name++) {
        /* A species written on Windows must compile anywhere. */
        bough_bytes_add(&path, *name == '\\' ? "/" : name, 1);
    }
    return note_input(xml, &path, error);
}

char **bough_xml_take_inputs(bough_xml *xml, size_t *count) {
    char **paths = xml->inputs.items;
    *count = xml->inputs.count;
    xml->inputs = (bough_array){0};
    return paths;
}

bough_xml *bough_xml_load(const char *path, bough_error *error) {
    bough_bytes bytes = {0};
    if (!bough_read_file(path, BOUGH_XML_MAX_BYTES, &bytes, error)) {
        return NULL;
    }
    bough_xml *xml = bough_xml_parse(bytes.data, bytes.size, path, error);
    bough_bytes_release(&bytes);
    if (xml && !bough_xml_add_input(xml, path, error)) {
        bough_xml_close(xml);
        return NULL;
    }
    return xml;
}

void bough_xml_close(bough_xml *xml) {
    if (!xml) {
        return;
    }
    for (size_t i = 0; i < xml->inputs.count; i++) {
        free(((char **)xml->inputs.items)[i]);
    }
    bough_array_release(&xml->inputs, NULL);
    bough_array_release(&xml->origins, NULL);
    xmlFreeDoc(xml->document);
    free(xml->path);
    free(xml);
}
