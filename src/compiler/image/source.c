#include "compiler/image/source.h"

#include "compiler/io/bytes.h"

#include <string.h>

static bool prefix(const bough_xml *xml, const void *field, bough_error *error) {
    if (error) {
        bough_error cause = *error;
        bough_xml_report(xml, bough_xml_line(xml, field), error, "%s", cause.message);
        error->status = cause.status;
    }
    return false;
}

static const char *file_field(const bough_source *source, const void *object) {
    return bough_param_text(&source->section->params[0], object);
}

static bool read_base(bough_source *source, bough_error *error) {
    const char *path = bough_xml_resolve(source->xml, file_field(source, source->element), error);
    source->base_xml = path ? bough_xml_load(path, error) : NULL;
    source->base = source->base_xml ? bough_allocate(NULL, 1, source->section->size, error) : NULL;
    if (!source->base ||
        !bough_xml_read(source->base_xml, &(bough_xml_target){source->section, source->base}, 1, error)) {
        return false;
    }
    const char *nested = file_field(source, source->base);
    return !nested[0] || BOUGH_XML_FAIL(source->base_xml, bough_xml_line(source->base_xml, nested), error,
                                        "file is not allowed in a document that was itself named by file");
}

static void merge(const bough_source *source) {
    const bough_section *section = source->section;
    for (size_t i = 0; i < section->param_count; i++) {
        const bough_param *param = &section->params[i];
        double values[BOUGH_PARAM_MAX_VALUES];
        if (bough_xml_has(source->xml, (const char *)source->element + param->offset)) {
            continue;
        }
        if (bough_param_is_text(param)) {
            const char *text = bough_param_text(param, source->base);
            bough_param_set_text(param, source->merged, text, strlen(text));
        } else {
            bough_param_set(param, source->merged, values, bough_param_get(param, source->base, values));
        }
    }
    for (size_t i = 0; i < section->child_count; i++) {
        uint32_t offset = section->children[i].offset;
        if (bough_child_count(&section->children[i], source->element) == 0) {
            memcpy((char *)source->merged + offset, (const char *)source->base + offset, sizeof(bough_list));
        }
    }
}

bool bough_source_open(bough_source *source, const bough_section *section, bough_xml *xml,
                       const void *element, bough_error *error) {
    *source = (bough_source){section, xml, element, .merged = bough_allocate(NULL, 1, section->size, error)};
    if (!source->merged) {
        return false;
    }
    memcpy(source->merged, element, section->size);
    if (!file_field(source, element)[0]) {
        return true;
    }
    if (!read_base(source, error)) {
        return prefix(xml, file_field(source, element), error);
    }
    merge(source);
    return true;
}

void bough_source_close(bough_source *source) {
    if (source->base) {
        bough_section_release(source->section, source->base, NULL);
    }
    bough_release(NULL, source->base);
    bough_release(NULL, source->merged);
    bough_xml_close(source->base_xml);
    *source = (bough_source){0};
}

static bool holds(const bough_section *section, const void *object, const void *address) {
    bool found = (uintptr_t)address - (uintptr_t)object < section->size;
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; !found && item < bough_child_count(child, object); item++) {
            found = holds(child->section, bough_child_item(child, object, item), address);
        }
    }
    return found;
}

/* The document that set a value, with `address` moved to where the reader left that value. */
static bough_xml *document_of(const bough_source *source, const void **address) {
    uintptr_t offset = (uintptr_t)*address - (uintptr_t)source->merged;
    if (offset < source->section->size) {
        bool own = !source->base || bough_xml_has(source->xml, (const char *)source->element + offset);
        *address = (const char *)(own ? source->element : source->base) + offset;
    }
    return source->base && holds(source->section, source->base, *address) ? source->base_xml : source->xml;
}

bool bough_source_blame(const bough_source *source, const void *culprit, bough_error *error) {
    if (document_of(source, &culprit) != source->xml) {
        prefix(source->base_xml, culprit, error);
        culprit = file_field(source, source->element);
    }
    return prefix(source->xml, culprit, error);
}

/* Always resolved by the outer document, which lists the inputs of the whole compile. */
static const char *path_of(const bough_source *source, const char *field, bough_error *error) {
    const void *address = field;
    if (document_of(source, &address) == source->xml || field[0] == '/') {
        return bough_xml_resolve(source->xml, field, error);
    }
    const char *document = file_field(source, source->element);
    size_t folder = strlen(document);
    while (folder > 0 && !strchr("/\\", document[folder - 1])) {
        folder--;
    }
    bough_bytes name = {0};
    bough_bytes_print(&name, "%.*s%s", (int)folder, document, field);
    const char *path = bough_bytes_check(&name, error)
                           ? bough_xml_resolve(source->xml, bough_bytes_text(&name), error)
                           : NULL;
    bough_bytes_release(&name);
    return path;
}

bool bough_source_image(const bough_source *source, const char *field, bough_image *image,
                        bough_error *error) {
    const char *path = path_of(source, field, error);
    return (path && bough_image_read(image, path, error)) || bough_source_blame(source, field, error);
}
