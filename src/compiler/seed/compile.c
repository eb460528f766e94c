/* The compiler's stages, in order. */
#include <bough/compiler.h>

#include "compiler/mesh_file/write.h"
#include "compiler/seed/check.h"
#include "compiler/seed/source.h"
#include "compiler/seed/write.h"
#include "compiler/texture/pack.h"

#include <stdlib.h>

/* Everything that a species' XML says. */
typedef struct species_source {
    bough_xml *xml;
    bough_species species;
    bough_look look;
    bough_platform platform;
} species_source;

const bough_section *const bough_source_sections[] = {&bough_species_section, &bough_look_section};

bough_compile_def bough_default_compile_def(void) {
    return (bough_compile_def){.platform = "desktop",
                               .textures = true,
                               .far_levels = true,
                               .impostors = true,
                               .compress = true,
                               .tree = bough_default_tree_def()};
}

static bool pack(bough_texture_set *textures, bough_lods *lods, const bough_platform *platform,
                 bough_error *error) {
    bool ok = bough_pack_textures(textures, platform, error);
    for (uint32_t i = 0; ok && i < lods->impostor_count; i++) {
        ok = bough_pack_impostor(&lods->impostors[i], platform, error);
    }
    return ok;
}

/* Replaces the seed in `file`. */
static bool turn_into_mesh(const bough_compile_def *def, bough_bytes *file, bough_error *error) {
    bough_bytes seed = *file;
    *file = (bough_bytes){0};
    bool ok = bough_write_mesh_file(file, &seed, def->variant, &def->tree, error);
    bough_bytes_release(&seed);
    return ok;
}

static bool write_file(species_source *source, const bough_compile_def *def, bough_bytes *file,
                       bough_error *error) {
    bough_texture_set textures = {0};
    if (def->textures && !bough_look_bake(&source->look, &source->platform, source->xml, &textures, error)) {
        return false;
    }
    bough_ladder_job job = {.species = &source->species,
                            .textures = def->textures ? &textures : NULL,
                            .tree = def->tree,
                            .budget_scale = source->platform.budget_scale,
                            .impostor_size =
                                !def->impostors ? 0 : (uint32_t)source->platform.impostor_size / 128 * 128,
                            .far_levels = def->far_levels,
                            .sole_variant = def->mesh ? &def->variant : NULL};
    bough_lods lods;
    bough_error cause;
    bool built = bough_lods_build(&job, &lods, &cause) &&
                 (!def->textures || !def->compress || pack(&textures, &lods, &source->platform, &cause));
    if (built) {
        bough_write_seed(file, &source->species, job.textures, &lods, &source->platform);
    }
    bough_lods_release(&lods);
    bough_texture_set_release(&textures);
    return (built && bough_bytes_check(file, &cause) && (!def->mesh || turn_into_mesh(def, file, &cause))) ||
           BOUGH_FAIL(error, cause.status, "%s: %s", bough_xml_path(source->xml), cause.message);
}

static bool compile(bough_xml *xml, const bough_compile_def *def, bough_bytes *file, bough_error *error) {
    species_source source = {.xml = xml};
    const bough_xml_target targets[BOUGH_SOURCE_PARTS] = {{bough_source_sections[0], &source.species},
                                                          {bough_source_sections[1], &source.look}};
    bool ok = bough_xml_read(xml, targets, BOUGH_COUNT_OF(targets), error) &&
              bough_platform_read(&source.platform, def->platform, xml, error) &&
              bough_check_overrides(xml, &source.species, error) &&
              bough_check_growth(xml, &source.species, &def->tree, &(const void *){NULL}, error) &&
              write_file(&source, def, file, error);
    for (size_t i = 0; i < BOUGH_COUNT_OF(targets); i++) {
        bough_section_release(targets[i].section, targets[i].object, NULL);
    }
    return ok;
}

/* `xml` is NULL if it could not be parsed. */
static bool compile_and_close(bough_xml *xml, const bough_compile_def *def, bough_compiled *compiled,
                              bough_error *error) {
    bough_compile_def chosen = def ? *def : bough_default_compile_def();
    bough_bytes file = {0};
    *compiled = (bough_compiled){0};
    bool ok = xml && compile(xml, &chosen, &file, error);
    if (ok) {
        compiled->bytes = file.data;
        compiled->size = file.size;
        compiled->inputs = bough_xml_take_inputs(xml, &compiled->input_count);
    } else {
        bough_bytes_release(&file);
    }
    bough_xml_close(xml);
    return ok;
}

bool bough_compile_file(const char *path, const bough_compile_def *def, bough_compiled *compiled,
                        bough_error *error) {
    return compile_and_close(bough_xml_load(path, error), def, compiled, error);
}

bool bough_compile_memory(const void *xml, size_t size, const char *path, const bough_compile_def *def,
                          bough_compiled *compiled, bough_error *error) {
    return compile_and_close(bough_xml_parse(xml, size, path ? path : "memory", error), def, compiled, error);
}

void bough_compiled_release(bough_compiled *compiled) {
    for (size_t i = 0; i < compiled->input_count; i++) {
        free(compiled->inputs[i]);
    }
    free(compiled->inputs);
    free(compiled->bytes);
    *compiled = (bough_compiled){0};
}
