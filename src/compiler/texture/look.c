#include "compiler/texture/look.h"

#include "compiler/image/mips.h"
#include "compiler/painter/atlas.h"
#include "compiler/texture/means.h"
#include "compiler/xml/document.h"

static const bough_child children[] = {
    {&bough_bark_section, offsetof(bough_look, bark), 0, 1},
    {&bough_spray_section, offsetof(bough_look, spray), 0, 2},
    {&bough_garden_section, offsetof(bough_look, garden), 1, 3},
};

const bough_section bough_look_section = {
    .name = "tree",
    .help = "A species' textures, and where it is shown.",
    .size = sizeof(bough_look),
    BOUGH_CHILDREN(children),
};

/* `platform` may be NULL. */
static bool bake_source(const bough_source *source, const bough_platform *platform, bough_texture_set *set,
                        bough_error *error) {
    if (source->section == &bough_bark_section) {
        bough_bark_params *bark = source->merged;
        if (platform && bark->resolution > platform->bark_size) {
            bark->resolution = platform->bark_size;
        }
        return bough_bark_bake(source, set->textures, error);
    }
    bough_spray_params *spray = source->merged;
    if (platform) {
        spray->frames = platform->flipbook ? spray->frames : 1;
        bough_atlas_shrink(spray, (uint32_t)platform->atlas_size);
    }
    return bough_atlas_paint(source, set->textures, &set->atlas, error);
}

static bool bake_part(const bough_section *section, const void *element, const bough_platform *platform,
                      bough_xml *xml, bough_texture_set *set, bough_error *error) {
    bough_source source;
    bool done = bough_source_open(&source, section, xml, element, error) &&
                bake_source(&source, platform, set, error);
    bough_source_close(&source);
    return done;
}

bool bough_look_bake_part(const bough_section *section, const void *element, bough_xml *xml,
                          bough_texture_set *set, bough_error *error) {
    return bake_part(section, element, NULL, xml, set, error);
}

bool bough_look_bake(const bough_look *look, const bough_platform *platform, bough_xml *xml,
                     bough_texture_set *set, bough_error *error) {
    *set = (bough_texture_set){0};
    bool done = bake_part(&bough_bark_section, &look->bark, platform, xml, set, error) &&
                bake_part(&bough_spray_section, &look->spray, platform, xml, set, error);
    if (done) {
        set->means = bough_mean_colors_of(set->textures);
    } else {
        bough_texture_set_release(set);
    }
    return done;
}

const bough_section *bough_look_document_kind(const bough_xml *xml) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(children); i++) {
        if (children[i].max_count == 0 &&
            xmlStrEqual(xmlDocGetRootElement(xml->document)->name, BAD_CAST children[i].section->name)) {
            return children[i].section;
        }
    }
    return NULL;
}

bool bough_look_bake_document(bough_xml *xml, bough_texture_set *set, bough_error *error) {
    bough_look look;
    bough_xml_target target = {&bough_spray_section, &look.spray};
    if (bough_look_document_kind(xml) == &bough_bark_section) {
        target = (bough_xml_target){&bough_bark_section, &look.bark};
    }
    bool done = bough_xml_read(xml, &target, 1, error) &&
                bough_look_bake_part(target.section, target.object, xml, set, error);
    bough_section_release(target.section, target.object, NULL);
    return done;
}

void bough_texture_set_release(bough_texture_set *set) {
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        bough_mips_release(&set->textures[role]);
    }
    *set = (bough_texture_set){0};
}
