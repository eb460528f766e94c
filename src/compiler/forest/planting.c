/* Reads a forest's XML, and compiles and measures its species. */
#include <bough/forest_compiler.h>

#include "compiler/forest/source.h"
#include "compiler/image/workers.h"
#include "compiler/io/file.h"
#include "compiler/xml/xml.h"

#include <stdlib.h>
#include <string.h>

#define MEASURED_VARIANTS 4

typedef struct forest_document {
    bough_xml *xml;
    bough_forest_source source;
} forest_document;

typedef struct mix_job {
    bough_planting *planting;
    const bough_planting_def *def;
    const forest_document *document;
} mix_job;

bough_planting_def bough_default_planting_def(void) {
    return (bough_planting_def){.compile = bough_default_compile_def()};
}

static bool open_document(forest_document *document, bough_xml *xml, bough_error *error) {
    document->xml = xml;
    return document->xml &&
           bough_xml_read(document->xml, &(bough_xml_target){&bough_forest_section, &document->source}, 1,
                          error);
}

static void close_document(forest_document *document) {
    bough_section_release(&bough_forest_section, &document->source, NULL);
    bough_xml_close(document->xml);
}

static bool find_species(const mix_job *job, const bough_mix_source *species, bough_bytes *path,
                         bough_error *error) {
    bough_xml *xml = job->document->xml;
    if (species->file[0]) {
        const char *resolved = bough_xml_resolve(xml, species->file, error);
        bough_bytes_print(path, "%s", resolved ? resolved : "");
        return resolved && bough_bytes_check(path, error);
    }
    if (!job->def->species_folder) {
        return BOUGH_XML_FAIL(xml, bough_xml_line(xml, species->name), error,
                              "<species> has a name, but no folder of species was given; use file");
    }
    bough_bytes_print(path, "%s/", job->def->species_folder);
    for (const char *letter = species->name; *letter; letter++) {
        bough_bytes_print(path, "%c", *letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    bough_bytes_print(path, ".xml");
    return bough_bytes_check(path, error);
}

static bool open_seed(const mix_job *job, uint32_t index, bough_error *error) {
    const char *path = job->planting->paths[index];
    bough_compiled *compiled = &job->planting->compiled[index];
    bough_seed **seed = &job->planting->seeds[index];
    if (*seed) {
        return true;
    }
    if (!bough_has_extension(path, ".xml")) {
        *seed = bough_seed_load(path, NULL, error);
    } else if (bough_compile_file(path, &job->def->compile, compiled, error)) {
        *seed = bough_seed_open(compiled->bytes, compiled->size, NULL, error);
    }
    return *seed != NULL;
}

static bool measure_width(const mix_job *job, uint32_t index, bough_error *error) {
    bough_tree *tree = bough_tree_create(&job->def->compile.tree, error);
    bool ok = tree != NULL;
    float sum = 0;
    for (uint32_t variant = 0; ok && variant < MEASURED_VARIANTS; variant++) {
        ok = bough_tree_grow(tree, job->planting->seeds[index], variant, error);
        bough_measures measures = bough_tree_measure(tree);
        const bough_bounds *box = &measures.bounds;
        /* Leaves reach past the wood, and stop short of the bounds, which allow for any turn of a card. */
        sum += measures.crown_width / 2 + (box->max[0] - box->min[0] + box->max[2] - box->min[2]) / 4;
    }
    bough_tree_destroy(tree);
    float width = sum / MEASURED_VARIANTS;
    job->planting->mix[index].crown_width = width < 0.01f ? 0.01f : width > 1000 ? 1000 : width;
    return ok;
}

static bool load_species(void *user, uint32_t first, uint32_t step, bough_error *error) {
    const mix_job *job = user;
    const bough_xml *xml = job->document->xml;
    for (uint32_t i = first; i < job->planting->species_count; i += step) {
        const bough_mix_source *species = (const bough_mix_source *)job->document->source.species.items + i;
        bough_error cause;
        job->planting->mix[i] = species->entry;
        if (!open_seed(job, i, &cause) ||
            (!bough_xml_has(xml, &species->entry.crown_width) && !measure_width(job, i, &cause))) {
            return BOUGH_FAIL(error, cause.status, "%s:%d: <species> %s", bough_xml_path(xml),
                              bough_xml_element_line(xml, species), cause.message);
        }
    }
    return true;
}

/* Each earlier seed serves once, even if a mix lists its species twice. */
static void borrow_seeds(bough_planting *planting, const bough_planting *earlier) {
    for (uint32_t old = 0; earlier && old < earlier->species_count; old++) {
        for (uint32_t i = 0; i < planting->species_count; i++) {
            if (!planting->seeds[i] && strcmp(planting->paths[i], earlier->paths[old]) == 0) {
                planting->seeds[i] = earlier->seeds[old];
                planting->compiled[i] = earlier->compiled[old];
                break;
            }
        }
    }
}

/* Leaves each seed that both hold to `keeper`. */
static void disown_seeds(bough_planting *planting, const bough_planting *keeper) {
    for (uint32_t i = 0; i < planting->species_count; i++) {
        for (uint32_t other = 0; other < keeper->species_count; other++) {
            if (planting->seeds[i] && planting->seeds[i] == keeper->seeds[other]) {
                planting->seeds[i] = NULL;
                planting->compiled[i] = (bough_compiled){0};
            }
        }
    }
}

static bool load_mix(bough_planting *planting, const forest_document *document, const bough_planting_def *def,
                     bough_error *error) {
    const bough_list *list = &document->source.species;
    if (list->count == 0) {
        return BOUGH_XML_FAIL(document->xml, bough_xml_element_line(document->xml, &document->source), error,
                              "<forest> has no <species>; it needs at least one");
    }
    mix_job job = {.planting = planting, .def = def, .document = document};
    bool ok = true;
    planting->species_count = list->count;
    for (uint32_t i = 0; ok && i < list->count; i++) {
        bough_bytes path = {0};
        ok = find_species(&job, (const bough_mix_source *)list->items + i, &path, error);
        planting->paths[i] = (char *)path.data;
    }
    if (ok) {
        borrow_seeds(planting, def->earlier);
    }
    return ok && bough_workers_run(load_species, &job, list->count, error);
}

/* Moves the paths over, leaving `from` with none. */
static bool take_inputs(bough_planting *planting, bough_compiled *from, bough_error *error) {
    char **all = realloc(planting->inputs, (planting->input_count + from->input_count + 1) * sizeof *all);
    if (!all) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
    }
    planting->inputs = all;
    for (size_t i = 0; i < from->input_count; i++) {
        all[planting->input_count++] = from->inputs[i];
    }
    from->input_count = 0;
    return true;
}

static bool gather_inputs(bough_planting *planting, forest_document documents[2], bough_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < 2 && documents[i].xml; i++) {
        bough_compiled read = {0};
        read.inputs = bough_xml_take_inputs(documents[i].xml, &read.input_count);
        ok = take_inputs(planting, &read, error);
        bough_compiled_release(&read);
    }
    for (uint32_t i = 0; ok && i < planting->species_count; i++) {
        ok = take_inputs(planting, &planting->compiled[i], error);
    }
    return ok;
}

