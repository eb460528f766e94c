#include "fuzz/samples.h"

#include "compiler/io/file.h"
#include "runtime/base/memory.h"
#include "support/every_feature.h"
#include "support/programs.h"
#include "support/trees.h"

#include <glob.h>
#include <libxml/parser.h>

void save_in(const char *folder, const char *name, const void *bytes, size_t size) {
    bough_bytes path = {0};
    bough_error error;
    bough_bytes_print(&path, "%s/%s", folder, name);
    assert_succeeds(bough_write_file(bough_bytes_text(&path), bytes, size, &error), error);
    bough_bytes_release(&path);
}

void save_document(const char *folder, const char *name, const char *xml) {
    save_in(folder, name, xml, strlen(xml));
}

void copy_file(const char *folder, const char *path) {
    bough_bytes bytes = load_bytes(path);
    save_in(folder, bough_file_name(path), bytes.data, bytes.size);
    bough_bytes_release(&bytes);
}

void save_compiled(const char *folder, const char *name, const char *xml, const char *platform, bool mesh) {
    bough_compile_def def = {.platform = platform, .mesh = mesh, .tree = bough_default_tree_def()};
    bough_compiled compiled;
    bough_error error;
    assert_succeeds(bough_compile_memory(xml, strlen(xml), name, &def, &compiled, &error), error);
    save_in(folder, name, compiled.bytes, compiled.size);
    bough_compiled_release(&compiled);
}

static void shrink(xmlNode *element) {
    /* Element, attribute and its value; NULL removes it. */
    static const char *const changes[][3] = {
        {"level", "spacing", NULL},       {"level", "count", "2"},       {"leaves", "spacing", NULL},
        {"leaves", "count", "1"},         {"roots", "count", "2"},       {"mesh", "max_sides", "7"},
        {"colonize", "attractors", "20"}, {"ivy", "sample_length", "1"}, {"bark", "resolution", "16"},
        {"spray", "resolution", "32"},    {"spray", "sprites", "1"},     {"spray", "frames", "1"},
        {"species", "name", "oak"}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(changes); i++) {
        if (xmlStrEqual(element->name, BAD_CAST changes[i][0])) {
            xmlUnsetProp(element, BAD_CAST changes[i][1]);
            assert_true(!changes[i][2] ||
                        xmlSetProp(element, BAD_CAST changes[i][1], BAD_CAST changes[i][2]));
        }
    }
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child)) {
        shrink(child);
    }
}

static void save_shrunk(const char *folder, const char *name, const char *xml, document_saver *save) {
    xmlDoc *document = xmlReadDoc(BAD_CAST xml, name, NULL, XML_PARSE_NONET);
    assert_non_null(document);
    shrink(xmlDocGetRootElement(document));
    xmlChar *text;
    int size;
    xmlDocDumpMemory(document, &text, &size);
    save(folder, name, (const char *)text);
    xmlFree(text);
    xmlFreeDoc(document);
}

void for_each_shrunk(const char *pattern, const char *folder, document_saver *save) {
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        bough_bytes xml = load_bytes(found.gl_pathv[i]);
        save_shrunk(folder, bough_file_name(found.gl_pathv[i]), bough_bytes_text(&xml), save);
        bough_bytes_release(&xml);
    }
    globfree(&found);
}

void for_each_small_species(const char *folder, document_saver *save) {
    for_each_shrunk(DATA "species/*.xml", folder, save);
    save_shrunk(folder, "every-feature", EVERY_FEATURE_XML, save);
    save(folder, "tiny", TINY_SPECIES);
    save(folder, "colonized",
         "<tree><trunk length='4' segments='3'/><colonize attractors='30' step='0.6' levels='1'>"
         "<leaves count='1'/></colonize><mesh max_sides='4'/><lod/></tree>");
    save(folder, "climber", "<tree><ivy sample_length='0.5'/><mesh max_sides='3'/><lod/></tree>");
}
