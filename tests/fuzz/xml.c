/* Every kind of XML document, told apart by its outermost element. */
#include "compiler/texture/spray_document.h"
#include "compiler/xml/document.h"
#include "fuzz/samples.h"
#include "fuzz/sandbox.h"
#include "fuzz/target.h"

#include <bough/forest_compiler.h>

#include <stdlib.h>
#include <strings.h>

#define INPUT "species/input.xml"

static bough_compile_def plain_compile_def(void) {
    return (bough_compile_def){.platform = "web", .tree = small_limits()};
}

/* Whatever the compiler writes, the runtime must open. */
static bool compile_and_use(const void *xml, size_t size, const bough_compile_def *def) {
    bough_error error = {0};
    bough_compiled compiled;
    if (!accepted(bough_compile_memory(xml, size, in_sandbox("species/memory.xml"), def, &compiled, &error),
                  &error)) {
        return false;
    }
    assert_true((def->mesh ? mesh_target : seed_target).run(compiled.bytes, compiled.size));
    bough_compiled_release(&compiled);
    return true;
}

static bool compile_for(const char *platform, const void *xml, size_t size, bough_compile_def def) {
    char *path = strdup(in_sandbox(platform));
    def.platform = path;
    bool compiled = compile_and_use(xml, size, &def);
    free(path);
    return compiled;
}

static bool has_child(const bough_xml *xml, const char *name) {
    xmlNode *child = xmlFirstElementChild(xmlDocGetRootElement(xml->document));
    while (child && strcasecmp((const char *)child->name, name) != 0) {
        child = xmlNextElementSibling(child);
    }
    return child != NULL;
}

/* Baking and fitting levels are slow, so they are kept for a species that asks for them by name. */
static bool use_species(bough_xml *xml, const uint8_t *data, size_t size) {
    bough_compile_def def = plain_compile_def();
    def.far_levels = has_child(xml, "lod");
    def.impostors = has_child(xml, "impostor");
    def.textures = def.impostors || has_child(xml, "bark") || has_child(xml, "spray");
    def.mesh = has_child(xml, "roots");
    return compile_for("species/small.xml", data, size, def);
}

static bool use_platform(bough_xml *xml, const uint8_t *data, size_t size) {
    (void)xml;
    assert_true(bough_write_file(in_sandbox(INPUT), data, size, NULL));
    bough_compile_def def = plain_compile_def();
    def.mesh = true;
    return compile_for(INPUT, TINY_SPECIES, strlen(TINY_SPECIES), def);
}

static bool use_baked(bool baked, bough_texture_set *set, const bough_error *error) {
    for (int role = 0; baked && role < BOUGH_TEXTURE_COUNT; role++) {
        if (set->textures[role].mip_count > 0) {
            use_texture(&set->textures[role]);
        }
    }
    bough_texture_set_release(set);
    return accepted(baked, error);
}

static int32_t at_most(int32_t value, int32_t most) {
    return value < most ? value : most;
}

static bool use_bark(bough_xml *xml, const uint8_t *data, size_t size) {
    (void)data, (void)size;
    bough_error error = {0};
    bough_bark_params bark;
    bough_texture_set set = {0};
    bool ok = bough_xml_read(xml, &(bough_xml_target){&bough_bark_section, &bark}, 1, &error);
    bark.resolution = at_most(bark.resolution, 32);
    return use_baked(ok && bough_look_bake_part(&bough_bark_section, &bark, xml, &set, &error), &set, &error);
}

static bool use_spray(bough_xml *xml, const uint8_t *data, size_t size) {
    (void)data, (void)size;
    bough_error error = {0};
    bough_spray_params spray;
    bough_texture_set set = {0};
    bool ok = bough_xml_read(xml, &(bough_xml_target){&bough_spray_section, &spray}, 1, &error);
    spray.resolution = at_most(spray.resolution, 48);
    spray.sprites = at_most(spray.sprites, 2);
    spray.frames = at_most(spray.frames, 2);
    ok = ok && bough_look_bake_part(&bough_spray_section, &spray, xml, &set, &error);
    bough_section_release(&bough_spray_section, &spray, NULL);
    return use_baked(ok, &set, &error);
}