/* The default mix is made for its own size_preference, so that comes with it unless the user chose one. */
static bool borrow_mix(bough_planting *planting, forest_document documents[2], const bough_planting_def *def,
                       bough_error *error) {
    if (!open_document(&documents[1], bough_xml_load(def->default_mix, error), error)) {
        return false;
    }
    if (!bough_xml_has(documents[0].xml, &documents[0].source.rules.size_preference)) {
        planting->rules.size_preference = documents[1].source.rules.size_preference;
    }
    return load_mix(planting, &documents[1], def, error);
}

/* `xml` is NULL if it could not be parsed. */
static bool read_and_close(bough_planting *planting, bough_xml *xml, const bough_planting_def *def,
                           bough_error *error) {
    bough_planting_def chosen = def ? *def : bough_default_planting_def();
    forest_document documents[2] = {0};
    const bough_forest_source *source = &documents[0].source;
    bool ok = open_document(&documents[0], xml, error);
    *planting = (bough_planting){.rules = source->rules,
                                 .distinct_limit = source->distinct_limit,
                                 .variants = source->variants,
                                 .cell_size = source->cell_size};
    ok = ok &&
         (source->species.count == 0 && chosen.default_mix ? borrow_mix(planting, documents, &chosen, error)
                                                           : load_mix(planting, documents, &chosen, error)) &&
         gather_inputs(planting, documents, error);
    close_document(&documents[0]);
    close_document(&documents[1]);
    if (chosen.earlier) {
        disown_seeds(ok ? chosen.earlier : planting, ok ? planting : chosen.earlier);
    }
    if (!ok) {
        bough_planting_release(planting);
    }
    return ok;
}

bool bough_planting_load(bough_planting *planting, const char *path, const bough_planting_def *def,
                         bough_error *error) {
    return read_and_close(planting, bough_xml_load(path, error), def, error);
}

bool bough_planting_parse(bough_planting *planting, const void *xml, size_t size, const char *path,
                          const bough_planting_def *def, bough_error *error) {
    return read_and_close(planting, bough_xml_parse(xml, size, path ? path : "memory", error), def, error);
}

void bough_planting_release(bough_planting *planting) {
    for (uint32_t i = 0; i < planting->species_count; i++) {
        bough_seed_close(planting->seeds[i]);
        bough_compiled_release(&planting->compiled[i]);
        free(planting->paths[i]);
    }
    bough_compiled_release(
        &(bough_compiled){.inputs = planting->inputs, .input_count = planting->input_count});
    *planting = (bough_planting){0};
}

bough_placer_def bough_planting_placer_def(const bough_planting *planting) {
    bough_placer_def def = bough_default_placer_def();
    def.rules = planting->rules;
    def.mix = planting->mix;
    def.species_count = planting->species_count;
    return def;
}

void bough_planting_share_variants(const bough_planting *planting, bough_placed *placed) {
    if (placed->count > planting->distinct_limit) {
        bough_share_variants(placed->instances, placed->count, planting->variants);
    }
}
