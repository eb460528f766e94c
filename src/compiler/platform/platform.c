#include "compiler/platform/platform.h"

#include "compiler/impostor/bake.h"
#include "compiler/io/file.h"
#include "compiler/platform/vertex.h"

#include <string.h>
#include <strings.h>

static const bough_param rows[] = {
#define ROW BOUGH_ROW_INFO
#define OWNER bough_platform
#include "compiler/platform/platform.def"
};

static const bough_child children[] = {
    {&bough_attribute_section, offsetof(bough_platform, attributes), BOUGH_ATTRIBUTE_COUNT, 1},
    {&bough_stream_section, offsetof(bough_platform, streams), BOUGH_MAX_STREAMS, 2},
};

const bough_section bough_platform_section = {
    .name = "platform",
    .help = "A studio's own platform, in a file of its own: see [platforms.md](platforms.md).",
    .size = sizeof(bough_platform),
    BOUGH_PARAMS(rows),
    BOUGH_CHILDREN(children),
};

static const char *built_in(const char *name) {
    static const char *const documents[][2] = {
        {"desktop", "<platform name='desktop'/>"},
        {"mobile",
         "<platform name='mobile' textures='astc' atlas_size='512' flipbook='false' bark_size='512' "
         "impostor_size='384' budget_scale='0.5' vertex='compact' index_bits='16'/>"},
        {"web", "<platform name='web' textures='rgba' atlas_size='384' flipbook='false' bark_size='256' "
                "impostor_size='256' vertex='compact' index_bits='16'/>"},
    };
    for (size_t i = 0; i < BOUGH_COUNT_OF(documents); i++) {
        if (strcasecmp(name, documents[i][0]) == 0) {
            return documents[i][1];
        }
    }
    return NULL;
}

bool bough_platform_is_named(const char *name) {
    return name && (built_in(name) || bough_has_extension(name, ".xml"));
}

/* A loader tells platforms apart by name alone, so a studio's may not pass for a built-in one. */
static bool check_name(const bough_platform *platform, const bough_xml *xml, bough_error *error) {
    return (platform->name[0] && !built_in(platform->name)) ||
           BOUGH_XML_FAIL(xml, bough_xml_line(xml, platform->name), error,
                          "<platform> needs a name of its own; allowed is any but desktop, mobile and web");
}

bool bough_platform_read(bough_platform *platform, const char *name, bough_xml *species, bough_error *error) {
    *platform = (bough_platform){0};
    if (!bough_platform_is_named(name)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "unknown platform \"%s\"; allowed is desktop, mobile, web or FILE.xml",
                          name ? name : "");
    }
    const char *text = built_in(name);
    bough_xml *xml = text ? bough_xml_parse(text, strlen(text), name, error) : bough_xml_load(name, error);
    bool ok = xml && bough_xml_read(xml, &(bough_xml_target){&bough_platform_section, platform}, 1, error) &&
              (text || check_name(platform, xml, error)) && bough_platform_lay_out(platform, xml, error) &&
              (text || !species || bough_xml_add_input(species, name, error));
    bough_section_release(&bough_platform_section, platform, NULL);
    platform->attributes = platform->streams = (bough_list){0};
    bough_xml_close(xml);
    return ok;
}