static void plant(const bough_planting *planting) {
    bough_error error = {0};
    bough_placer_def def = bough_planting_placer_def(planting);
    def.max_instances = 100;
    bough_placer *placer = bough_placer_create(&def, &error);
    assert_succeeds(placer, error);
    bough_placed placed;
    bough_exported exported = {0};
    if (accepted(bough_placer_place(placer, &(bough_rectangle){{0, 0}, {20, 20}}, &placed, &error), &error)) {
        bough_planting_share_variants(planting, &placed);
        if (accepted(bough_export_forest(planting, &placed, 0, "trees.forest", &exported, &error), &error)) {
            assert_true(forest_target.run(exported.files[0].bytes, exported.files[0].size));
        }
    }
    bough_exported_release(&exported);
    bough_placer_destroy(placer);
}

static bool use_planting(bough_xml *xml, const uint8_t *data, size_t size) {
    (void)xml;
    assert_true(bough_write_file(in_sandbox(INPUT), data, size, NULL));
    char *folder = strdup(in_sandbox("species"));
    bough_planting_def def = {plain_compile_def(), .species_folder = folder};
    bough_planting planting;
    bough_error error = {0};
    bool loaded = accepted(bough_planting_load(&planting, in_sandbox(INPUT), &def, &error), &error);
    if (loaded) {
        plant(&planting);
    }
    bough_planting_release(&planting);
    free(folder);
    return loaded;
}

static bool use_document(bough_xml *xml, const uint8_t *data, size_t size) {
    static const struct {
        const char *root;
        bool (*use)(bough_xml *, const uint8_t *, size_t);
    } kinds[] = {
        {"platform", use_platform}, {"bark", use_bark}, {"spray", use_spray}, {"forest", use_planting}};
    for (size_t i = 0; i < BOUGH_COUNT_OF(kinds); i++) {
        if (strcasecmp((const char *)xmlDocGetRootElement(xml->document)->name, kinds[i].root) == 0) {
            return kinds[i].use(xml, data, size);
        }
    }
    return use_species(xml, data, size);
}

static bool run(const uint8_t *data, size_t size) {
    bough_error error = {0};
    shut_sandbox(true);
    bough_xml *xml = bough_xml_parse(data, size, in_sandbox(INPUT), &error);
    bool used = accepted(xml, &error) && use_document(xml, data, size);
    bough_xml_close(xml);
    shut_sandbox(false);
    return used;
}

static void save_bark(const char *folder, const char *name, const char *xml) {
    bough_bytes own = {0};
    bough_bytes_print(&own, "bark-%s", name);
    save_document(folder, bough_bytes_text(&own), xml);
    bough_bytes_release(&own);
}

static void save_spray(const char *folder, const char *name, const char *xml) {
    bough_bytes own = {0};
    bough_bytes_print(&own, "spray-%s", name);
    save_document(folder, bough_bytes_text(&own), xml);
    bough_bytes_release(&own);
}

static void save_samples(const char *folder) {
    for_each_small_species(folder, save_document);
    for_each_shrunk(DATA "barks/*.xml", folder, save_bark);
    for_each_shrunk(DATA "sprays/*.xml", folder, save_spray);
    for_each_shrunk(DATA "forests/*.xml", folder, save_document);
    for_each_shrunk(FIXTURES "*.xml", folder, save_document);
    save_document(folder, "photo-bark",
                  "<bark image='leaves.png' normal_image='leaves.png' resolution='16'/>");
    save_document(folder, "photo-spray", "<spray><leaf image='leaves.png' length='0.4'/><place/></spray>");
    save_document(folder, "seeded-forest", "<forest><species file='version-1.seed'/></forest>");
    save_document(folder, "preset-platform", "<platform name='a' vertex='compact'/>");
}

const fuzz_target xml_target = {"xml", run, save_samples, .reads_xml = true};
